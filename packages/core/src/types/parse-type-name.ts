import {
  arrayType,
  charType,
  decimalType,
  type Field,
  type HiveType,
  isPrimitiveType,
  mapType,
  structType,
} from './hive-type.js';

const MAX_DEPTH = 100;
const SIMPLE =
  /(?:boolean|(?:tiny|small|big)?int|float|double|string|binary|date|timestamp|interval_(?:year_month|day_time))\b/y;

class TypeReader {
  private at = 0;
  private readonly text: string;

  constructor(private readonly written: string) {
    this.text = written.toLowerCase();
  }

  whole(): HiveType {
    const type = this.type(0);
    this.expect(/$/y, 'nothing more');
    return type;
  }

  private type(depth: number): HiveType {
    if (depth > MAX_DEPTH) throw new RangeError(`A type may be nested ${MAX_DEPTH} deep at most.`);
    if (this.accept(/timestamp with local time zone\b/y)) return { kind: 'timestamptz' };
    const simple = this.accept(SIMPLE);
    if (simple) return { kind: simple[0] } as HiveType;
    const decimal = this.accept(/decimal\b(?:\s*\(\s*(\d+)\s*(?:,\s*(\d+)\s*)?\))?/y);
    if (decimal) return decimalType(Number(decimal[1] ?? 10), Number(decimal[2] ?? 0));
    const text = this.accept(/(var)?char\s*\(\s*(\d+)\s*\)/y);
    if (text) return charType(text[1] ? 'varchar' : 'char', Number(text[2]));
    const [, kind] = this.expect(/(array|map|struct)\s*</y, 'a type');
    const inner = depth + 1;
    const type = kind === 'array' ? arrayType(this.type(inner)) : kind === 'map' ? this.map(inner) : this.struct(inner);
    this.expect(/>/y, '">"');
    return type;
  }

  private map(depth: number): HiveType {
    const key = this.type(depth);
    if (!isPrimitiveType(key)) throw new RangeError(`A map's key must be of a primitive type, not ${key.kind}.`);
    this.expect(/,/y, '","');
    return mapType(key, this.type(depth));
  }

  private struct(depth: number): HiveType {
    const fields: Field[] = [];
    do {
      const [, quoted, bare] = this.expect(/(?:`([^`]+)`\s*|([^`:,<>]+)):/y, 'a field name and ":"');
      const name = quoted ?? bare.trimEnd();
      if (fields.some((field) => field.name === name)) throw new RangeError(`A struct has two fields named "${name}".`);
      fields.push({ name, type: this.type(depth) });
    } while (this.accept(/,/y));
    return structType(fields);
  }

  private accept(pattern: RegExp): RegExpExecArray | null {
    while (/\s/.test(this.text.charAt(this.at))) this.at++;
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  private expect(pattern: RegExp, what: string): RegExpExecArray {
    const match = this.accept(pattern);
    if (match) return match;
    throw new RangeError(`Expected ${what} at character ${this.at + 1} of the type "${this.written}".`);
  }
}

/** The reverse of `typeName`. As in Hive's type strings, a field's name may hold spaces. Throws a RangeError. */
export function parseTypeName(text: string): HiveType {
  return new TypeReader(text).whole();
}
