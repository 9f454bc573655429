import type { InPlaceReader, Utf8Source } from '@skep/core';
import { OPEN_OBJECT } from '../json/scan.js';
import { Branch } from '../path/branch.js';
import { follow } from '../path/follow.js';
import type { Path } from '../path/path.js';
import { PathReader } from '../path/path-reader.js';
import type { Results } from '../path/path-scanner.js';
import { learnTemplate, type Template } from './template.js';
import { Walker } from './walker.js';

const MAX_TEMPLATES = 4;

/** Reads some paths from documents that are still UTF-8. One that is unusual or invalid is decoded, and read as text. */
export class ByteReader implements InPlaceReader {
  readonly spans: Int32Array;
  private readonly textReader: PathReader;
  private readonly root: Branch;
  private readonly walker: Walker;
  private readonly templates: Template[] = [];
  private matched: Template | undefined;
  private results: Readonly<Results> = [];
  private misses = 0;
  private nextLesson = 1;

  constructor(
    paths: readonly Path[],
    private readonly source: Utf8Source,
  ) {
    this.spans = new Int32Array(paths.length * 2);
    this.textReader = new PathReader(paths);
    this.root = Branch.root(paths, OPEN_OBJECT);
    this.walker = new Walker(this.root, source.view, this.spans);
  }

  read(start: number, end: number): void {
    const { templates, source } = this;
    for (let i = 0; i < templates.length; i++) {
      this.matched = templates[i];
      if (this.matched.matches(start, end)) return;
    }
    if (++this.misses === this.nextLesson) this.learn(source.string(start, end));
    this.matched = this.walker;
    if (this.walker.matches(start, end)) return;
    this.matched = undefined;
    for (let i = 0; i < this.spans.length; i += 2) this.spans[i] = -1;
    this.results = this.textReader.read(source.string(start, end));
  }

  result(index: number): string | null {
    const { matched, source, spans } = this;
    if (matched === undefined) return this.results[index];
    const steps = matched.stepsLeft[index];
    return steps === undefined ? null : follow(source.string(~spans[index * 2], spans[index * 2 + 1]), steps);
  }

  /** Each lesson waits for twice the misses of the one before, and only the last place ever changes hands. */
  private learn(text: string): void {
    this.nextLesson *= 2;
    const template = learnTemplate(text, this.root, this.source.view, this.spans);
    if (template !== undefined) this.templates[Math.min(this.templates.length, MAX_TEMPLATES - 1)] = template;
  }
}
