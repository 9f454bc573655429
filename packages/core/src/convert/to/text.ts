import { type CharType, isPrimitiveType, isTextType, type PrimitiveType } from '../../types/hive-type.js';
import { characterOffset, encodeUtf8, trimTrailingSpaces } from '../../values/text.js';
import { andThen, type CastRule, type Conversion, keep } from '../cast-rule.js';
import { primitiveFormatter } from '../format.js';

function spelling(from: PrimitiveType): Conversion<string> {
  if (isTextType(from)) return keep;
  return from.kind === 'boolean' ? (value: boolean) => (value ? 'TRUE' : 'FALSE') : primitiveFormatter(from);
}

/** Cuts a text to a char or varchar's length. */
export function fitText(text: string, type: CharType): string {
  const cut = text.length <= type.length ? text : text.slice(0, characterOffset(text, type.length));
  return type.kind === 'char' ? trimTrailingSpaces(cut) : cut;
}

export const toText: CastRule = (from, to) => {
  if (!isTextType(to) || !isPrimitiveType(from)) return undefined;
  return to.kind === 'string' ? spelling(from) : andThen(spelling(from), (text) => fitText(text, to as CharType));
};

export const toBinary: CastRule = (from, to) =>
  to.kind === 'binary' && isTextType(from) ? andThen(primitiveFormatter(from as PrimitiveType), encodeUtf8) : undefined;
