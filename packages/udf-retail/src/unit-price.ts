import {
  type ClassDescription,
  cached,
  callableClass,
  Decimal,
  type DeferredObject,
  GenericUDF,
  type HiveType,
  isNumericType,
  isTextType,
  type ObjectInspector,
  PrimitiveObjectInspectorFactory,
  PrimitiveObjectInspectorUtils,
  TypeInfoFactory,
  UDFArgumentLengthException,
  UDFArgumentTypeException,
} from '@skep/core';
import { Packaging, parseUnit } from './packaging.js';

const SCALE = 6;
const SIGNATURE = '(unit: string, spec: string, price: decimal, per?: string)';
const PARAMETERS: readonly (readonly [name: string, wanted: string, accepts: (type: HiveType) => boolean])[] = [
  ['unit', 'a string', isTextType],
  ['spec', 'a string', isTextType],
  ['price', 'a number', isNumericType],
  ['per', 'a string', isTextType],
];

class UnitPrice extends GenericUDF<Decimal> {
  static override readonly description: ClassDescription = {
    name: 'unit_price',
    summary: 'The price of the smallest pack that a spec names, or of one `per`, given the price of one `unit`.',
    details:
      "The rule is skep's own. A spec lists its levels from the inside out, as in `50g*10袋*6盒/箱`, joined by `*`, " +
      '`x` or `×`; full-width forms are fine. `per` is a pack of the spec, or a mass (mg, g, kg, 毫克, 克, 千克, 公斤, 斤) ' +
      'or volume (ml, L, 毫升, 升). The result is exact, rounded half up to six places. It is NULL if the spec cannot ' +
      'be read, does not mention `unit`, or cannot be put in `per`.',
    signatures: [`${SIGNATURE}: decimal(38,${SCALE})`],
    examples: [
      { args: ['箱', '800g*8袋/箱', Decimal.of('100.20')], result: Decimal.of('12.525000') },
      { args: ['箱', '800g*8袋/箱', Decimal.of('100.20'), 'kg'], result: Decimal.of('15.656250') },
      { args: ['case', '330ml x 24 can/case', Decimal.of('18'), 'kg'], result: null },
    ],
  };

  private inspectors: readonly ObjectInspector[] = [];
  private readonly packagingOf = cached(Packaging.parse);
  private readonly unitOf = cached(parseUnit);
  private readonly perOf = cached(parseUnit);

  initialize(args: ObjectInspector[]): ObjectInspector<Decimal> {
    if (args.length < 3 || args.length > 4) {
      throw new UDFArgumentLengthException(`unit_price${SIGNATURE} takes 3 or 4 arguments, not ${args.length}.`);
    }
    for (const [i, arg] of args.entries()) {
      const [name, wanted, accepts] = PARAMETERS[i];
      if (arg.type.kind === 'void' || accepts(arg.type)) continue;
      throw new UDFArgumentTypeException(
        i,
        `unit_price${SIGNATURE} needs ${wanted} for "${name}", not ${arg.getTypeName()}. Try a CAST.`,
      );
    }
    this.inspectors = args;
    return PrimitiveObjectInspectorFactory.getPrimitiveJavaObjectInspector(
      TypeInfoFactory.getDecimalTypeInfo(38, SCALE),
    );
  }

  evaluate(args: DeferredObject[]): Decimal | null {
    const [unitName, spec] = [this.text(args, 0), this.text(args, 1)];
    const price = PrimitiveObjectInspectorUtils.getHiveDecimal(args[2].get(), this.inspectors[2]);
    const per = args.length > 3 ? this.text(args, 3) : undefined;
    if (unitName === null || spec === null || price === null || per === null) return null;

    const [packaging, unit] = [this.packagingOf(spec), this.unitOf(unitName)];
    if (!packaging?.mentions(unit)) return null;
    const bought = packaging.sizeOf(unit);
    const wanted = per === undefined ? packaging.smallestPack : packaging.sizeOf(this.perOf(per));
    return bought && wanted ? price.multiply(wanted).divide(bought, SCALE) : null;
  }

  getDisplayString(children: string[]): string {
    return this.getStandardDisplayString('unit_price', children);
  }

  private text(args: DeferredObject[], index: number): string | null {
    return PrimitiveObjectInspectorUtils.getString(args[index].get(), this.inspectors[index]);
  }
}

export const unitPrice =
  callableClass<
    (unit: string | null, spec: string | null, price: Decimal | number | null, per?: string | null) => Decimal | null
  >(UnitPrice);
