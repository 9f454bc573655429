import {
  columnsIn,
  conjuncts,
  type Expression,
  filter,
  idsOf,
  type Plan,
  type Scan,
  usesOnly,
} from '@skep/engine/plan';
import { type Allowance, printCondition } from '../sql/conditions.js';
import { quoteName } from '../sql/names.js';
import type { TableInput } from '../stage.js';

export interface Reader extends Pick<Allowance, 'isBuiltin'> {
  /** Its tables are named without it, as the statements that pass through name them. */
  readonly database: string;
  /** The ids of the columns that operators use, other than in the conditions right above a scan. */
  readonly used: ReadonlySet<number>;
}

/** Splits the reading of a table between the cluster's SQL and the stage. */
export function readTable(
  scan: Scan,
  condition: Expression | undefined,
  reader: Reader,
): { input: TableInput; plan: Plan } {
  const { isBuiltin, database, used } = reader;
  const partitionIds = idsOf(scan.picks.filter(({ index }) => index >= scan.stored.length).map(({ column }) => column));
  const [where, kept]: [string[], Expression[]] = [[], []];
  for (const part of condition === undefined ? [] : conjuncts(condition)) {
    const exact = printCondition(part, { pruning: false, isBuiltin });
    const prunes = columnsIn([part]).length > 0 && usesOnly(part, partitionIds);
    const sql = exact ?? (prunes ? printCondition(part, { pruning: true, isBuiltin }) : undefined);
    if (sql !== undefined) where.push(sql);
    if (exact === undefined) kept.push(part);
  }
  const tested = idsOf(columnsIn(kept));
  const picks = scan.picks.filter(({ column }) => used.has(column.id) || tested.has(column.id));
  const [home, ...name] = scan.table.split('.');
  const from = [...(home === database ? [] : [home]), name.join('.')].map(quoteName).join('.');
  const columns = picks.map(({ column }) => column);
  return { input: { kind: 'table', from, where, columns }, plan: filter({ ...scan, picks }, kept) };
}
