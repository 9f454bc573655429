import { typeName, type Value } from '@skep/core';
import type { Engine } from '@skep/engine';
import type { Answer } from '../hive-client.js';
import { askSkep, openSkep } from '../skep-session.js';
import { allSamples, type Trial } from './trials.js';

interface Sample {
  readonly type: string;
  readonly value: Value;
}

/** Asks skep. Columns come from a table of values, so that nothing about them can be folded. */
export class SkepSide {
  private constructor(
    private readonly engine: Engine,
    private readonly samples: ReadonlyMap<string, Sample>,
  ) {}

  static async open(): Promise<SkepSide> {
    const engine = await openSkep();
    const samples = new Map<string, Sample>();
    for (const sample of allSamples()) {
      const { columns, rows } = await engine.query(`SELECT ${sample} AS v`);
      samples.set(sample, { type: typeName(columns[0].type), value: rows[0].v });
    }
    return new SkepSide(engine, samples);
  }

  readonly typeOf = (sample: string): string => this.#sample(sample).type;

  answer({ call, rows }: Trial): Promise<Answer> {
    if (rows.length === 0) return askSkep(this.engine, `SELECT ${call}`);
    const byColumn = <T>(row: readonly string[], part: (sample: Sample) => T): Record<string, T> =>
      Object.fromEntries(row.map((sample, i) => [`col${i + 1}`, part(this.#sample(sample))]));
    const objects = rows.map((row) => byColumn(row, ({ value }) => value));
    const types = byColumn(rows[0], ({ type }) => type);
    this.engine.addRows('given', objects, types);
    return askSkep(this.engine, `SELECT ${call} FROM given`);
  }

  close(): void {
    this.engine.close();
  }

  #sample(sample: string): Sample {
    return this.samples.get(sample) as Sample;
  }
}
