import { expect, test } from 'vitest';
import { urlEncode } from './index.js';

test('every ASCII character, alone and beside others, is written as a form writes it', () => {
  const ascii = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code));
  for (const text of ['', ...ascii, ascii.join('é'), 'a茶🐝 b🐝']) {
    expect(`=${urlEncode(text)}`).toBe(new URLSearchParams([['', text]]).toString());
  }
});
