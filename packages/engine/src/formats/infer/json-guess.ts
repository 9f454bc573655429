import { arrayType, type Field, type HiveType, mapType, STRING, structType } from '@skep/core';
import { KeyLookup } from '../json/key-lookup.js';
import { fieldPath } from '../json/keys.js';
import { JsonFault, type JsonScanner, OPEN_BRACE, OPEN_BRACKET, QUOTE } from '../json/scanner.js';
import { MAX_FIELDS } from '../limits.js';
import { columnNames } from './names.js';
import { TypeGuess, timeKind } from './type-guess.js';

/** Objects with more keys than this between them are maps: their keys are data, and not names. */
const MAX_STRUCT_FIELDS = 500;
/** Anything deeper stays JSON, in a string. */
const MAX_DEPTH = 32;
const NINE = 57;

/** The type of all the values that were met at one place in the records. Where they disagree, it is string. */
export class JsonGuess {
  private readonly scalar = new TypeGuess();
  private element: JsonGuess | undefined;
  private members: Map<string, JsonGuess> | undefined;
  private lookup: KeyLookup<JsonGuess | undefined> | undefined;
  private isMap = false;
  private hasNumbers = false;

  constructor(
    private readonly scanner: JsonScanner,
    private readonly depth = 0,
    /** Shared by the whole tree. */
    private readonly tally = { fields: 0 },
  ) {}

  /** Steps over the next value. */
  add(): void {
    const { scanner, scalar } = this;
    if (scanner.acceptNull()) return;
    if (this.depth > MAX_DEPTH) scalar.addKind('text');
    const first = scanner.peek();
    if (first !== QUOTE && first <= NINE) this.hasNumbers = true;
    if (scalar.kind === 'text' || (this.isMap && first === OPEN_BRACE)) scanner.skip();
    else if (first === OPEN_BRACE) this.addObject();
    else if (first === OPEN_BRACKET) this.addArray();
    else if (first === QUOTE) scalar.addKind(timeKind(scanner.string()));
    else {
      const start = scanner.at;
      scanner.skipBare();
      if (first === 116 || first === 102) scalar.addKind('boolean');
      else if (!scalar.addPlainNumber(scanner.codes, start, scanner.at))
        scalar.addNumber(scanner.source.string(start, scanner.at));
    }
  }

  private addArray(): void {
    const { scanner } = this;
    this.element ??= new JsonGuess(scanner, this.depth + 1, this.tally);
    for (let more = scanner.enter(OPEN_BRACKET); more; more = scanner.more(OPEN_BRACKET)) this.element.add();
  }

  private addObject(): void {
    const { scanner } = this;
    this.members ??= new Map();
    const { members } = this;
    this.lookup ??= new KeyLookup(scanner, (key) => members.get(key) ?? this.newMember(members, key));
    for (let more = scanner.enter(OPEN_BRACE), position = 0; more; more = scanner.more(OPEN_BRACE)) {
      const member = this.lookup.next(position++);
      if (member === undefined) scanner.skip();
      else member.add();
    }
  }

  private newMember(members: Map<string, JsonGuess>, key: string): JsonGuess | undefined {
    if (this.depth === 0 && members.size >= MAX_FIELDS) {
      throw new JsonFault(`the records have more keys than the limit of ${MAX_FIELDS}`);
    }
    this.isMap ||= this.depth > 0 && (members.size >= MAX_STRUCT_FIELDS || this.tally.fields >= MAX_FIELDS);
    if (this.isMap) return undefined;
    const member = new JsonGuess(this.scanner, this.depth + 1, this.tally);
    members.set(key, member);
    this.tally.fields++;
    return member;
  }

  /** The members as fields. Adds to `keys` those whose name is not their key. */
  fields(path: string, keys: [string, string][]): Field[] {
    const members = [...(this.members ?? [])];
    return columnNames(members.map(([key]) => key)).map((name, i) => {
      const [key, member] = members[i];
      const own = fieldPath(path, name);
      if (key !== name) keys.push([own, key]);
      return { name, type: member.type(own, keys) };
    });
  }

  /** The keys that have numbers under them, and yet are strings. */
  mixedKeys(): string[] {
    return [...(this.members ?? [])].flatMap(([key, member]) =>
      member.hasNumbers && member.scalar.kind === 'text' ? key : [],
    );
  }

  private type(path: string, keys: [string, string][]): HiveType {
    const { scalar, element, members } = this;
    if ([scalar.kind, element, members].filter((met) => met !== undefined).length > 1) return STRING;
    if (element !== undefined) return arrayType(element.type(path, keys));
    if (members === undefined) return scalar.type;
    return this.isMap || members.size === 0 ? mapType(STRING, STRING) : structType(this.fields(path, keys));
  }
}
