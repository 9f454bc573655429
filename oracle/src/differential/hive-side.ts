import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Answer, HiveSession } from '../hive-client.js';
import { describeTrial, rowsLiteral, type Trial } from './trials.js';

/** Asks Hive, and keeps its answers in a file so that a later run need not ask again. */
export class HiveSide {
  readonly #answers: Map<string, Answer>;

  constructor(
    private readonly session: HiveSession,
    private readonly path: string,
  ) {
    const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : [];
    this.#answers = new Map(lines.map((line) => JSON.parse(line)));
  }

  /** By the cheapest way that there is. */
  answer(trial: Trial): Promise<Answer> {
    return this.#remembered(describeTrial(trial), () => this.#ask(trial));
  }

  /** By a whole statement, whose planner may rewrite the call. Where the two disagree, this is what users get. */
  plannedAnswer(trial: Trial): Promise<Answer> {
    const from = trial.rows.length === 0 ? '' : ` FROM (SELECT inline(${rowsLiteral(trial)})) given`;
    const sql = `SELECT ${trial.call}${from}`;
    return this.#remembered(sql, () => this.session.statement(sql));
  }

  async #remembered(question: string, ask: () => Promise<Answer>): Promise<Answer> {
    const kept = this.#answers.get(question);
    if (kept !== undefined) return kept;
    const answer = await ask();
    appendFileSync(this.path, `${JSON.stringify([question, answer])}\n`);
    return answer;
  }

  #ask(trial: Trial): Promise<Answer> {
    const { form, call, rows } = trial;
    if (form.kind === 'table') return this.session.statement(`SELECT ${call}`);
    if (rows.length === 0) return this.session.expression(call);
    // Only an aggregate is given rows, and this one hands back the scalar's value whatever its type.
    return this.session.aggregate(form.kind === 'scalar' ? `first_value(${call})` : call, rowsLiteral(trial));
  }
}
