import { type Field, STRING } from '@skep/core';
import type { StoredTable, View } from '../catalog/relation.js';
import { SkepError, type Span } from '../errors.js';
import type { DataFile } from '../formats/data-file.js';
import type { Name } from '../parse/expression-syntax.js';
import { checkExpansions } from '../parse/limits.js';
import { parseQueryText } from '../parse/parse-query.js';
import type { TableReference } from '../parse/query-syntax.js';
import { project } from '../plan/build.js';
import { newColumn, reference } from '../plan/expression.js';
import { FILE_NAME_COLUMN, type Pick, type Plan, type Scan, type ScanPart } from '../plan/plan.js';
import { columnsOf } from '../plan/plan-tools.js';
import { bindCast } from './cast.js';
import type { QueryContext, ScopedCommonTable } from './context.js';
import { sampled } from './sample.js';
import type { Relation } from './scope.js';

export function picksOf(fields: readonly Field[]): Pick[] {
  return fields.map(({ name, type }, index) => ({ column: newColumn(name, type), index }));
}

/** A plan's columns under an alias, with new names for the first of them if some are given. */
export function asRelation(
  plan: Plan,
  table: string | undefined,
  names: readonly Name[] = [],
  database?: string,
): Relation {
  const columns = columnsOf(plan);
  if (names.length > columns.length) {
    throw new SkepError(
      `${names.length} column names are given, but there are only ${columns.length} columns.`,
      names[columns.length].at,
    );
  }
  return {
    plan,
    entries: columns.map((column, i) => ({
      name: names[i]?.text ?? column.name.toLowerCase(),
      column,
      table,
      database,
    })),
  };
}

function scanOf(table: StoredTable): Scan {
  const parts = table.partitions().map((partition): ScanPart => {
    let files: readonly DataFile[] | undefined;
    return {
      partitionValues: partition.values,
      // A partition that is pruned never has its folder listed.
      get files(): readonly DataFile[] {
        files ??= partition.files();
        return files;
      },
    };
  });
  const picks = picksOf([...table.columns, ...table.partitionColumns, { name: FILE_NAME_COLUMN, type: STRING }]);
  return { kind: 'scan', table: `${table.database}.${table.name}`, stored: table.columns, picks, parts };
}

function expandView(view: View, at: Span, context: QueryContext): Plan {
  const name = `${view.database}.${view.name}`;
  if (context.expanding.includes(name)) throw new SkepError(`The view ${name} is defined in terms of itself.`, at);
  checkExpansions(++context.expansions.count, context.expanding.length, at);
  const inner = {
    ...context,
    database: view.homeDatabase,
    commonTables: new Map(),
    outer: undefined,
    outerClause: undefined,
    expanding: [...context.expanding, name],
  };
  const plan = context.bindQuery(parseQueryText({ name: `view ${name}`, text: view.sql }), inner);
  const given = columnsOf(plan);
  // A table under `SELECT *` may have gained columns since; the view keeps those that it was made with.
  const byName = given.length !== view.columns.length;
  const assignments = view.columns.map((field, i) => {
    const source = byName ? given.find((column) => column.name === field.name) : given[i];
    if (source === undefined)
      throw new SkepError(`The view ${name} has lost its column "${field.name}". Create it again.`, at);
    return {
      column: newColumn(field.name, field.type),
      value: bindCast(reference(source), field.type, at, context.environment),
    };
  });
  return project(plan, assignments);
}

function expandCommonTable({ table, context: home }: ScopedCommonTable, at: Span, context: QueryContext): Plan {
  if (context.expanding.includes(table)) {
    throw new SkepError(`"${table.name.written}" is defined in terms of itself. Hive has no recursive queries.`, at);
  }
  checkExpansions(++context.expansions.count, context.expanding.length, at);
  return context.bindQuery(table.query, {
    ...home,
    feedsScript: context.feedsScript,
    expanding: [...context.expanding, table],
  });
}

function bindWholeTable({ table, alias }: TableReference, context: QueryContext): Relation {
  const label = (alias ?? table.name).text;
  const common = table.database === undefined ? context.commonTables.get(table.name.text) : undefined;
  if (common !== undefined)
    return asRelation(expandCommonTable(common, table.at, context), label, common.table.columnNames);
  const relation = context.environment.findRelation(table, context.database);
  const named = (plan: Plan): Relation =>
    asRelation(plan, label, [], alias === undefined ? relation.database : undefined);
  switch (relation.kind) {
    case 'table': {
      const { plan, entries } = named(scanOf(relation));
      const [own, fileName] = [entries.slice(0, -1), entries[entries.length - 1]];
      return {
        plan,
        entries: own.some(({ name }) => name === fileName.name) ? own : [...own, { ...fileName, hidden: true }],
      };
    }
    case 'view':
      return named(expandView(relation, table.at, context));
    case 'rows':
      return named({ kind: 'values', picks: picksOf(relation.columns), rows: relation.rows });
  }
}

export function bindTable(syntax: TableReference, context: QueryContext): Relation {
  const whole = bindWholeTable(syntax, context);
  return syntax.sample === undefined ? whole : { ...whole, plan: sampled(whole, syntax.sample, context) };
}
