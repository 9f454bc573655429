// Each format as a script declares it.

import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { scratch } from './files.js';
import { openSql } from './sql.js';

const { path, put, failure } = scratch();
const HIVE = 'org.apache.hadoop.hive';
const GBK = Buffer.from('b0cdd6d07c817c0a', 'hex');
let folders = 0;

function folderOf(files: Record<string, string | Uint8Array>): string {
  const name = `folder${folders++}`;
  mkdirSync(path(name));
  for (const [file, content] of Object.entries(files)) put(content, `${name}/${file}`);
  return path(name);
}

const by = (delimiter) => `row format delimited fields terminated by '${delimiter}'`;
const serde = (name, properties) => `row format serde '${HIVE}.serde2.${name}' with serdeproperties (${properties})`;

async function selectAll(definition, files, properties = "'a'='b'") {
  const { show, notices } = await openSql();
  const location = folderOf(files);
  const rows = await show(
    `create external table t ${definition} location '${location}' tblproperties (${properties}); select * from t`,
  );
  return { rows, notices: notices.map((notice) => notice.replace(`${location}/`, '')) };
}

describe('an external table', () => {
  // The rows are those that Hive 4.1.0 gives.
  it.each([
    [
      `(b array<string>, m map<string,int>) ${by(',')} collection items terminated by '|' map keys terminated by ':'`,
      'a|b,k:1|j:2|k:3\n,\n\n',
      ['["a","b"]|{"k":1,"j":2}', '[]|{}', '[]|NULL'],
    ],
    [`(a string, b string) ${by(',')} escaped by '\\\\' null defined as ''`, 'a\\,b,x\n,\\N\n', ['a,b|x', 'NULL|N']],
    [
      `(a string, b string) ${serde('lazy.LazySimpleSerDe', "'field.delim'='|', 'serialization.encoding'='GBK'")}`,
      GBK,
      ['巴中|亅'],
    ],
    [`(a string, b string) ${serde('MultiDelimitSerDe', "'field.delim'='||'")}`, 'a||b\n|||\n', ['a|b', '||']],
    [`(a string, b string) ${serde('MultiDelimitSerDe', "'field.delim'='，'")}`, '甲，乙\n', ['甲|乙']],
    [
      `(a string, b int) ${serde('lazy.LazySimpleSerDe', "'field.delim'=','")} stored as inputformat 'org.apache.hadoop.mapred.TextInputFormat' outputformat '${HIVE}.ql.io.HiveIgnoreKeyTextOutputFormat'`,
      '\ufeffa,1\r\nb,2\rc,3',
      ['a|1', 'b|2', 'c|3'],
    ],
    [
      `(a string, b string) ${serde('OpenCSVSerde', "'separatorChar'=','")}`,
      '"a,b","x""y"\n4\n',
      ['a,b|x"y', '4|NULL'],
    ],
    ['(id bigint, z string) stored as jsonfile', '{"ID":9007199254740993,"z":{"k": 1}}', ['9007199254740993|{"k":1}']],
    [`(a string, b int) ${serde('RegexSerDe', "'input.regex'='(\\\\S+) (\\\\S+)'")}`, 'a 1\n', ['a|1']],
    [
      `(t timestamp) ${serde('lazy.LazySimpleSerDe', "'timestamp.formats'='yyyy/MM/dd HH:mm,millis'")}`,
      '2024/01/02 03:04\n1700000000123\n',
      ['2024-01-02 03:04:00', '2023-11-14 22:13:20.123'],
    ],
  ])('reads %s', async (definition, content, rows) => {
    expect(await selectAll(definition, { data: content })).toEqual({ rows, notices: [] });
  });

  it.each([
    ['||', 'a||b||c', 'a||b', 'only the first character of "||" separates fields'],
    ['，', 'a，b，c', 'a|b|c', 'Hive would not find the delimiter "，"'],
  ])('tells what Hive makes of the delimiter %s', async (delimiter, data, row, notice) => {
    expect(await selectAll(`(a string, b string, c string) ${by(delimiter)}`, { data })).toEqual({
      rows: [row],
      notices: [expect.stringContaining(notice)],
    });
  });

  it("drops each file's header and footer, and Hadoop's own files", async () => {
    const files = {
      a: 'h\n1\nf\n',
      'b.gz': gzipSync('h\r\n2\r\nf\r\n'),
      c: '',
      _SUCCESS: 'x\ny\nz',
      '.a.crc': 'x\ny\nz',
    };
    const properties = "'skip.header.line.count'='1', 'skip.footer.line.count'='1'";
    expect(await selectAll('(n int)', files, properties)).toEqual({ rows: ['1', '2'], notices: [] });
  });

  it('counts the values that do not fit, in one notice', async () => {
    expect((await selectAll('(n int)', { a: '1\nx\n', b: 'y\n' })).notices).toEqual([
      '2 values were read as NULL. The first: a line 2: "x" does not fit column n (int)',
    ]);
  });

  it.each([
    ['(s string)', { 'a.gz': gzipSync('abc\n'.repeat(1000)).subarray(0, -6) }, 'FILE is a truncated or damaged gzip'],
    ['(s string)', { a: GBK }, "FILE line 1 is not valid UTF-8. Give the file's encoding with a table property"],
    ['(s string)', { 'a.bz2': 'BZh' }, 'FILE is compressed as .bz2'],
    ['(s string)', { a: 'PAR1\x15\x04\x15' }, 'FILE is a Parquet file'],
    ['(s string)', { a: 'ORC\x0a\x06\x12\x04\x08\x02\x50\x00' }, 'FILE is an ORC file'],
    ['(s string) stored as orc', { a: 'ORC' }, 'stored as ORC, which skep cannot read'],
    ['(s string) stored as parquet', { a: 'some text\n' }, 'FILE is not a Parquet file'],
  ])('names the cause when %s cannot be read', async (definition, files, message) => {
    expect(await failure(selectAll(definition, files))).toContain(message);
  });

  it('is written in its encoding', async () => {
    const { show } = await openSql();
    const folder = folderOf({});
    await show(`create external table t (a string, b string) ${by('|')} location '${folder}'
      tblproperties ('serialization.encoding'='GBK'); insert into t values ('巴中', '亅')`);
    const written = readdirSync(folder).filter((name) => !/^[._]/.test(name));
    expect(written.map((name) => readFileSync(`${folder}/${name}`))).toEqual([GBK]);
  });
});

describe('LOAD DATA', () => {
  it.each([
    [by('\\t'), 'a;b\n1;2\n', 1],
    ['', 'a,b\n', 1],
    [serde('OpenCSVSerde', "'quoteChar'='\"'"), 'a;b\n', 1],
    [by(','), 'title\na,b\n', 0],
    [by(','), '', 0],
  ])('tells of a file that lacks the delimiter: %s, %j', async (layout, content, count) => {
    const { show, notices } = await openSql();
    await show(`create table t (a string, b string) ${layout}; load data local inpath '${put(content)}' into table t`);
    expect(notices).toEqual(Array(count).fill(expect.stringContaining('so all columns but the first will be NULL')));
  });
});
