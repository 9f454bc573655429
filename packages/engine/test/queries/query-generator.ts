// Random queries that mean the same in Hive and in DuckDB. Every relation has the columns i, j (integers) and s (text),
// so that any one can stand wherever a table can.

/** Gives a whole number below `bound`. */
export type Draw = (bound: number) => number;

/** The aliases whose columns an expression may use. */
type Visible = readonly string[];

const TABLES = ['a', 'a', 'a', 'a', 'a', 'a', 'b', 'b', 'b', 'b', 'c', 'vacant'];
const COMPARISONS = ['=', '=', '<>', '<', '<=', '>', '>='];
const BOUNDS = [
  'UNBOUNDED PRECEDING',
  '2 PRECEDING',
  '1 PRECEDING',
  'CURRENT ROW',
  '1 FOLLOWING',
  '2 FOLLOWING',
  'UNBOUNDED FOLLOWING',
];

export class QueryGenerator {
  private aliases = 0;

  constructor(private readonly draw: Draw) {}

  /** A statement, whose rows have an order if it ends in ORDER BY. */
  statement(): string {
    const query = this.query(2, []);
    return this.draw(4) > 0 ? query : `SELECT * FROM (${query}) t ORDER BY ${this.totalOrder('t')}`;
  }

  private pick<T>(...choices: readonly T[]): T {
    return choices[this.draw(choices.length)];
  }

  private oneOf(...makers: (() => string)[]): string {
    return this.pick(...makers)();
  }

  private column(visible: Visible): string {
    return `${this.pick(...visible)}.${this.pick('i', 'j')}`;
  }

  private number(visible: Visible, depth: number): string {
    const column = () => this.column(visible);
    if (depth <= 0) return column();
    const part = () => this.number(visible, depth - 1);
    return this.oneOf(
      column,
      column,
      column,
      () => `(${part()} ${this.pick('+', '-')} ${this.oneOf(part, () => '1')})`,
      () => `coalesce(${part()}, ${this.draw(3)})`,
      () => `CASE WHEN ${this.condition(visible, depth - 1)} THEN ${part()} ELSE ${this.pick('0', 'NULL')} END`,
      () => this.subquery(visible, depth, (own) => this.aggregate([own])),
    );
  }

  private condition(visible: Visible, depth: number): string {
    const number = () => this.number(visible, depth - 1);
    const simple = [
      () => `${number()} ${this.pick(...COMPARISONS)} ${this.oneOf(number, () => `${this.draw(4)}`)}`,
      () => `${this.column(visible.slice(-1))} = ${this.column(visible)}`,
      () => `${this.pick(...visible)}.s ${this.pick(...COMPARISONS)} ${this.pick(`${this.pick(...visible)}.s`, "'x'")}`,
      () => `${number()} IS ${this.pick('', 'NOT ')}NULL`,
      () => `(${number()} IS NOT DISTINCT FROM ${number()})`,
      () =>
        `${number()} ${this.pick('', 'NOT ')}${this.pick('IN (1, 2)', 'IN (0, NULL)', 'IN (1, 3, 5, 7, 9)', 'BETWEEN 1 AND 2')}`,
    ];
    if (depth <= 0) return this.oneOf(...simple);
    const part = () => this.condition(visible, depth - 1);
    const list = () => this.subquery(visible, depth, (own) => this.column([own]));
    return this.oneOf(
      ...simple,
      () => `(${part()} AND ${part()})`,
      () => `(${part()} OR ${part()} AND ${part()})`,
      () => `NOT (${part()})`,
      () => `${this.pick('', 'NOT ')}EXISTS ${list()}`,
      () => `${this.column(visible)} ${this.pick('', 'NOT ')}IN ${list()}`,
      () => `${this.column(visible)} ${this.pick(...COMPARISONS)} ${this.pick('ANY', 'ALL')} ${list()}`,
    );
  }

  private subquery(outer: Visible, depth: number, item: (own: string) => string): string {
    const [table, own] = this.table(depth - 1, this.draw(3) === 0 ? outer : []);
    return `(SELECT ${item(own)} FROM ${table}${this.where(this.draw(4) === 0 ? [own] : [...outer, own], depth - 1)})`;
  }

  private aggregate(visible: Visible, distinct = this.pick('', '', 'DISTINCT ')): string {
    const name = this.pick('count', 'sum', 'min', 'max', '*');
    return name === '*' ? 'count(*)' : `${name}(${distinct}${this.column(visible)})`;
  }

  private where(visible: Visible, depth: number): string {
    return this.draw(5) < 2 ? '' : ` WHERE ${this.condition(visible, depth)}`;
  }

  private table(depth: number, outer: Visible): [sql: string, alias: string] {
    const alias = `t${++this.aliases}`;
    const isStored = depth <= 0 || this.draw(2) === 0;
    return [`${isStored ? this.pick(...TABLES) : `(${this.query(depth - 1, outer)})`} ${alias}`, alias];
  }

  private from(depth: number, outer: Visible): [sql: string, visible: Visible] {
    const [first, alias] = this.table(depth, outer);
    const [parts, visible] = [[first], [alias]];
    for (let joins = this.pick(0, 0, 1, 1, 2); joins > 0; joins--) {
      const [table, own] = this.table(depth - 1, []);
      const type = this.pick(
        'INNER',
        'INNER',
        'LEFT',
        'RIGHT',
        'CROSS',
        'LEFT SEMI',
        'LEFT ANTI',
        outer.length > 0 ? 'LEFT' : 'FULL',
      );
      const key = `${this.column(visible)} ${this.pick('=', '=', '=', 'IS NOT DISTINCT FROM', '<')} ${this.column([own])}`;
      const on =
        this.draw(2) === 0 ? key : `(${key}) ${this.pick('AND', 'AND', 'OR')} ${this.condition([...visible, own], 0)}`;
      parts.push(`${type} JOIN ${table}${type === 'CROSS' ? '' : ` ON ${on}`}`);
      if (!type.startsWith('LEFT ')) visible.push(own);
    }
    return [parts.join(' '), visible];
  }

  private sortKey(value: string): string {
    return `${value} ${this.pick('ASC', 'DESC')} NULLS ${this.pick('FIRST', 'LAST')}`;
  }

  /** Rows that tie in this order are equal, so which of them comes first does not show. */
  private totalOrder(alias: string): string {
    return [...this.pick('ijs', 'sji', 'jis')].map((name) => this.sortKey(`${alias}.${name}`)).join(', ');
  }

  private frame(unit: string): string {
    const start = this.draw(BOUNDS.length - 1);
    const end = Math.max(1, start + this.draw(BOUNDS.length - start));
    return `${unit} BETWEEN ${BOUNDS[start]} AND ${BOUNDS[end]}`;
  }

  private windowCall(alias: string): string {
    const total = `ORDER BY ${this.totalOrder(alias)}`;
    const partition = this.pick('', `PARTITION BY ${alias}.s `, `PARTITION BY ${alias}.j `);
    const [value, order] = [this.column([alias]), `ORDER BY ${this.sortKey(this.column([alias]))}`];
    return this.oneOf(
      () => `${this.pick('rank', 'dense_rank')}() OVER (${partition}${order})`,
      () => `${this.aggregate([alias])} OVER (${partition}${this.pick('', order, `${order} ${this.frame('RANGE')}`)})`,
      () =>
        `${this.pick('row_number()', 'ntile(3)', `lag(${value})`, `lead(${value}, 2, 9)`)} OVER (${partition}${total})`,
      () =>
        `${this.pick(`first_value(${value})`, `last_value(${value} IGNORE NULLS)`, this.aggregate([alias], ''))} OVER (${partition}${total} ${this.frame('ROWS')})`,
    );
  }

  private plain(depth: number, outer: Visible): string {
    const [from, own] = this.from(depth, outer);
    const visible = [...outer, ...own];
    const items = `${this.number(visible, depth)} AS i, ${this.column(own)} AS j, ${this.pick(...own)}.s AS s`;
    return `SELECT ${this.pick('', '', 'DISTINCT ')}${items} FROM ${from}${this.where(visible, depth)}`;
  }

  private grouped(depth: number, outer: Visible): string {
    const [from, own] = this.from(depth, outer);
    const [key, text] = [this.column(own), `${this.pick(...own)}.s`];
    const source = `FROM ${from}${this.where([...outer, ...own], depth)}`;
    const having = this.pick('', '', ` HAVING ${this.aggregate(own)} > 1`);
    if (this.draw(4) === 0)
      return `SELECT ${this.aggregate(own)} AS i, ${this.aggregate(own)} AS j, max(${text}) AS s ${source}${having}`;
    const keys = `${key}, ${text}`;
    const sets = this.pick(keys, keys, `ROLLUP (${keys})`, `CUBE (${keys})`, `GROUPING SETS ((${key}), (${text}))`);
    const second = this.pick(key, key, this.aggregate(own), sets === keys ? key : `grouping(${keys})`);
    return `SELECT ${this.aggregate(own)} AS i, ${second} AS j, ${text} AS s ${source} GROUP BY ${sets}${having}`;
  }

  private query(depth: number, outer: Visible): string {
    const overTable = (make: (table: string, alias: string) => string) => () => make(...this.table(depth, outer));
    const operand = () => `(${this.query(depth - 1, outer)})`;
    const setOperation = () =>
      `${operand()} ${this.pick('UNION', 'INTERSECT', 'EXCEPT')}${this.pick('', ' ALL')} ${operand()}`;
    return this.oneOf(
      () => this.plain(depth, outer),
      () => this.plain(depth, outer),
      () => this.grouped(depth, outer),
      overTable(
        (table, t) =>
          `SELECT ${this.windowCall(t)} AS i, ${t}.j AS j, ${t}.s AS s FROM ${table}${this.where([...outer, t], 0)}`,
      ),
      overTable(
        (table, t) =>
          `SELECT * FROM ${table}${this.where([...outer, t], 0)} ORDER BY ${this.totalOrder(t)} LIMIT ${this.pick(0, 1, 2, 3, 5, 8)} OFFSET ${this.draw(2)}`,
      ),
      ...(depth > 0 ? [setOperation] : []),
    );
  }
}
