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

it('a call that fails on a text in its file shows that text', async () => {
  const show = await withLines([`{"城":${'['.repeat(2000)}`]);
  await expect(show("select get_json_object(a, '$.id') from t")).rejects.toThrow(
    /get_json_object\('\{"城":\[.*1000 deep/s,
  );
});
