import { typeName } from '@skep/core';
import { SkepError } from '../src/errors.js';
import type { Call, Expression, Name, OrderItem, Window } from '../src/parse/expression-syntax.js';
import { lexSource } from '../src/parse/lex/lex.js';
import { parseExpression, parseQueryText } from '../src/parse/parse-query.js';
import type { From, Query, Select } from '../src/parse/query-syntax.js';

export const tokensOf = (text: string) => lexSource({ name: 'test', text });

/** An expression's tree on one line, every operator written as a call. */
export const expressionTree = (text: string) => show(parseExpression(tokensOf(text)));

/** A query's tree on one line, each part as `label[content]`. */
export const queryTree = (text: string) => showQuery(parseQueryText({ name: 'test', text }));

/** The message of the error that `run` throws, after the text that it points at. */
export function failure(run: () => unknown): string {
  try {
    run();
  } catch (error) {
    if (!(error instanceof SkepError)) throw error;
    return `«${error.at?.source.text.slice(error.at.start, error.at.end) ?? ''}» ${error.message}`;
  }
  throw new Error('Expected an error.');
}

const words = (...parts: unknown[]) => parts.filter(Boolean).join(' ');
const part = (label: string, content: unknown) =>
  content === undefined || content === '' ? '' : `${label}[${content}]`;
const names = (list: readonly Name[] = []) => list.map((name) => name.text).join(', ');
const showAll = (list: readonly Expression[]) => list.map(show).join(', ');
const showOrder = (items: readonly OrderItem[] = []) =>
  items.map((item) => words(show(item.value), item.descending && 'desc', item.nulls)).join(', ');

function show(node: Expression): string {
  switch (node.kind) {
    case 'literal':
      if (node.form === 'string') return `'${node.text}'`;
      return /date|time/.test(node.form) ? part(node.form, node.text) : node.text;
    case 'interval':
      return part(node.unit, show(node.value));
    case 'parameter':
      return `?${node.key}`;
    case 'identifier':
      return node.name.text;
    case 'member':
      return `${show(node.target)}.${node.name.text}`;
    case 'star':
      return [...node.qualifier.map((name) => name.text), '*'].join('.');
    case 'call':
      return showCall(node);
    case 'case': {
      const branches = node.branches.map(({ when, result }) => `${show(when)} -> ${show(result)};`);
      return part(
        'case',
        words(node.operand && `${show(node.operand)}:`, ...branches, node.otherwise && show(node.otherwise)),
      );
    }
    case 'cast':
      return part(typeName(node.type), show(node.value));
    case 'subquery':
    case 'exists':
      return part(node.kind, showQuery(node.query));
    case 'quantified':
      return `${node.operator}${node.quantifier}(${show(node.value)}, ${showQuery(node.query)})`;
  }
}

function showCall({ name, distinct, args, ignoreNulls, withinGroup, over }: Call): string {
  return words(
    `${name}(${words(distinct && 'distinct', showAll(args))})`,
    ignoreNulls && 'ignoring',
    part('within', showOrder(withinGroup)),
    over && `over[${showWindow(over)}]`,
  );
}

function showWindow({ base, partitionBy, orderBy, frame }: Window): string {
  const bounds = frame && part(frame.unit, `${frame.start}, ${frame.end}`);
  return words(base?.text, part('partition', showAll(partitionBy)), part('order', showOrder(orderBy)), bounds);
}

function showQuery(query: Query): string {
  return words(
    ...query.commonTables.map((table) =>
      part('with', words(table.name.text, part('columns', names(table.columnNames)), showQuery(table.query))),
    ),
    showBody(query.body),
    part('order', showOrder(query.orderBy)),
    part('distribute', showAll(query.distributeBy)),
    part('sort', showOrder(query.sortBy)),
    part('limit', query.limit),
    part('offset', query.offset),
  );
}

function showBody(body: Query['body']): string {
  if (body.kind === 'query') return `(${showQuery(body)})`;
  if (body.kind === 'select') return showSelect(body);
  if (body.kind === 'set')
    return part(words(body.operator, body.all && 'all'), body.operands.map(showQuery).join('; '));
  return words(part('values', body.rows.map(showAll).join('; ')), part('columns', names(body.columnNames)));
}

function showSelect({ distinct, items, transform, from, where, groupBy, having, windows, qualify }: Select): string {
  const sets = groupBy?.sets;
  const columns = transform?.columns?.map(({ name, type }) => `${name} ${typeName(type)}`);
  return words(
    part(
      distinct ? 'distinct' : 'select',
      items.map((item) => words(show(item.value), part('as', names(item.aliases)))).join(', '),
    ),
    part('using', transform?.command),
    part('columns', columns?.join(', ')),
    part('from', from && showFrom(from)),
    part('where', where && show(where)),
    groupBy && `group[${showAll(groupBy.keys)}]`,
    typeof sets === 'string' ? sets : part('sets', sets?.map((set) => `(${showAll(set)})`).join(' ')),
    part('having', having && show(having)),
    ...windows.map(({ name, window }) => part('window', `${name.text}: ${showWindow(window)}`)),
    part('qualify', qualify && show(qualify)),
  );
}

function showFrom(from: From): string {
  if (from.kind === 'join') {
    const condition = words(part('on', from.on && show(from.on)), part('using', names(from.using)));
    return `(${words(showFrom(from.left), from.type, showFrom(from.right), condition)})`;
  }
  const alias = part('as', from.alias?.text);
  if (from.kind === 'table') {
    const { database, name } = from.table;
    return words(
      part('db', database?.text),
      name.text,
      part('sample', from.sample?.kind === 'rows' ? from.sample.count : undefined),
      alias,
    );
  }
  const columns = part('columns', names(from.columnNames));
  if (from.kind === 'derived') return words(`(${showQuery(from.query)})`, alias, columns);
  return words(showFrom(from.input), part(from.outer ? 'outer' : 'lateral', words(show(from.call), alias, columns)));
}
