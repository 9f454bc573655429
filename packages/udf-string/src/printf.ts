import { cached, DOUBLE, defineUdf, t } from '@skep/core';
import { compileFormat } from './format/formatter.js';

export const printf = defineUdf({
  name: 'printf',
  summary: "Values laid out by a format string of Java's Formatter.",
  details: '`%d` takes only integers and `%f` only floats, doubles and decimals. `%t` is not supported.',
  args: [t.text.as('format'), t.primitive.as('values').nullable().rest()],
  returns: t.string,
  coerce: ({ types }) => types.map((type) => (type.kind === 'decimal' ? DOUBLE : type)),
  setup({ types }) {
    const compiled = cached((format) => compileFormat(format, types.slice(1)));
    return (format, ...values) => compiled(format)(values);
  },
  examples: [
    { args: ['%s has %,d bees', 'Hive 7', 48000], result: 'Hive 7 has 48,000 bees' },
    { args: ['%06.2f|%-4s|%x', 2.675, null, 255], result: '002.68|null|ff' },
  ],
});
