import { compileTimePattern, defineUdf, Timestamp, t } from '@skep/core';

const QUOTED = '"([^"\\\\]*(?:\\\\.[^"\\\\]*)*)"';
const LINE = `^(\\S+) \\S+ (\\S+) \\[(\\S+) ([+-]\\d\\d)(\\d\\d)\\] ${QUOTED} (\\d{3}|-) (\\d{1,18}|-)(?: ${QUOTED} ${QUOTED})?(?:\\s|$)`;
const REQUEST = /^(\S+) (\S+) (\S+)$/;

/** A log writes `-` for what it does not know. */
function known(field: string | undefined): string | null {
  return field === undefined || field === '-' ? null : field;
}

function offsetSeconds(hours: string, minutes: string): number {
  return Number(hours) * 3600 + Number(minutes) * (hours.startsWith('-') ? -60 : 60);
}

export const parseAccessLog = defineUdf({
  name: 'parse_access_log',
  summary: 'The fields of a line in the combined or common log format of Apache and nginx; NULL for any other line.',
  details:
    '`time_local` is the time as it was logged, and `unix_time` has its offset applied. A `-` becomes NULL, ' +
    "the server's backslash escapes are kept, and any further fields are ignored.",
  args: [t.string.as('line')],
  returns: t.struct({
    remote_addr: t.string,
    remote_user: t.string,
    time_local: t.timestamp,
    unix_time: t.bigint,
    request: t.string,
    method: t.string,
    path: t.string,
    protocol: t.string,
    status: t.int,
    bytes: t.bigint,
    referer: t.string,
    user_agent: t.string,
  }),
  setup() {
    const form = new RegExp(LINE);
    const { parse } = compileTimePattern('dd/MMM/uuuu:HH:mm:ss', { resolverStyle: 'strict' });
    return (line) => {
      const fields = form.exec(line);
      const time = fields && parse(fields[3]);
      if (fields === null || time === null) return null;
      const request = REQUEST.exec(fields[6]);
      return {
        remote_addr: known(fields[1]),
        remote_user: known(fields[2]),
        time_local: time,
        unix_time: BigInt(time.seconds - offsetSeconds(fields[4], fields[5])),
        request: known(fields[6]),
        method: known(request?.[1]),
        path: known(request?.[2]),
        protocol: known(request?.[3]),
        status: fields[7] === '-' ? null : Number(fields[7]),
        bytes: fields[8] === '-' ? null : BigInt(fields[8]),
        referer: known(fields[9]),
        user_agent: known(fields[10]),
      };
    };
  },
  examples: [
    {
      args: ['192.0.2.1 - - [16/May/2024:21:45:30 +0800] "GET /shop?id=5 HTTP/1.1" 200 512 "-" "curl/8.5.0"'],
      result: {
        remote_addr: '192.0.2.1',
        remote_user: null,
        time_local: Timestamp.of('2024-05-16 21:45:30'),
        unix_time: 1_715_867_130n,
        request: 'GET /shop?id=5 HTTP/1.1',
        method: 'GET',
        path: '/shop?id=5',
        protocol: 'HTTP/1.1',
        status: 200,
        bytes: 512n,
        referer: null,
        user_agent: 'curl/8.5.0',
      },
    },
  ],
});
