import { type Awaitable, whenReady } from '@skep/core';
import type { ByteChunk } from '../../formats/text/byte-chunk.js';
import { type Column, type Expression, type FunctionCall, newColumn, reference } from '../../plan/expression.js';
import type { Functions } from '../runtime.js';

/** JavaScript source. Where it stands for a value, it is a variable or a literal, and so can be repeated freely. */
export type Code = string;

/** What can be done with a text where it lies, with no string being made of it. */
export interface InPlace {
  readonly isNull: Code;
  /** A statement that writes it to a WordWriter. */
  write(writer: Code): Code;
  /** Orders it, when it is not NULL, and a string. */
  compare?(other: Code): Code;
  /** Writes it, when it is not NULL, to a LineWriter, and is what that gives. */
  print?(writer: Code): Code;
  /** Its value if it is just digits, and few enough for an int. Otherwise -1. */
  readonly digits?: Code;
  /** Where its UTF-8 is, in a source that serves all of the loop's rows. */
  readonly range?: { readonly source: ByteChunk; readonly start: Code; readonly end: Code };
  /** An array, and a place that stands for the same text for as long as the array is the same one. */
  readonly entry?: readonly [dictionary: Code, place: Code];
}

/** Emits what computes an expression. */
interface Emitter {
  value(expression: Expression, loop: Loop): Code;
  /** Emits nothing, and gives undefined, unless the result can stay where it lies. */
  inPlace(call: FunctionCall, loop: Loop): InPlace | undefined;
}

interface Provision {
  compute(): Code;
  readonly inPlace?: InPlace;
}

let compilations = 0;

/**
 * Builds the source of one JavaScript function. Nothing that a user wrote is ever part of that source: names, strings
 * and objects are passed by reference.
 */
export class Loop {
  private readonly lines: Code[] = [];
  private readonly makers: (() => unknown)[] = [];
  private readonly constants = new Map<unknown, Code>();
  /** What has been computed so far, by what it is, in each block that is still open. */
  private readonly scopes: Map<string, unknown>[] = [new Map()];
  private readonly columns = new Map<number, Provision>();
  private names = 0;

  constructor(
    readonly functions: Functions,
    private readonly emitter: Emitter,
  ) {}

  /** Emits what computes an expression. */
  value(expression: Expression): Code {
    return this.emitter.value(expression, this);
  }

  values(expressions: readonly Expression[]): Code[] {
    return expressions.map((expression) => this.value(expression));
  }

  line(code: Code): void {
    this.lines.push(code);
  }

  /** Emits `head { body }`. What the body computes is not known after it. */
  block(head: Code, body: () => void): void {
    this.line(`${head} {`);
    this.scopes.push(new Map());
    body();
    this.scopes.pop();
    this.line('}');
  }

  /** Emits a block that `exit`, a statement, leaves early. */
  section(body: (exit: Code) => void): void {
    const label = this.name();
    this.block(`${label}:`, () => body(`break ${label};`));
  }

  name(): Code {
    return `v${this.names++}`;
  }

  variable(initial: Code): Code {
    const name = this.name();
    this.line(`let ${name} = ${initial};`);
    return name;
  }

  /** Computes something once, for as long as it stays in scope. */
  shared<Made = Code>(key: string, compute: () => Made): Made {
    const known = this.scopes.findLast((scope) => scope.has(key))?.get(key);
    if (known !== undefined) return known as Made;
    const made = compute();
    this.scopes[this.scopes.length - 1].set(key, made);
    return made;
  }

  /** Says how a column is computed. That happens when it is first used, so a row that is dropped never pays for it. */
  provide(column: Column, compute: () => Code, inPlace?: InPlace): void {
    const key = this.name();
    this.columns.set(column.id, { compute: () => this.shared(key, compute), inPlace });
  }

  /** Says which variable holds a column. */
  define(column: Column, code: Code): void {
    this.columns.set(column.id, { compute: () => code });
  }

  /** Computes an expression now, for a column. A text that lies somewhere is made a string only if it is used as one. */
  assign(column: Column, expression: Expression): void {
    const inPlace = this.inPlace(expression);
    if (inPlace) this.provide(column, () => this.value(expression), inPlace);
    else this.define(column, this.value(expression));
  }

  alias(column: Column, original: Column): void {
    this.columns.set(column.id, this.provisionOf(original));
  }

  column(column: Column): Code {
    return this.provisionOf(column).compute();
  }

  inPlace(expression: Expression): InPlace | undefined {
    if (expression.kind === 'call') return this.emitter.inPlace(expression, this);
    return expression.kind === 'column' ? this.provisionOf(expression).inPlace : undefined;
  }

  isNull(expression: Expression): Code {
    return this.inPlace(expression)?.isNull ?? `${this.value(expression)} === null`;
  }

  /** Computes an expression now, and gives one for its value that can be used any number of times, in any block. */
  pinned(expression: Expression): Expression {
    if (expression.kind === 'constant') return expression;
    const column = newColumn('', expression.type);
    this.assign(column, expression);
    return reference(column);
  }

  /** Computes columns now, ahead of an inner loop that would otherwise do so on each of its turns. */
  settle(columns: readonly Column[]): void {
    for (const column of columns) if (!this.provisionOf(column).inPlace) this.column(column);
  }

  /** A name for a value from outside. */
  ref(value: unknown): Code {
    let name = this.constants.get(value);
    if (name === undefined) {
      name = this.later(() => value);
      this.constants.set(value, name);
    }
    return name;
  }

  /** A name for a value that is made, perhaps asynchronously, once the source is complete. */
  later(make: () => unknown): Code {
    return `r${this.makers.push(make) - 1}`;
  }

  /** Gives the function, whose one parameter is `input`. It is asynchronous only if some value that it needs is. */
  compile<Compiled>(keyword: 'function' | 'function*' = 'function'): Awaitable<Compiled> {
    const bindings = this.makers.map((_, i) => `const r${i} = refs[${i}];`).join('\n');
    // V8 shares type feedback between identical sources, which would slow down every query after the first.
    const source = `'use strict';\n${bindings}\nreturn ${keyword} pipeline${compilations++}(input) {\n${this.lines.join('\n')}\n};`;
    const refs = this.makers.map((make) => make());
    const ready = refs.some((ref) => ref instanceof Promise) ? Promise.all(refs) : refs;
    return whenReady(ready, (values) => new Function('refs', source)(values) as Compiled);
  }

  private provisionOf({ id, name }: Column): Provision {
    const provision = this.columns.get(id);
    if (provision === undefined) throw new Error(`The plan uses column ${name} where it does not exist.`);
    return provision;
  }
}
