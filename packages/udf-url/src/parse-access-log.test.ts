import { expect, test } from 'vitest';
import { parseAccessLog } from './parse-access-log.js';

const start = '192.0.2.1 - me [01/Jan/1970:00:00:00 -0030]';

test('the common format has no referer or user agent', () => {
  expect(parseAccessLog(`${start} "-" 400 -`)).toMatchObject({
    remote_user: 'me',
    unix_time: 1800n,
    request: null,
    path: null,
    status: 400,
    bytes: null,
    user_agent: null,
  });
});

test('an escaped quote does not end a field, and further fields are ignored', () => {
  const fields = parseAccessLog(`${start} "GET /\\"a HTTP/1.1" 200 5 "-" "say \\"hi\\"" 0.013`);
  expect(fields).toMatchObject({ path: '/\\"a', user_agent: 'say \\"hi\\"' });
});

test.each(['', `${start} "GET / HTTP/1.1`, `${start.replace('01/Jan', '30/Feb')} "-" 400 0`])(
  '%j gives NULL',
  (line) => {
    expect(parseAccessLog(line)).toBeNull();
  },
);
