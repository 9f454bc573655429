import { defineUdf, t } from '@skep/core';
import loadIsbot from '#lazy/isbot';
import { MAX_USER_AGENT_LENGTH, perUserAgent } from './per-user-agent.js';

export const isBot = defineUdf({
  name: 'is_bot',
  summary: 'Whether a User-Agent header is that of a crawler or another program.',
  details: `A program that poses as a browser is not found out. Only the first ${MAX_USER_AGENT_LENGTH} characters are read.`,
  args: [t.string.as('agent')],
  returns: t.boolean,
  setup: () => perUserAgent(loadIsbot().isbot),
  examples: [
    { args: ['curl/8.5.0'], result: true },
    { args: ['Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0'], result: false },
  ],
});
