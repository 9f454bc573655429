import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { createInterface } from 'node:readline';

/** A value as Hive's CLI prints it, or null for NULL. */
export type Cell = string | null;

export type Answer =
  | { readonly kind: 'rows'; readonly names: string[]; readonly types: string[]; readonly rows: Cell[][] }
  | { readonly kind: 'done' }
  | { readonly kind: 'error'; readonly message: string };

/** A time-out or a fault of the oracle itself. It is thrown, so that it is never taken for Hive's answer. */
type Failure = { readonly kind: 'failure'; readonly message: string };

/** A connection to a running Hive, with settings and tables of its own. Await each answer before asking again. */
export class HiveSession {
  readonly #socket: Socket;
  readonly #replies: AsyncIterator<string>;

  private constructor(socket: Socket) {
    this.#socket = socket;
    this.#replies = createInterface({ input: socket })[Symbol.asyncIterator]();
  }

  static async open(socketPath: string): Promise<HiveSession> {
    const socket = connect(socketPath);
    await once(socket, 'connect');
    return new HiveSession(socket);
  }

  /** Runs one whole statement, given without its semicolon. */
  statement(statement: string): Promise<Answer> {
    return this.#ask({ statement });
  }

  /** Type-checks and evaluates a constant expression without planning a query, which is far cheaper. */
  expression(expression: string): Promise<Answer> {
    return this.#ask({ expression });
  }

  /** Runs a call such as `sum(col1)` in one pass over rows such as `array(struct(1), struct(2))`, with no job. */
  aggregate(call: string, rows: string): Promise<Answer> {
    return this.#ask({ aggregate: call, rows });
  }

  close(): void {
    this.#socket.end();
  }

  async #ask(request: Record<string, string>): Promise<Answer> {
    const line = JSON.stringify(request);
    this.#socket.write(`${line}\n`);
    const reply = await this.#replies.next();
    if (reply.done) throw new Error(`Hive closed the connection on ${line}`);
    const answer: Answer | Failure = JSON.parse(reply.value);
    if (answer.kind === 'failure') throw new Error(`The oracle failed on ${line}: ${answer.message}`);
    return answer;
  }
}
