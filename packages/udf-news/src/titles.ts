import { type AggregateSteps, detach, javaTrim, t } from '@skep/core';

export interface Title {
  readonly title: string;
  count: number;
  /** The first that was seen. */
  readonly url: string;
}

/** In order of first sight. */
export type Titles = Map<string, Title>;

type Names = readonly (string | null)[];
type Steps = AggregateSteps<[title: string, author: string, url: string, trusted: Names], never, Titles, Title[]>;

export const TITLE_ARGUMENTS = [
  t.string.as('title'),
  t.string.as('author'),
  t.string.as('url'),
  t.array(t.string).as('trusted').default(['时光网']),
] as const;

function isTrusted(author: string, trusted: Names): boolean {
  for (const name of trusted) if (name !== null && author.includes(name)) return true;
  return false;
}

function cleanTitle(written: string): string {
  const title = javaTrim(written);
  return title.includes('&') ? title.replaceAll('&middot;', '·').replaceAll('&quot;', '"') : title;
}

/** Every step but the last. */
export const countTitles: Omit<Steps, 'terminate'> = {
  init: () => new Map(),
  iterate(titles, written, author, url, trusted) {
    if (!isTrusted(author, trusted)) return titles;
    const title = cleanTitle(written);
    const known = titles.get(title);
    if (known !== undefined) {
      known.count++;
    } else if (title !== '') {
      // A slice would keep its whole input chunk alive for as long as the group lives.
      const own = detach(title);
      titles.set(own, { title: own, count: 1, url: detach(javaTrim(url)) });
    }
    return titles;
  },
  terminatePartial: (titles) => [...titles.values()],
  merge(titles, partial) {
    for (const { title, count, url } of partial) {
      const known = titles.get(title);
      if (known === undefined) titles.set(title, { title, count, url });
      else known.count += count;
    }
    return titles;
  },
};
