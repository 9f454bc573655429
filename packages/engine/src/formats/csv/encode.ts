import { type Decimal, type Field, formatter, type Value } from '@skep/core';
import type { Row } from '../../rows.js';
import type { CsvFormat } from '../format.js';
import { joinFields } from '../text/join-fields.js';

function withoutPadding(decimal: Value): string {
  return (decimal as Decimal).trimmed().toString();
}

/** As in Hive, every value is quoted and NULL is an empty field. Unlike Hive, we escape the escape character. */
export function csvLineEncoder(format: CsvFormat, columns: readonly Field[]): (row: Row) => string {
  const { separator, quote, escape: escapeChar = quote } = format;
  const specials = [...new Set([quote, escapeChar])];

  function enclose(text: string): string {
    let safe = text;
    for (const special of specials) if (safe.includes(special)) safe = safe.split(special).join(special + special);
    return quote + safe + quote;
  }

  const encoders = columns.map(({ type }) => {
    const spell = type.kind === 'decimal' ? withoutPadding : formatter(type);
    return (value: Value) => (value === null ? '' : enclose(spell(value)));
  });
  return joinFields(columns, encoders, separator);
}
