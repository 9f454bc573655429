import type { Random } from '../random.js';

export const CHINESE = (
  '今天 天气 电影 上映 导演 观众 票房 城市 地铁 周末 朋友 晚饭 咖啡 音乐 比赛 冠军 学校 考试 假期 旅行 ' +
  '照片 手机 发布 价格 市场 增长 春天 下雨 图书馆 博物馆 新闻 故事 喜欢 推荐 终于 已经 非常 我们 一起 开始'
).split(' ');

export const ENGLISH = (
  'river market signal garden winter coffee ticket engine paper travel window silver morning camera bridge ' +
  'forest letter music orange planet quiet rocket summer table valley yellow anchor basket candle desert'
).split(' ');

export const CITIES = '北京 上海 广州 深圳 成都 杭州 武汉 西安 南京 重庆 Singapore London Berlin Toronto'.split(' ');

export function phrase(random: Random, words: readonly string[], count: number, separator = ''): string {
  let text = random.pick(words);
  for (let i = 1; i < count; i++) text += separator + random.pick(words);
  return text;
}

export function twoDigits(value: number): string {
  return value < 10 ? `0${value}` : String(value);
}

export function day(random: Random): string {
  return `2024-${twoDigits(1 + random.below(12))}-${twoDigits(1 + random.below(28))}`;
}

export function clock(random: Random): string {
  return `${twoDigits(random.below(24))}:${twoDigits(random.below(60))}:${twoDigits(random.below(60))}`;
}

export function price(random: Random): number {
  return (1 + random.below(99_999)) / 100;
}
