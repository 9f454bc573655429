import type { Layout } from './layout.js';
import { learnLayout } from './learn-layout.js';
import type { Path } from './path.js';
import { PathScanner, type Results } from './path-scanner.js';

/** A pattern's backtracking stack grows with the text, so longer documents are left to the scanner. */
const MAX_LAYOUT_TEXT = 1 << 16;
const MAX_LAYOUTS = 6;
/** If this many exact layouts leave rows unmatched, the keys vary, and every other lesson is a loose one. */
const EXACT_LESSONS = 2;
/** Compiling a layout costs as much as scanning hundreds of rows, so each takes twice the misses of the one before. */
const FIRST_LESSON = 8;
const LONGEST_WAIT = 8192;
/** Once misses lead hits by this many, the layouts are not tried for a while. */
const PATIENCE = 256;
const REST = 4096;

/** Reads some paths from one document after another: by the layouts of earlier ones where it can, else by scanning. */
export class PathReader {
  private readonly results: Results;
  private readonly scanner: PathScanner;
  /** The more useful first. */
  private readonly layouts: Layout[] = [];
  private lessons = 0;
  private missesSinceLesson = 0;
  private missesAhead = 0;
  private resting = 0;

  constructor(paths: readonly Path[]) {
    this.results = paths.map(() => null);
    this.scanner = new PathScanner(paths, this.results);
  }

  /** The value of each path. The array is used again for the next document. */
  read(text: string): Readonly<Results> {
    if (this.resting > 0 || text.length > MAX_LAYOUT_TEXT) {
      if (this.resting > 0) this.resting--;
      this.scanner.read(text);
    } else if (!this.readByLayout(text)) {
      this.noteMiss(text, this.scanner.read(text));
    }
    return this.results;
  }

  private readByLayout(text: string): boolean {
    const { layouts } = this;
    for (let i = 0; i < layouts.length; i++) {
      const layout = layouts[i];
      if (!layout.read(text, this.results)) continue;
      if (this.missesAhead > 0) this.missesAhead--;
      if (i > 0) {
        layouts[i] = layouts[i - 1];
        layouts[i - 1] = layout;
      }
      return true;
    }
    return false;
  }

  private noteMiss(text: string, isValid: boolean): void {
    if (++this.missesAhead === PATIENCE) {
      this.missesAhead = 0;
      this.resting = REST;
    }
    if (!isValid || ++this.missesSinceLesson < Math.min(FIRST_LESSON * 2 ** this.lessons, LONGEST_WAIT)) return;
    this.missesSinceLesson = 0;
    const fit = this.lessons >= EXACT_LESSONS && this.lessons % 2 === 0 ? 'loose' : 'exact';
    this.lessons++;
    const layout = learnLayout(text, (opener) => this.scanner.root(opener), fit);
    if (layout !== undefined) this.layouts[Math.min(this.layouts.length, MAX_LAYOUTS - 1)] = layout;
  }
}
