import { defineUdf, t } from '@skep/core';
import loadTldts from '#lazy/tldts';

export const registrableDomain = defineUdf({
  name: 'registrable_domain',
  summary: 'The domain that someone registered, from a URL or a host: the public suffix and one more label.',
  details: "It goes by ICANN's part of the Public Suffix List. An IP address, or a suffix alone, gives NULL.",
  args: [t.string.as('url')],
  returns: t.string,
  setup() {
    const { getDomain } = loadTldts();
    return (url) => getDomain(url);
  },
  examples: [
    { args: ['https://shop.example.co.uk/cart'], result: 'example.co.uk' },
    { args: ['www.example.com.cn'], result: 'example.com.cn' },
    { args: ['http://192.0.2.1/'], result: null },
  ],
});
