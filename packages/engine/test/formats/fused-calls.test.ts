import { collections } from '@skep/builtins';
import { expect, it } from 'vitest';
import { scratch } from './files.js';
import { openSql } from './sql.js';

const { put } = scratch();

async function withLines(lines) {
  const { show } = await openSql({ builtins: collections });
  await show(
    `create table t (a string, b string); load data local inpath '${put(`${lines.join('\n')}\n`)}' into table t`,
  );
  return show;
}

it('calls on a text in its file give what they give on a copy of it', async () => {
  const documents = (i) => [
    `{"id":${i},"at":{"city":"巴中${i}"},"tags":[${i}]}`,
    `{"id":${i}.50,"at":{"city":"\\u5df4"},"tags":[]}`,
    ['\\N', '', `{"id":${i},"at":{"city":"cut`, `{"at":null,"id":"${i}"}`][i % 4],
  ];
  const rows = Array.from({ length: 60 }, (_, i) => `${documents(i)[i % 3]}\x01${documents(i + 1)[i % 2]}`);
  const show = await withLines(rows);
  const over = (a, b) =>
    show(`select if(get_json_object(${a}, '$.id') > 9, get_json_object(${a}, '$.tags'), 'few'),
      get_json_object(${b}, '$.id'), get_json_object(${a}, '$.at.city'), get_json_object(${b}, '$.at') from t`);
  const inPlace = await over('a', 'b');
  expect(inPlace).toEqual(await over("concat(a, '')", "concat(b, '')"));
  expect(inPlace[12]).toBe('[12]|13|巴中12|{"city":"巴中13"}');
});

it.each([
  "select count(*), count(V) from t where V = '巴中' or V < 'a' or W is null",
  'select sum(cast(V as int)), sum(cast(V as bigint)), max(cast(V as double)), count(cast(V as tinyint)) from t',
  'select V, count(*), min(W), max(W), count(distinct W) from t group by V',
  'select V, W, V = W from t',
  'select V from t order by W desc, V',
  "select case when W > '5' then V else cast(V as int) end, V from t",
  'select v, n from (select V as v from t) l join (select W as w, count(*) as n from t group by W) r on v = w',
  'select v, n from (select V as v, W as w from t) s lateral view explode(array(w, v)) e as n',
])('results that stay in the file serve as strings do: %s', async (query) => {
  const values = [
    ...['0', '7', '-7', '007', '1.50', '999999999', '4294967297', '12345678901234567890123', 'true', 'null', '[1]'],
    ...[
      '""',
      '"7"',
      '" 7"',
      '"7x"',
      '"a"',
      '"\\u0061"',
      '"é"',
      '"\\u00e9"',
      '"巴中"',
      '"巴\\u4e2d"',
      '"😀"',
      '"\\\\N"',
    ],
  ];
  const show = await withLines([
    ...values.flatMap((v) => values.map((w) => `{"v":${v},"w":${w}}`)),
    ...['\\N', '{"v":7}', '{"w":"a","v":"a"}'],
  ]);
  const over = (json) =>
    show(query.replace(/\b[VW]\b/g, (key) => `get_json_object(${json}, '$.${key.toLowerCase()}')`));
  expect(await over('a')).toEqual(await over("concat(a, '')"));
});

it('a call that fails on a text in its file shows that text', async () => {
  const show = await withLines([`{"城":${'['.repeat(2000)}`]);
  await expect(show("select get_json_object(a, '$.id') from t")).rejects.toThrow(
    /get_json_object\('\{"城":\[.*1000 deep/s,
  );
});
