import type { TableBinding } from '@skep/core';
import { conformer, describeValue, type RowGenerator } from '@skep/core';
import type { Lateral } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Row } from '../../rows.js';
import { inBatches } from '../batches.js';
import { CallSite } from '../call-site.js';
import { checkResult, convertedArguments, emitArguments, guard } from '../compile/call.js';
import type { Runtime } from '../runtime.js';
import type { Step } from '../stage.js';

const NO_ROWS: readonly never[] = [];

function checkShape(row: unknown, width: number): void {
  if (Array.isArray(row) && row.length === width) return;
  const given = Array.isArray(row) ? `a row of ${row.length}` : describeValue(row);
  throw new TypeError(`each row must be an array of ${width} value${width === 1 ? '' : 's'}, but it gave ${given}.`);
}

export async function lateralStep({ input, call, picks, outer }: Lateral, runtime: Runtime): Promise<Step> {
  const site = new CallSite<TableBinding>(call, runtime);
  const generator = (await site.instantiate()) as RowGenerator;
  const inputColumns = columnsOf(input);
  const width = site.binding.columns.length;
  /** As in Hive, the rows of `close` are joined to the last input row. */
  const last: Row = inputColumns.map(() => null);

  function* closingRows(): Generator<Row> {
    const conformers = picks.map(({ column }) => conformer(column.type));
    try {
      for (const row of generator.close?.() ?? NO_ROWS) {
        checkShape(row, width);
        yield [...last, ...picks.map(({ index }, i) => conformers[i](row[index]))];
      }
    } catch (error) {
      throw site.failedIn(error, 'close');
    }
  }

  return {
    multiplies: true,
    remainder: generator.close && (() => inBatches(closingRows())),
    emit(loop, next) {
      loop.settle(inputColumns);
      if (generator.close)
        for (const [i, column] of inputColumns.entries())
          loop.line(`${loop.ref(last)}[${i}] = ${loop.column(column)};`);
      const args = loop.values(convertedArguments(site));
      const { present, list } = emitArguments(site, args, loop);
      const rows = loop.variable('null');
      guard(
        `${rows} = (${present} ? ${loop.ref(generator)}.process(${list}) : ${loop.ref(NO_ROWS)})[Symbol.iterator]();`,
        site,
        args,
        loop,
      );
      const padding = loop.variable(String(outer));
      loop.block(`for (;; ${padding} = false)`, () => {
        const values = picks.map(() => loop.variable('null'));
        const reads = picks.map(
          ({ column, index }, i) =>
            `${values[i]} = value[${index}]; ${checkResult(values[i], column.type, site, loop)}`,
        );
        const take = `${loop.ref(checkShape)}(value, ${width}); ${reads.join(' ')}`;
        const end = `if (!${padding}) break; ${rows} = ${loop.ref(NO_ROWS)}.values();`;
        guard(`const { done, value } = ${rows}.next(); if (done) { ${end} } else { ${take} }`, site, args, loop);
        for (const [i, { column }] of picks.entries()) loop.define(column, values[i]);
        next();
      });
    },
  };
}
