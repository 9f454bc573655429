import { tagOf } from '../values/tag.js';
import type { Value } from '../values/value.js';

const ESCAPES: Readonly<Record<string, string>> = { '\\': '\\\\', "'": "\\'", '\n': '\\n', '\r': '\\r', '\t': '\\t' };

function quote(text: string): string {
  const spell = (char: string): string => ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `'${text.replace(/[\\'\p{Cc}]/gu, spell)}'`;
}

function objectLiteral(value: object): string {
  switch (tagOf(value)) {
    case 'decimal':
      return String(value);
    case 'date':
      return `DATE '${value}'`;
    case 'timestamp':
      return `TIMESTAMP '${value}'`;
    case 'timestamptz':
      return `TIMESTAMPLOCALTZ '${value}'`;
    case 'interval_year_month':
      return `INTERVAL '${value}' YEAR TO MONTH`;
    case 'interval_day_time':
      return `INTERVAL '${value}' DAY TO SECOND`;
    case undefined:
      if (value instanceof Uint8Array)
        return `unhex('${Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('')}')`;
      if (Array.isArray(value)) return `array(${value.map(sqlLiteral).join(', ')})`;
      if (value instanceof Map) return `map(${[...value].flat().map(sqlLiteral).join(', ')})`;
      return `named_struct(${Object.entries(value).flat().map(sqlLiteral).join(', ')})`;
  }
}

/** A value as one would write it in HiveQL: for messages, plans and examples. */
export function sqlLiteral(value: Value): string {
  if (value === null) return 'NULL';
  if (typeof value === 'string') return quote(value);
  return typeof value === 'object' ? objectLiteral(value) : String(value);
}
