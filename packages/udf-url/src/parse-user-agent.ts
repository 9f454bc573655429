import { defineUdf, t } from '@skep/core';
import loadBowser from '#lazy/bowser';
import { MAX_USER_AGENT_LENGTH, perUserAgent } from './per-user-agent.js';

export const parseUserAgent = defineUdf({
  name: 'parse_user_agent',
  summary: 'The browser, the operating system and the kind of device that a User-Agent header names.',
  details: `A field that cannot be told is NULL. Only the first ${MAX_USER_AGENT_LENGTH} characters are read.`,
  args: [t.string.as('agent')],
  returns: t.struct({
    browser: t.string,
    browser_version: t.string,
    os: t.string,
    os_version: t.string,
    device: t.string,
  }),
  setup() {
    const bowser = loadBowser();
    return perUserAgent((agent) => {
      // Bowser throws for an empty text.
      const { browser, os, platform } = bowser.parse(agent || '-');
      return Object.freeze({
        browser: browser.name || null,
        browser_version: browser.version || null,
        os: os.name || null,
        os_version: os.version || null,
        device: platform.type || null,
      });
    });
  },
  examples: [
    {
      args: ['Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0'],
      result: { browser: 'Firefox', browser_version: '128.0', os: 'Android', os_version: '14', device: 'mobile' },
    },
  ],
});
