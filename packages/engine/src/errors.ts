/** A script as its author wrote it, before variables are substituted. */
export interface Source {
  /** A file's path, or a label such as `-e`. */
  readonly name: string;
  readonly text: string;
}

/** A stretch of a script, as offsets into its text. */
export interface Span {
  readonly source: Source;
  readonly start: number;
  readonly end: number;
}

/** A fault in the user's script, data or function, as opposed to a bug in skep. Its message is meant to be shown. */
export class SkepError extends Error {
  override readonly name = 'SkepError';
  /** Where in the script. The session fills in the statement's span when nothing more exact is known. */
  at: Span | undefined;

  constructor(message: string, at?: Span, options?: ErrorOptions) {
    super(message, options);
    this.at = at;
  }

  /** Counted from 1. */
  get line(): number | undefined {
    return this.at && linesBefore(this.at).length;
  }

  /** In characters, counted from 1. */
  get column(): number | undefined {
    return this.at && [...(linesBefore(this.at).at(-1) ?? '')].length + 1;
  }
}

function linesBefore({ source, start }: Span): string[] {
  return source.text.slice(0, start).split(/\r\n?|\n/);
}
