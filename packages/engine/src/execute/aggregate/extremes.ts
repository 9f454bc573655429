import { type Comparator, comparator, type Value } from '@skep/core';
import { compareCode } from '../../operators/comparison.js';
import type { Expression } from '../../plan/expression.js';
import { detacher } from '../batches.js';
import type { Code, Loop } from '../compile/loop.js';
import { type Codec, codecFor } from '../encoding/codec.js';
import { WordReader, WordWriter } from '../encoding/words.js';
import type { Accumulator } from './accumulator.js';

/** min, or max. */
export class Extremes implements Accumulator<Int32Array> {
  private readonly best: Value[] = [];
  private readonly compare: Comparator;
  private readonly codec: Codec;

  constructor(
    readonly args: readonly Expression[],
    private readonly beats: '<' | '>',
  ) {
    this.compare = comparator(args[0].type);
    this.codec = codecFor(args[0].type, 'row');
  }

  open(group: number): void {
    this.best[group] = null;
  }

  emitUpdate(group: Code, [value]: readonly Expression[], loop: Loop): void {
    const { type } = this.args[0];
    const detach = detacher(type);
    const best = loop.variable(`${loop.ref(this.best)}[${group}]`);
    const order = loop.inPlace(value)?.compare?.(best);
    const beats = order ? `${order} ${this.beats} 0` : compareCode(this.beats, loop.value(value), best, type, loop);
    loop.block(`if (!(${loop.isNull(value)}) && (${best} === null || ${beats}))`, () => {
      const kept = detach ? `${loop.ref(detach)}(${loop.value(value)})` : loop.value(value);
      loop.line(`${loop.ref(this.best)}[${group}] = ${kept};`);
    });
  }

  partial(groups: Int32Array): Int32Array {
    const writer = new WordWriter();
    for (const group of groups) this.codec.write(writer, this.best[group]);
    return writer.written();
  }

  merge(partial: Int32Array, groups: Int32Array): void {
    const reader = new WordReader(partial);
    const sign = this.beats === '<' ? -1 : 1;
    for (const group of groups) {
      const [value, best] = [this.codec.read(reader), this.best[group]];
      if (value !== null && (best === null || this.compare(value, best) * sign > 0)) this.best[group] = value;
    }
  }

  result(group: number): Value {
    return this.best[group];
  }
}
