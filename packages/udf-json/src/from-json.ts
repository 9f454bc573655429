import {
  type CastContext,
  caster,
  Decimal,
  defineUdf,
  INTEGER_BITS,
  type IntegerKind,
  isIntegerType,
  isTextType,
  type PrimitiveType,
  STRING,
  t,
} from '@skep/core';
import { exactText, isScalar, parseJson } from './json/tree.js';
import { fromBase64 } from './typed/base64.js';
import { type Decoder, decoder, NAMED_TYPE, type Rules, TYPE_ARGUMENT } from './typed/decoder.js';

/** Takes `1.0` and `1e3`, but nothing that would have to be cut or wrapped. */
function exactInteger(kind: IntegerKind): Decoder<string> {
  // With fewer digits than the type's greatest value, an integer is sure to fit.
  const digits = String(2 ** (INTEGER_BITS[kind] - 1)).length - 1;
  const short = new RegExp(`^(?:0|-?[1-9]\\d{0,${digits - 1}})$`);
  return (text) => {
    if (short.test(text)) return kind === 'bigint' ? BigInt(text) : Number(text);
    const number = Decimal.parse(text);
    if (number === null) return null;
    const whole = BigInt.asIntN(INTEGER_BITS[kind], number.toBigInt());
    if (!number.equals(Decimal.of(whole))) return null;
    return kind === 'bigint' ? whole : Number(whole);
  };
}

function fromText(type: PrimitiveType, context: CastContext): Decoder<string> {
  if (isIntegerType(type)) return exactInteger(type.kind as IntegerKind);
  if (type.kind === 'boolean') return (text) => (text === 'true' || text === 'false' ? text === 'true' : null);
  return type.kind === 'binary' ? fromBase64 : (caster(STRING, type, context) as Decoder<string>);
}

function forgivingRules(context: CastContext): Rules {
  return {
    primitive(type) {
      const [convert, takesAny] = [fromText(type, context), isTextType(type)];
      return (json) => (takesAny || isScalar(json) ? convert(exactText(json) as string) : null);
    },
    mismatch: () => null,
    unknownKey: () => undefined,
  };
}

export const fromJson = defineUdf({
  name: 'from_json',
  summary: 'Reads JSON as a value of the given type, with NULL for whatever does not fit it.',
  details:
    'Keys match fields in any letter case, and other keys are skipped. Numbers go straight from their digits to ' +
    'their type, and may be in quotes. A string takes any value, as JSON. Binary is read from Base64.',
  args: [t.string.as('json'), TYPE_ARGUMENT],
  returns: NAMED_TYPE,
  setup({ returns, context }) {
    const decode = decoder(returns, forgivingRules(context));
    return (text: string) => decode(parseJson(text) ?? null);
  },
  examples: [
    {
      args: ['{"userId": 9007199254740993, "geo": [1.50, 2], "other": 0}', 'struct<userId:bigint,geo:string>'],
      result: { userid: 9007199254740993n, geo: '[1.50,2]' },
    },
    { args: ['[1, "2", 2.5, "x"]', 'array<int>'], result: [1, 2, null, null] },
    { args: ['[1,', 'array<int>'], result: null },
  ],
});
