import type { InPlaceReader, Utf8Source } from '@skep/core';
import { OPEN_OBJECT } from '../json/scan.js';
import { Branch } from '../path/branch.js';
import { follow } from '../path/follow.js';
import type { Path } from '../path/path.js';
import { PathReader } from '../path/path-reader.js';
import type { Results } from '../path/path-scanner.js';
import { ANY_JSON, FOUND_PER_SLOT, PLAIN_STRING } from './matcher.js';
import { learnTemplate, type Template } from './template.js';

const MAX_TEMPLATES = 4;

/** Reads some paths from documents that are still UTF-8. One that no template fits is decoded, and read as text. */
export class ByteReader implements InPlaceReader {
  private readonly textReader: PathReader;
  private readonly root: Branch;
  private readonly templates: Template[] = [];
  private matched: Template | undefined;
  private results: Readonly<Results> = [];
  private misses = 0;
  private nextLesson = 1;

  constructor(
    paths: readonly Path[],
    private readonly source: Utf8Source,
  ) {
    this.textReader = new PathReader(paths);
    this.root = Branch.root(paths, OPEN_OBJECT);
  }

  read(start: number, end: number): void {
    const { templates, source } = this;
    for (let i = 0; i < templates.length; i++) {
      this.matched = templates[i];
      if (this.matched.matches(start, end)) return;
    }
    this.matched = undefined;
    const text = source.string(start, end);
    this.results = this.textReader.read(text);
    if (++this.misses === this.nextLesson) this.learn(text);
  }

  result(index: number): string | null {
    const { matched, source } = this;
    if (matched === undefined) return this.results[index];
    const target = matched.targets[index];
    if (target === undefined) return null;
    const { found } = matched;
    const at = target.slot * FOUND_PER_SLOT;
    const kind = found[at + 2];
    if (kind === ANY_JSON || target.steps.length > 0)
      return follow(source.string(found[at], found[at + 1]), target.steps);
    const quotes = kind === PLAIN_STRING ? 1 : 0;
    return source.string(found[at] + quotes, found[at + 1] - quotes);
  }

  /** Each lesson waits for twice the misses of the one before, and only the last place ever changes hands. */
  private learn(text: string): void {
    this.nextLesson *= 2;
    const template = learnTemplate(text, this.root, this.source.view);
    if (template !== undefined) this.templates[Math.min(this.templates.length, MAX_TEMPLATES - 1)] = template;
  }
}
