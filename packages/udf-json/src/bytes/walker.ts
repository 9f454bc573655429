// Reads an object whose keys come in any order, or not at all: slower than a template, but with no decoding.

import { encodeUtf8 } from '@skep/core';
import { COLON, COMMA, isOpener, OPEN_OBJECT, POINT, QUOTE, ZERO } from '../json/scan.js';
import type { Branch, Remainder } from '../path/branch.js';
import { MAX_KEYED_DEPTH } from '../path/items.js';
import type { Step } from '../path/path.js';
import { DECLINED, skipDigits, skipMark, skipPlain, skipValue } from './skip.js';
import type { Template } from './template.js';

const CLOSE_OBJECT = OPEN_OBJECT + 2;

/** A key that some paths go through. */
interface Member {
  readonly key: Uint8Array;
  readonly remainders: readonly Remainder[];
  /** Undefined if a path needs the whole value. */
  readonly members: readonly Member[] | undefined;
}

function membersOf(branch: Branch, depth: number): Member[] | undefined {
  if (depth === MAX_KEYED_DEPTH || branch.ending(OPEN_OBJECT).length > 0) return undefined;
  return branch.byKey().map((onward) => ({
    key: encodeUtf8(onward.step as string),
    remainders: onward.remainders,
    members: membersOf(onward, depth + 1),
  }));
}

function memberAt(view: DataView, start: number, end: number, members: readonly Member[]): Member | undefined {
  for (let i = 0; i < members.length; i++) {
    const { key } = members[i];
    if (key.length !== end - start) continue;
    let same = 0;
    while (same < key.length && key[same] === view.getUint8(start + same)) same++;
    if (same === key.length) return members[i];
  }
  return undefined;
}

export class Walker implements Template {
  readonly stepsLeft: (readonly Step[] | undefined)[] = [];
  private readonly members: readonly Member[] | undefined;

  constructor(
    root: Branch,
    private readonly view: DataView,
    private readonly spans: Int32Array,
  ) {
    this.members = membersOf(root, 0);
  }

  matches(start: number, end: number): boolean {
    if (this.members === undefined || this.view.getUint8(start) !== OPEN_OBJECT) return false;
    for (let result = 0; result * 2 < this.spans.length; result++) this.note(result, -1, 0, undefined);
    return this.object(start, end, this.members) <= end;
  }

  private object(start: number, end: number, members: readonly Member[]): number {
    const { view } = this;
    for (let at = start + 1; at < end && view.getUint8(at) === QUOTE; at = skipMark(view, at, end, COMMA)) {
      const close = skipPlain(view, at + 1, end);
      if (close >= end || view.getUint8(close) !== QUOTE) break;
      const member = memberAt(view, at + 1, close, members);
      at = skipMark(view, close + 1, end, COLON);
      at = member === undefined || at >= end ? skipValue(view, at, end) : this.value(at, end, member);
      if (at < end && view.getUint8(at) === CLOSE_OBJECT) return at + 1;
    }
    return DECLINED;
  }

  private value(start: number, end: number, { remainders, members }: Member): number {
    const { view } = this;
    const first = view.getUint8(start);
    if (first === OPEN_OBJECT && members !== undefined) {
      // Of two members with one key, the last counts.
      for (const { result } of remainders) this.note(result, -1, 0, undefined);
      return this.object(start, end, members);
    }
    const stop = first === QUOTE ? skipPlain(view, start + 1, end) : skipDigits(view, start, end);
    const isText = first === QUOTE && stop < end && view.getUint8(stop) === QUOTE;
    const isWhole =
      first !== QUOTE && stop < end && view.getUint8(stop) !== POINT && (first !== ZERO || stop === start + 1);
    const after = isText ? stop + 1 : isWhole ? stop : skipValue(view, start, end);
    for (let i = 0; i < remainders.length; i++) {
      const { result, steps } = remainders[i];
      // The scanner follows a path into an array without building it.
      if (steps.length > 0 && isOpener(first)) return DECLINED;
      if (steps.length === 0 && (isText || isWhole)) this.note(result, isText ? start + 1 : start, stop, steps);
      else this.note(result, ~start, after, steps);
    }
    return after;
  }

  private note(result: number, start: number, end: number, steps: readonly Step[] | undefined): void {
    this.spans[result * 2] = start;
    this.spans[result * 2 + 1] = end;
    this.stepsLeft[result] = steps;
  }
}
