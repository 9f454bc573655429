import { SkepError } from '../errors.js';
import type { StorageClause } from './storage-clause.js';

/** A table's SERDEPROPERTIES and TBLPROPERTIES together. As in Hive, the second win. */
export class TableProperties {
  private readonly values: ReadonlyMap<string, string>;

  constructor({ serdeProperties, tableProperties }: StorageClause) {
    this.values = new Map([...Object.entries(serdeProperties), ...Object.entries(tableProperties)]);
  }

  text(name: string): string | undefined {
    return this.values.get(name);
  }

  /** The properties whose names begin with `prefix`, without it. */
  under(prefix: string): [string, string][] {
    return [...this.values].flatMap(([name, value]) =>
      name.startsWith(prefix) ? [[name.slice(prefix.length), value] as [string, string]] : [],
    );
  }

  flag(name: string): boolean | undefined {
    const choice = this.choice(name, ['true', 'false']);
    return choice === undefined ? undefined : choice === 'true';
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const value = this.text(name)?.trim().toLowerCase();
    if (value === undefined) return undefined;
    return choices.find((choice) => choice === value) ?? this.refuse(name, `Use ${choices.join(' or ')}.`);
  }

  count(name: string): number {
    const value = this.text(name)?.trim() ?? '0';
    return /^\d{1,9}$/.test(value) ? Number(value) : this.refuse(name, 'Use a whole number.');
  }

  /** As in Hive, one character: the first, or for a small number the byte of that value, so that `9` is a tab. */
  delimiter(name: string): string | undefined {
    const value = this.text(name) || undefined;
    const isByte = value !== undefined && /^-?\d+$/.test(value) && Number(value) >= -128 && Number(value) < 128;
    return isByte ? String.fromCharCode(Number(value) & 0xff) : value && [...value][0];
  }

  refuse(name: string, mend: string): never {
    throw new SkepError(`The property '${name}'=${JSON.stringify(this.text(name))} is not supported. ${mend}`);
  }
}
