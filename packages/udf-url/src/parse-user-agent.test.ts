import { expect, test } from 'vitest';
import { parseUserAgent } from './parse-user-agent.js';

test.each(['', '-'])('%j names nothing', (agent) => {
  expect(Object.values(parseUserAgent(agent))).toEqual([null, null, null, null, null]);
});
