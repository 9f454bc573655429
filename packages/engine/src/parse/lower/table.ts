import { SkepError } from '../../errors.js';
import type { Name } from '../expression-syntax.js';
import { isName } from '../keywords.js';
import { missing } from '../query-errors.js';
import type { DerivedTable, From, Query, Sample, TableReference } from '../query-syntax.js';
import { readJoins } from '../read-ast/select.js';
import { unsupported } from '../syntax-error.js';
import { expression } from './expression.js';
import { lowerFrom } from './from.js';
import { lateralViews } from './lateral-view.js';
import { asQuery, subquery } from './query.js';
import type { QueryCursor } from './query-cursor.js';
import { startsSelect } from './select.js';
import { values } from './values.js';

/** One side of a join, with its alias and its lateral views. */
export function table(cursor: QueryCursor): From {
  const input = tablePrimary(cursor);
  return lateralViews(cursor)(input);
}

export function tableAlias(cursor: QueryCursor): Name | undefined {
  // Hive takes these words for aliases and silently makes a plain join, which nobody means.
  if (cursor.is('natural') && /^(join|inner|left|right|full)$/.test(cursor.keyword(1) ?? '')) {
    throw unsupported('NATURAL JOIN', cursor.at, 'Name the columns with JOIN ... USING (a, b).');
  }
  if (cursor.is('semi join') || cursor.is('anti join')) {
    const join = `${cursor.keyword()?.toUpperCase()} JOIN`;
    throw unsupported(`A bare ${join}`, cursor.at, `Write LEFT ${join}.`);
  }
  return startsSelect(cursor) ? undefined : cursor.alias();
}

function tablePrimary(cursor: QueryCursor): From {
  if (cursor.isSubquery()) return derived(cursor, subquery(cursor));
  if (cursor.is('(')) return cursor.parenthesised(() => readJoins(lowerFrom(cursor)));
  if (cursor.is('table (')) {
    cursor.next();
    return derived(cursor, asQuery(cursor.parenthesised(() => values(cursor))));
  }
  if (cursor.is('uniquejoin')) throw unsupported('UNIQUEJOIN', cursor.at, 'Use JOIN or FULL JOIN.');
  const token = cursor.peek();
  if (!token || !isName(token)) throw missing(cursor, 'a table');
  return tableReference(cursor);
}

function derived(cursor: QueryCursor, query: Query): DerivedTable {
  const alias = tableAlias(cursor);
  return { kind: 'derived', query, alias, columnNames: alias && cursor.is('(') ? cursor.names() : undefined };
}

function tableReference(cursor: QueryCursor): TableReference {
  const name = cursor.tableName();
  if (cursor.is('( on')) throw unsupported('A partitioned table function', name.at, 'Use a window function.');
  if (cursor.is('(')) {
    throw cursor.peek(1)?.kind === 'string' && cursor.keyword(2) === '='
      ? unsupported('Setting table properties in a query', cursor.at, 'Use ALTER TABLE ... SET TBLPROPERTIES.')
      : unsupported('A function in FROM', name.at, 'Call it in the select list or in a LATERAL VIEW.');
  }
  const sample = cursor.accept('tablesample') ? cursor.parenthesised(() => readSample(cursor)) : undefined;
  if (cursor.is('for system_time') || cursor.is('for system_version')) {
    throw unsupported("Reading a table's past with FOR SYSTEM_TIME or SYSTEM_VERSION", cursor.at);
  }
  return { kind: 'table', table: name, alias: tableAlias(cursor), sample };
}

function readSample(cursor: QueryCursor): Sample {
  if (cursor.is('bucket')) return bucketSample(cursor);
  if (cursor.keyword(1) !== 'rows') {
    const instead = 'Use TABLESAMPLE (n ROWS), or TABLESAMPLE (BUCKET 1 OUT OF n ON rand()).';
    throw unsupported('Sampling by PERCENT or size', cursor.at, instead);
  }
  const count = cursor.integer('a number of rows');
  cursor.expect('rows');
  return { kind: 'rows', count };
}

function bucketSample(cursor: QueryCursor): Sample {
  const start = cursor.at;
  cursor.expect('bucket');
  const bucket = cursor.integer('the number of a bucket');
  cursor.expect('out of');
  const outOf = cursor.integer('a number of buckets');
  const at = cursor.spanFrom(start);
  if (bucket < 1 || bucket > outOf)
    throw new SkepError(`There is no bucket ${bucket} out of ${outOf}. They are counted from 1.`, at);
  if (!cursor.accept('on'))
    throw unsupported('A bucket sample without ON', at, 'Add ON and the columns of CLUSTERED BY.');
  return { kind: 'bucket', bucket, outOf, keys: cursor.commaList(() => expression(cursor)), at };
}
