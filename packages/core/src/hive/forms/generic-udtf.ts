import { describeValue } from '../../convert/conform.js';
import type { Call, RowGenerator, TableBinding, TableFunction } from '../../functions/contract.js';
import type { Value } from '../../values/value.js';
import { StructObjectInspector } from '../inspectors/complex-inspectors.js';
import type { HiveObject, ObjectInspector } from '../inspectors/inspector.js';
import { Configurable, describe, type Form, whenConfigured } from './function-class.js';
import { argumentInspectors, asGiven, objectMaker } from './inspected.js';

type Row = readonly (HiveObject | null)[];

export interface Collector {
  collect(row: Row): void;
}

function initialize(udtf: GenericUDTF, call: Call): StructObjectInspector {
  const columns = udtf.initialize(argumentInspectors(call));
  if (columns instanceof StructObjectInspector) return columns;
  throw new TypeError('initialize() must return a StructObjectInspector, with a field for each column.');
}

function generator(udtf: GenericUDTF, call: Call): RowGenerator {
  const columns = initialize(udtf, call)
    .getAllStructFieldRefs()
    .map((field) => field.getFieldObjectInspector());
  const toObjects = objectMaker(call);
  const rows: Value[][] = [];
  udtf.setCollector({
    collect(row) {
      if (!Array.isArray(row) || row.length !== columns.length) {
        const given = Array.isArray(row) ? `one of ${row.length}` : describeValue(row);
        throw new TypeError(`forward() needs an array of ${columns.length}, one for each column, and got ${given}.`);
      }
      // Copied at once: functions fill and forward the same array again and again.
      rows.push(columns.map((column, i) => column.toValue(row[i])));
    },
  });
  return {
    process(...args: Value[]) {
      udtf.process(toObjects(args));
      return rows.splice(0);
    },
    close() {
      udtf.close();
      return rows.splice(0);
    },
  };
}

function adapt(form: Form<GenericUDTF>): TableFunction {
  const bind = (call: Call): TableBinding => ({
    ...asGiven(call),
    columns: initialize(new form(), call).type.fields,
    instantiate() {
      const udtf = new form();
      return whenConfigured([udtf], call.context, () => generator(udtf, call));
    },
  });
  return describe(form, { kind: 'udtf', bind } as const);
}

/** Hive's table function. `process` receives NULLs. Name `Columns` to have the compiler check what is forwarded. */
export abstract class GenericUDTF<Columns extends Row = Row> extends Configurable {
  protected static override readonly adapt = adapt;

  #collector: Collector | undefined;

  /** Checks the arguments and gives the columns. As in Hive, it also runs while planning, with no `configure`. */
  abstract initialize(args: ObjectInspector[]): StructObjectInspector;

  abstract process(args: (HiveObject | null)[]): void;

  /** Runs after the last row, and may forward more. */
  close(): void {}

  setCollector(collector: Collector): void {
    this.#collector = collector;
  }

  protected forward(row: Columns): void {
    if (this.#collector === undefined) throw new TypeError('forward() can only be called from process() or close().');
    this.#collector.collect(row);
  }
}
