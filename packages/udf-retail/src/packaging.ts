import { Decimal } from '@skep/core';
import { type Measure, measureOf } from './measures.js';

/** A unit as it is looked up in a spec. */
export interface Unit {
  readonly name: string;
  readonly measure: Measure | undefined;
}

/** One term of a spec, such as `8袋/箱`: so many of a unit, which may go unnamed, in a pack that may too. */
interface Level {
  readonly amount: Decimal;
  readonly unit: Unit;
  readonly pack: string | undefined;
}

// The x of "box" is no multiplication.
const TIMES = /[*x×](?=\s*\d)/;
const LEVEL = /^(\d{1,18}(?:\.\d{1,18})?) ?(\p{L}*) ?(?:\/ ?(\p{L}+))?$/u;

/** NFKC turns full-width letters, digits and signs into plain ones. */
function normalise(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

export function parseUnit(text: string): Unit {
  const name = normalise(text);
  return { name, measure: measureOf(name) };
}

function parseLevel(text: string): Level | undefined {
  const match = LEVEL.exec(text.trim());
  if (match === null) return undefined;
  const [, amount, unit, pack] = match;
  return { amount: Decimal.of(amount), unit: parseUnit(unit), pack };
}

/** Innermost first. In `6盒*10袋*50g/箱` they are written the other way round, with the outermost pack still last. */
function inOrder(levels: readonly Level[]): readonly Level[] {
  const last = levels[levels.length - 1];
  if (last.unit.measure === undefined || levels.slice(0, -1).some(({ pack }) => pack !== undefined)) return levels;
  return levels.toReversed().map((level, i) => ({ ...level, pack: i === levels.length - 1 ? last.pack : undefined }));
}

/** What a spec such as `50g*10袋*6盒/箱` says: how much each pack holds, all in the same unit. */
export class Packaging {
  private constructor(
    /** Smallest first. */
    private readonly packs: ReadonlyMap<string, Decimal>,
    private readonly content: Measure | undefined,
  ) {}

  /** NULL if the spec cannot be read, or contradicts itself. */
  static parse(spec: string): Packaging | null {
    const written = normalise(spec).split(TIMES).map(parseLevel);
    if (!written.every((level) => level !== undefined)) return null;
    const levels = inOrder(written);
    const content = levels[0].unit.measure;
    const packs = new Map<string, Decimal>();
    let size = content?.size ?? Decimal.of(1);
    const name = (pack = ''): boolean => {
      if (pack === '') return true;
      if (!packs.has(pack)) packs.set(pack, size);
      return measureOf(pack) === undefined && size.equals(packs.get(pack) as Decimal);
    };
    for (const [i, { amount, unit, pack }] of levels.entries()) {
      const isContent = i === 0 && content !== undefined;
      if (amount.sign === 0 || !(isContent || name(unit.name))) return null;
      size = size.multiply(amount);
      if (!name(pack)) return null;
    }
    return new Packaging(packs, content);
  }

  get smallestPack(): Decimal | undefined {
    return this.packs.values().next().value;
  }

  /** Whether the spec names the unit, under this name or another: `kg` is `公斤`. */
  mentions({ name, measure }: Unit): boolean {
    if (measure === undefined) return this.packs.has(name);
    return measure.dimension === this.content?.dimension && measure.size.equals(this.content.size);
  }

  /** How much one of the unit holds. Undefined if it is not one of the packs, nor a measure of their content. */
  sizeOf({ name, measure }: Unit): Decimal | undefined {
    if (measure === undefined) return this.packs.get(name);
    return measure.dimension === this.content?.dimension ? measure.size : undefined;
  }
}
