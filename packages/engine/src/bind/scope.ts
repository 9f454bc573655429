import { SkepError } from '../errors.js';
import type { Name } from '../parse/expression-syntax.js';
import { unsupported } from '../parse/syntax-error.js';
import type { Column } from '../plan/expression.js';
import type { Plan } from '../plan/plan.js';
import { didYouMean } from '../suggest.js';

const LISTED_COLUMNS = 12;
const UNSUPPORTED_VIRTUAL_COLUMNS = new Set(['block__offset__inside__file', 'row__offset__inside__block', 'row__id']);

export interface ScopeEntry {
  readonly name: string;
  readonly column: Column;
  /** The alias or table name that qualifies it. */
  readonly table?: string;
  readonly database?: string;
  /** JOIN ... USING stands one column in for two, which can then be reached only through their tables. */
  readonly qualifiedOnly?: boolean;
  /** A virtual column, which `*` leaves out. */
  readonly hidden?: boolean;
}

/** A FROM clause, or a part of one. */
export interface Relation {
  readonly plan: Plan;
  readonly entries: readonly ScopeEntry[];
}

function belongsTo(entry: ScopeEntry, qualifier: readonly Name[]): boolean {
  if (qualifier.length === 0) return !entry.qualifiedOnly;
  return entry.table === qualifier.at(-1)?.text && (qualifier.length === 1 || entry.database === qualifier[0].text);
}

/** The columns that names can mean in a clause. A subquery also sees those of the query around it. */
export class Scope {
  private readonly byName = new Map<string, ScopeEntry[]>();

  constructor(
    readonly entries: readonly ScopeEntry[],
    readonly outer?: Scope,
  ) {
    for (const entry of entries) this.byName.set(entry.name, [...(this.byName.get(entry.name) ?? []), entry]);
  }

  /** Looks in this scope alone. */
  findHere(qualifier: readonly Name[], name: Name): Column | undefined {
    const matches = this.byName.get(name.text)?.filter((entry) => belongsTo(entry, qualifier)) ?? [];
    if (matches.length <= 1) return matches[0]?.column;
    const choices = new Set(matches.map(({ table }) => `${table}.${name.written}`));
    const distinct = choices.size === matches.length && matches.every(({ table }) => table !== undefined);
    const advice = distinct ? `Write ${[...choices].join(' or ')}.` : 'Give the columns different aliases.';
    throw new SkepError(`Column "${name.written}" is ambiguous. ${advice}`, name.at);
  }

  find(qualifier: readonly Name[], name: Name): Column | undefined {
    return this.findHere(qualifier, name) ?? this.outer?.find(qualifier, name);
  }

  /** What `*` or `table.*` stands for. */
  star(qualifier: readonly Name[]): ScopeEntry[] {
    return this.entries.filter((entry) => !entry.hidden && belongsTo(entry, qualifier));
  }

  hasTable(qualifier: readonly Name[]): boolean {
    return this.star(qualifier).length > 0 || this.outer?.hasTable(qualifier) === true;
  }

  tables(): string[] {
    return [...this.entries.flatMap(({ table }) => table ?? []), ...(this.outer?.tables() ?? [])];
  }

  unknownColumn(qualifier: readonly Name[], name: Name): SkepError {
    if (UNSUPPORTED_VIRTUAL_COLUMNS.has(name.text)) {
      return unsupported(
        `The virtual column ${name.text.toUpperCase()}`,
        name.at,
        'Number the rows with row_number().',
      );
    }
    if (this.outer !== undefined && this.star(qualifier).length === 0) return this.outer.unknownColumn(qualifier, name);
    const names = [...new Set(this.star(qualifier).map((entry) => entry.name))];
    const listed = names.slice(0, LISTED_COLUMNS).join(', ') + (names.length > LISTED_COLUMNS ? ', ...' : '');
    const otherwise =
      names.length === 0 ? ' There is no FROM clause; a text needs quotes.' : ` The columns are ${listed}.`;
    const written = [...qualifier, name].map((part) => part.written).join('.');
    return new SkepError(`Unknown column "${written}".${didYouMean(name.text, names) || otherwise}`, name.at);
  }
}
