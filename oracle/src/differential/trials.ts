import { JavaRandom, javaHasher, STRING } from '@skep/core';
import type { Form } from './forms.js';
import { type Role, SAMPLES, SIZES, STRANGERS } from './samples.js';

/** One generated call. */
export interface Trial {
  readonly form: Form;
  /** The call, with its arguments written out or named `col1`, `col2` and so on. */
  readonly call: string;
  /** The values of those columns. There are none if the arguments are written out. */
  readonly rows: readonly (readonly string[])[];
  /** Every generated argument, as HiveQL. */
  readonly args: readonly string[];
}

type Choose = <T>(items: readonly T[]) => T;

const PLACE = /\{(\w+)(!?)\}/g;
const AGGREGATED_ROWS = 4;
/** Of twelve arguments, one is NULL and two are of another type. */
const ODDS = ['null', 'stranger', 'stranger', ...Array<string>(9).fill('own')];

/** A NULL with the type of the sample. */
function nullLike(sample: string): string {
  return `if(false, ${sample}, NULL)`;
}

function argument(role: Role, choose: Choose): string {
  const own = choose<string>(SAMPLES[role]);
  const odds = choose(ODDS);
  if (odds === 'null') return choose(['NULL', nullLike(own), nullLike(own)]);
  return odds === 'stranger' && !SIZES.has(role) ? choose(STRANGERS) : own;
}

function trialsOfOneCall(form: Form, choose: Choose, typeOf: (sample: string) => string): Trial[] {
  const places = Array.from(form.template.matchAll(PLACE), ([, role, fixed]) => ({
    role: role as Role,
    fixed: fixed === '!',
    value: argument(role as Role, choose),
  }));
  const args = places.map(({ value }) => value);
  const columns = places.filter(({ fixed, value }) => !fixed && value !== 'NULL');
  const fill = (texts: string[]): string => form.template.replace(PLACE, () => texts.shift() as string);
  const written: Trial = { form, call: fill([...args]), rows: [], args };
  if (columns.length === 0 || form.kind === 'table') return form.kind === 'aggregate' ? [] : [written];

  const call = fill(
    places.map((place) => (columns.includes(place) ? `col${columns.indexOf(place) + 1}` : place.value)),
  );
  const rows = [columns.map(({ value }) => value)];
  if (form.kind === 'scalar') return [written, { form, call, rows, args }];
  const peers = columns.map(({ role, value }) => {
    const alike = SAMPLES[role].filter((sample) => typeOf(sample) === typeOf(value));
    return [value, ...alike, ...alike.slice(0, 1).map(nullLike)];
  });
  while (rows.length < AGGREGATED_ROWS) rows.push(peers.map(choose));
  return [{ form, call, rows, args: [...args, ...rows.slice(1).flat()] }];
}

/** Calls of one form, each with constants and with columns. They depend only on the seed and that form. */
export function trialsOf(form: Form, seed: number, count: number, typeOf: (sample: string) => string): Trial[] {
  const random = new JavaRandom(BigInt(javaHasher(STRING)(`${seed} ${form.template}`)));
  const choose: Choose = (items) => items[Math.floor(random.nextDouble() * items.length)];
  const trials = Array.from({ length: count }, () => trialsOfOneCall(form, choose, typeOf)).flat();
  return [...new Map(trials.map((trial) => [describeTrial(trial), trial])).values()];
}

export function rowsLiteral({ rows }: Trial): string {
  return `array(${rows.map((row) => `struct(${row.join(', ')})`).join(', ')})`;
}

export function describeTrial(trial: Trial): string {
  return trial.rows.length === 0 ? trial.call : `${trial.call} FROM ${rowsLiteral(trial)}`;
}

/** Every constant that a trial can hold. */
export function allSamples(): string[] {
  const own = [...new Set([...Object.values(SAMPLES).flat(), ...STRANGERS])];
  return ['NULL', ...own, ...own.map(nullLike)];
}
