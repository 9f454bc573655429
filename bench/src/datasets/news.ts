import { tabSeparated } from './text.js';
import { CHINESE, day, ENGLISH, phrase } from './words.js';

const AUTHORS = ['时光网', '时光网编辑部', '来源：时光网', '城市晚报', '影迷周刊', 'Wire desk', null];

/** The same story always has the same title, though not always the same spaces around it. */
function title(story: number): string {
  const word = (place: number): string => CHINESE[Math.floor(story / CHINESE.length ** place) % CHINESE.length];
  const name = story % 5 === 0 ? `&quot;${word(0)}&middot;${word(1)}&quot;` : `《${word(0)}${word(1)}》`;
  return `${name}${word(2)}最新消息`;
}

export const news = tabSeparated(
  'news',
  {
    id: 'bigint',
    published: 'string',
    channel: 'string',
    title: 'string',
    author: 'string',
    url: 'string',
    body: 'string',
  },
  (random, index) => [
    index,
    day(random),
    ENGLISH[random.skewed(ENGLISH.length)],
    random.chance(0.01) ? null : title(random.skewed(3000)) + (random.chance(0.1) ? ' ' : ''),
    random.pick(AUTHORS),
    `https://news.example.com/${index}.html`,
    phrase(random, CHINESE, 5 + random.below(20)),
  ],
);

/** Nearly every byte is Chinese, the keys too. */
export const reviews = tabSeparated('reviews', { topic: 'string', headline: 'string', body: 'string' }, (random) => [
  phrase(random, CHINESE, 2),
  phrase(random, CHINESE, 4),
  `${phrase(random, CHINESE, 5 + random.below(30))}，${phrase(random, CHINESE, 10)}。`,
]);
