import {
  type CallContext,
  Decimal,
  isIntegerType,
  isTextType,
  type PrimitiveType,
  parseZonedTime,
  Timestamp,
} from '@skep/core';
import type { JsonFormat } from '../format.js';
import { primitiveParser, type TextParser } from '../text/value-text.js';

/** OpenX's SerDe takes 13 digits for milliseconds and any other number for seconds, and turns a zone's time to UTC. */
function parseLooseTimestamp(text: string): Timestamp | undefined {
  const [, whole, fraction = ''] = /^(\d{1,13})(?:\.(\d{1,9}))?$/.exec(text) ?? [];
  if (whole?.length === 13) return Timestamp.fromMillis(Number(whole));
  if (whole !== undefined) return new Timestamp(Number(whole), Number(fraction.padEnd(9, '0')));
  const zoned = parseZonedTime(text.replace(/(?<=\d)T/, ' '));
  return zoned?.zone?.toInstant(zoned.local) ?? zoned?.local;
}

/** Reads a value from the contents of a JSON string, or from the text of a number or a boolean. */
export function scalarParser(type: PrimitiveType, format: JsonFormat, context: CallContext): TextParser {
  const parse = primitiveParser(type, format, context);
  if (isTextType(type)) return parse;

  function otherwise(rescue: TextParser): TextParser {
    return (text) => {
      const value = parse(text);
      return value === undefined ? rescue(text) : value;
    };
  }

  if (type.kind === 'timestamp' && format.looseTimestamps) return otherwise(parseLooseTimestamp);
  if (type.kind === 'boolean') return otherwise((text) => (/^-?\d+$/.test(text) ? Number(text) !== 0 : undefined));
  if (!isIntegerType(type)) return parse;
  return otherwise((text) => {
    const number = Decimal.parse(text);
    return number === null ? undefined : parse(number.toString());
  });
}
