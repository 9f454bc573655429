type Send = (message: string) => void;

/** A function that words a notice differently for each row must not flood the screen, or memory. */
const MOST_PER_STATEMENT = 20;

function onceEach(onNotice: Send): Send {
  const sent = new Set<string>();
  return (message) => {
    if (sent.size > MOST_PER_STATEMENT || sent.has(message)) return;
    sent.add(message);
    onNotice(sent.size > MOST_PER_STATEMENT ? 'This statement has more notices, which are not shown.' : message);
  };
}

/** Passes each notice on once a statement. */
export class Notices {
  private current: Send;

  constructor(private readonly onNotice: Send) {
    this.current = onceEach(onNotice);
  }

  /** On behalf of the statement that is running. */
  readonly send: Send = (message) => this.current(message);

  /** The result stays with this statement, whose rows may be read after others have begun. */
  beginStatement(): Send {
    this.current = onceEach(this.onNotice);
    return this.current;
  }
}
