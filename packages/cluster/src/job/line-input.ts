const LF = 10;
const READ_BYTES = 64 * 1024;

/** Puts some bytes at the start of `target`, and gives their count, which is 0 only at the end. */
export type Read = (target: Buffer) => number;

/** A task's input, whose first line can be looked at before the rest is read. */
export class LineInput {
  private held: Buffer = Buffer.alloc(0);

  constructor(private readonly source: Read) {}

  /** The next line, which stays to be read. Undefined at the end. */
  peek(): string | undefined {
    for (let from = 0; ; ) {
      const end = this.held.indexOf(LF, from);
      if (end >= 0) return this.held.toString('utf8', 0, end);
      from = this.held.length;
      const more = Buffer.allocUnsafe(Math.max(READ_BYTES, from));
      const count = this.fill(more, 0);
      if (count === 0) return undefined;
      this.held = Buffer.concat([this.held, more.subarray(0, count)]);
    }
  }

  /** What `peek` has read ahead, which is the same on a retry. */
  get ahead(): Buffer {
    return this.held;
  }

  *lines(): Generator<string> {
    for (let line = this.peek(); line !== undefined; line = this.peek()) {
      this.held = this.held.subarray(this.held.indexOf(LF) + 1);
      yield line;
    }
  }

  read(target: Buffer): number {
    const count = this.held.copy(target);
    this.held = this.held.subarray(count);
    return this.fill(target, count);
  }

  /** The cluster takes a closed pipe for a failure, and then reports that in place of our own. */
  drain(): void {
    for (const scrap = Buffer.allocUnsafe(READ_BYTES); this.source(scrap) > 0; );
  }

  /** Filling it makes the chunks the same on a retry, however the pipe cuts them. */
  private fill(target: Buffer, from: number): number {
    let filled = from;
    for (let count = 1; count > 0 && filled < target.length; filled += count)
      count = this.source(target.subarray(filled));
    return filled;
  }
}
