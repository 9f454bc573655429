import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressionTree, queryTree } from '../../../test/show-syntax.js';

/** An expression as SQL with no needless parentheses, the level of its outermost operator, and the tree it means. */
interface Sample {
  sql: string;
  level: number;
  tree: string;
}

// Hive 4's precedence, stated apart from the lowering's own table.
const [OR, AND, NOT, IS, EQUAL, COMPARE, BIT_OR, BIT_AND, CONCAT, ADD, MULTIPLY, XOR, SIGN, ATOM] = Array(14).keys();

/** Each operator's SQL and tree, with `$` for an operand; its level; and the least level of each bare operand. */
type Form = [sql: string, tree: string, level: number, operands: number[]];

const leftToRight = (level: number, ...operators: string[]) =>
  operators.map((entry): Form => {
    const [sql, name = sql] = entry.split(' as ');
    return [`$ ${sql} $`, `${name}($, $)`, level, [level, level + 1]];
  });

const LOGIC: Form[] = [
  ['$ OR $', 'or($, $)', OR, [AND, AND]],
  ['$ OR $ OR $', 'or($, $, $)', OR, [AND, AND, AND]],
  ['$ AND $', 'and($, $)', AND, [NOT, NOT]],
  ['$ AND $ AND $', 'and($, $, $)', AND, [NOT, NOT, NOT]],
  ['NOT $', 'not($)', NOT, [NOT]],
  ['! $', 'not($)', NOT, [NOT]],
];

const OTHERS: Form[] = [
  ['$ IS NULL', 'isnull($)', IS, [EQUAL]],
  ['$ IS NOT FALSE', 'isnotfalse($)', IS, [EQUAL]],
  ['$ IS DISTINCT FROM $', 'not(<=>($, $))', EQUAL, [EQUAL, COMPARE]],
  ...leftToRight(EQUAL, '=', '== as =', '<>', '!= as <>', '<=>'),
  ...['<', '<=', '>', '>=', 'like', 'rlike'].map(
    (name): Form => [`$ ${name} $`, `${name}($, $)`, COMPARE, [BIT_OR, BIT_OR]],
  ),
  ['$ NOT LIKE $', 'not(like($, $))', COMPARE, [BIT_OR, BIT_OR]],
  ['$ BETWEEN $ AND $', 'between($, $, $)', COMPARE, [BIT_OR, BIT_OR, BIT_OR]],
  ['$ NOT BETWEEN $ AND $', 'not(between($, $, $))', COMPARE, [BIT_OR, BIT_OR, BIT_OR]],
  ['$ NOT IN ($, $)', 'not(in($, $, $))', COMPARE, [BIT_OR, OR, OR]],
  ['$ > ALL (SELECT $)', '>all($, select[$])', COMPARE, [BIT_OR, OR]],
  ...leftToRight(BIT_OR, '|'),
  ...leftToRight(BIT_AND, '&'),
  ...leftToRight(CONCAT, '|| as concat'),
  ...leftToRight(ADD, '+', '-'),
  ...leftToRight(MULTIPLY, '*', '/', '%', 'div'),
  ...leftToRight(XOR, '^'),
  ['- $', 'negative($)', SIGN, [SIGN]],
  ['+ $', 'positive($)', SIGN, [SIGN]],
  ['~ $', '~($)', SIGN, [SIGN]],
  ['$[$]', 'index($, $)', ATOM, [ATOM, OR]],
  ['$ .x', '$.x', ATOM, [ATOM]],
  ['f($, $)', 'f($, $)', ATOM, [OR, OR]],
  ['($, $)', 'struct($, $)', ATOM, [OR, OR]],
  ['CAST($ AS int)', 'int[$]', ATOM, [OR]],
  ['CASE WHEN $ THEN $ ELSE $ END', 'case[$ -> $; $]', ATOM, [OR, OR, OR]],
  ['CASE $ WHEN $ THEN $ END', 'case[$: $ -> $;]', ATOM, [OR, OR, OR]],
  ['EXISTS (SELECT $)', 'exists[select[$]]', ATOM, [OR]],
];

const leaf = fc
  .constantFrom('a', 'b', 'c', 'count', 'p0', '1', '2.5', '3L', "'s'", 'null', 'true', 'g()')
  .map((sql): Sample => ({ sql, level: ATOM, tree: sql }));

function fill(template: string, parts: string[]): string {
  let next = 0;
  return template.replaceAll('$', () => parts[next++]);
}

function apply([sql, tree, level, least]: Form, operands: Sample[]): Sample {
  const texts = operands.map((operand, i) => (operand.level < least[i] ? `(${operand.sql})` : operand.sql));
  const trees = operands.map((operand) => operand.tree);
  return { sql: fill(sql, texts), level, tree: fill(tree, trees) };
}

function sample(depth: number): fc.Arbitrary<Sample> {
  if (depth === 0) return leaf;
  const form = fc.oneof(
    { arbitrary: fc.constantFrom(...LOGIC), weight: 1 },
    { arbitrary: fc.constantFrom(...OTHERS), weight: 2 },
  );
  const operands = fc.array(sample(depth - 1), { minLength: 3, maxLength: 3 });
  const node = fc.tuple(form, operands).map(([chosen, parts]) => apply(chosen, parts));
  return fc.oneof({ arbitrary: leaf, weight: 1 }, { arbitrary: node, weight: 5 });
}

test('lowering keeps the meaning of any expression', () => {
  const keepsMeaning = fc.property(sample(4), ({ sql, tree }) => expressionTree(sql) === tree);
  fc.assert(keepsMeaning, { seed: 2, numRuns: 2000 });
});

test('every operator groups rightly with every other, in each place', () => {
  const forms = [...LOGIC, ...OTHERS];
  const names = (...letters: string[]) => letters.map((sql): Sample => ({ sql, level: ATOM, tree: sql }));
  for (const outer of forms) {
    for (const inner of forms) {
      for (const place of outer[3].keys()) {
        const { sql, tree } = apply(outer, names('a', 'b', 'c').with(place, apply(inner, names('d', 'e', 'h'))));
        expect(expressionTree(sql), sql).toBe(tree);
      }
    }
  }
});

test('an expression means the same in every clause', () => {
  const sameEverywhere = fc.property(sample(2), ({ sql: e, tree: t }) => {
    expect(
      queryTree(`SELECT ${e} x FROM t JOIN u ON ${e}, v WHERE ${e} GROUP BY ${e} HAVING ${e} ORDER BY ${e} DESC`),
    ).toBe(
      `select[${t} as[x]] from[((t inner u on[${t}]) inner v)] where[${t}] group[${t}] having[${t}] order[${t} desc]`,
    );
  });
  fc.assert(sameEverywhere, { seed: 3, numRuns: 300 });
});
