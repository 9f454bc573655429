// JSON documents, one a line.

import type { Random } from '../random.js';
import { wholeLines } from './text.js';
import { CHINESE, CITIES, clock, day, ENGLISH, phrase } from './words.js';

const ESCAPED = ['\n', ' "quoted" ', ' C:\\temp ', '\t', ' 😀 '];
const LANGUAGES = ['zh', 'zh', 'zh', 'en', 'ja'];

function post(random: Random, index: number): Record<string, unknown> {
  const middle = random.chance(0.15) ? random.pick(ESCAPED) : '，';
  return {
    id: `p${4_000_000_000 + index}`,
    user: `u${random.skewed(2_000_000)}`,
    created: `${day(random)} ${clock(random)}`,
    text: phrase(random, CHINESE, 3 + random.below(16)) + middle + phrase(random, ENGLISH, 1 + random.below(6), ' '),
    city: random.chance(0.03) ? null : CITIES[random.skewed(CITIES.length)],
    lang: random.pick(LANGUAGES),
    likes: random.skewed(100_000),
    shares: random.skewed(500),
    verified: random.chance(0.1),
  };
}

export const posts = wholeLines('posts', (random, index) => JSON.stringify(post(random, index)));

/** Keys come in any order; some are missing, and some are extra. */
export const variedPosts = wholeLines('varied_posts', (random, index) => {
  const entries = Object.entries(post(random, index)).filter(() => random.chance(0.9));
  for (let extra = random.below(3); extra > 0; extra--) entries.push([random.pick(ENGLISH), random.below(1000)]);
  const shuffled: Record<string, unknown> = {};
  while (entries.length > 0) {
    const [[key, value]] = entries.splice(random.below(entries.length), 1);
    shuffled[key] = value;
  }
  return JSON.stringify(shuffled);
});

export const nestedPosts = wholeLines('nested_posts', (random, index) => {
  const { user, city, verified, likes, shares, ...rest } = post(random, index);
  const media = Array.from({ length: random.below(4) }, () => ({
    kind: random.pick(['photo', 'video']),
    size: [random.below(4000), random.below(3000)],
  }));
  return JSON.stringify({ ...rest, author: { user, verified, place: { city } }, media, counts: { likes, shares } });
});
