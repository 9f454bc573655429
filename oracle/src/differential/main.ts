import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { HiveSession } from '../hive-client.js';
import { socketPath, withHive } from '../hive-server.js';
import { FORMS, type Form } from './forms.js';
import { HiveSide } from './hive-side.js';
import { explanation } from './known.js';
import { describeOutcome, disagreement } from './outcome.js';
import { SkepSide } from './skep-side.js';
import { trialsOf } from './trials.js';

/** A table function needs a whole statement, which costs Hive this many times more. */
const STATEMENT_COST = 5;

/** Prints each difference that is not a known one, then the totals. Gives the number of those differences. */
async function compare(forms: readonly Form[], seed: number, count: number, hive: HiveSide): Promise<number> {
  const skep = await SkepSide.open();
  const explained = new Map<string, number>();
  let [calls, refused, unexplained] = [0, 0, 0];
  for (const form of forms) {
    for (const trial of trialsOf(form, seed, form.kind === 'table' ? count / STATEMENT_COST : count, skep.typeOf)) {
      const [theirs, ours] = await Promise.all([hive.answer(trial), skep.answer(trial)]);
      let outcome = disagreement(trial, theirs, ours, skep.typeOf);
      if (outcome !== undefined && form.kind === 'scalar' && explanation(outcome) === undefined) {
        outcome = disagreement(trial, await hive.plannedAnswer(trial), ours, skep.typeOf);
      }
      calls++;
      if (outcome === undefined) {
        if (ours.kind === 'error') refused++;
        continue;
      }
      const known = explanation(outcome);
      if (known !== undefined) explained.set(known, (explained.get(known) ?? 0) + 1);
      else {
        unexplained++;
        console.log(describeOutcome(outcome));
      }
    }
  }
  skep.close();
  for (const [name, times] of explained) console.log(`${String(times).padStart(6)}  ${name}`);
  const functions = new Set(forms.map(({ name }) => name)).size;
  console.log(`${calls} calls of ${functions} functions and operators; both refused ${refused}.`);
  console.log(`${unexplained} differences that docs/differences.md does not list.`);
  return unexplained;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, calls: { type: 'string', default: '60' } },
    allowPositionals: true,
  });
  const unknown = positionals.find((name) => !FORMS.some((form) => form.name === name));
  if (unknown !== undefined) throw new Error(`forms.ts has no call of "${unknown}".`);
  const [seed, count] = [Number(values.seed), Number(values.calls)];
  if (!Number.isInteger(seed) || !(count >= 1)) throw new Error('--seed and --calls take whole numbers.');
  const forms = FORMS.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
  await withHive(async () => {
    const session = await HiveSession.open(socketPath);
    try {
      const hive = new HiveSide(session, join(dirname(socketPath), 'answers.jsonl'));
      if ((await compare(forms, seed, count, hive)) > 0) process.exitCode = 1;
    } finally {
      session.close();
    }
  });
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
