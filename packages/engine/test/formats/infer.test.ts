import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { BIGINT, formatter, INT, STRING, typeName } from '@skep/core';
import { describe, expect, it, vi } from 'vitest';
import { inferTable, parseInferOptions } from '../../src/formats/infer/index.js';
import { columnsOf, read, scratch } from './files.js';

const { put, path, write, failure } = scratch();

async function show(pattern, options = {}) {
  const { columns, files, notices, dispose } = await inferTable(pattern, options);
  const rows = [];
  for (const file of files) {
    const result = await read(file, columns, { splitBytes: Math.max(20, Math.ceil(file.size / 4)) });
    expect(result.misfits).toEqual([]);
    rows.push(...result.rows.map((row) => row.map((value, i) => formatter(columns[i].type)(value)).join('|')));
  }
  dispose();
  const header = columns.map(({ name, type }) => `${name}:${typeName(type)}`).join(' ');
  return { table: [header, ...rows], notices: notices.map((notice) => notice.replace(pattern, 'FILE')) };
}

const table = async (content, options = {}, name?) => (await show(put(content, name), options)).table;

describe('a CSV file with no DDL', () => {
  const CLEAN = 'id,city,price,day\n007,巴中,1234.5,2024-02-09\n12,Köln,,2024-11-30\n';
  const EXPECTED = [
    'id:string city:string price:double day:date',
    '007|巴中|1234.5|2024-02-09',
    '12|Köln|NULL|2024-11-30',
  ];
  const SEMICOLONS = CLEAN.replaceAll(',', ';');

  it.each(
    Object.entries({
      'nothing amiss': CLEAN,
      'a byte order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
      'CR alone': CLEAN.replaceAll('\n', '\r'),
      'no last line break': CLEAN.trim(),
      tabs: CLEAN.replaceAll(',', '\t'),
      'semicolons and decimal commas': SEMICOLONS.replace('1234.5', '1.234,5'),
      "Excel's separator line": `sep=;\n${SEMICOLONS}`,
      'a thousands separator': CLEAN.replace('1234.5', '"1,234.5"'),
      'quotes around everything': CLEAN.replace(/.+/g, (line) => `"${line.replaceAll(',', '","')}"`),
      'blank rows': `\n${CLEAN.replaceAll('\n', '\n,,,\n\n')}`,
      'a title': `Sales, by city\n\n${CLEAN}`,
      'a padded title': `"Sales ""2024""",,,\n,,,\n${CLEAN}`,
      'a comment': `# a, b, c, d, e, f\n${CLEAN}`,
      'spaces after commas': CLEAN.replaceAll(',', ', '),
      'a separator that ends each line': CLEAN.replaceAll('\n', ',\n'),
      'capitals in the header': CLEAN.replace('id,city', 'ID, City '),
      'dates with slashes': CLEAN.replace('2024-02-09', '2024/2/9'),
      gzip: gzipSync(CLEAN),
    }),
  )('reads the same with %s', async (_, content) => {
    expect(await table(content)).toEqual(EXPECTED);
  });

  it.each([
    ['1 -2147483648', 'int'],
    ['1 2147483647 1700000000', 'int'],
    ['1 2147483648', 'bigint'],
    ['9007199254740993 -9223372036854775808', 'bigint'],
    ['9007199254740993 -9223372036854775809', 'decimal(19,0)'],
    ['-10.000000000000002 0.10000000000000000001', 'decimal(22,20)'],
    ['1 9223372036854775807', 'bigint'],
    ['1 9223372036854775808', 'decimal(19,0)'],
    ['1 0.5 1e-7 0.30000000000000004 NaN', 'double'],
    ['9007199254740993 0.5', 'decimal(17,1)'],
    ['0.5 9007199254740993', 'decimal(17,1)'],
    ['1 1.0e999', 'string'],
    [`1 ${'9'.repeat(39)}`, 'string'],
    ['1 01', 'string'],
    ['1 +44', 'string'],
    ['1 12e3', 'string'],
    ['true FALSE', 'boolean'],
    ['2024-02-29 2023-02-29', 'string'],
    ['2024-02-29T01:02:03.5', 'timestamp'],
    ['2024-02-29T01:02:03+08:00', 'string'],
  ])('takes %s for %s', async (values, type) => {
    expect((await table(`v\n${values.replaceAll(' ', '\n')}`, { header: true }))[0]).toBe(`v:${type}`);
  });

  it('widens for a late row, and says why a column is a string', async () => {
    const { table, notices } = await show(put(`a,b\n${'1,2\n'.repeat(60_000)}1.5,n/a\n`));
    expect([table[0], table.at(-1), table.length]).toEqual(['a:double b:string', '1.5|n/a', 60_002]);
    expect(notices).toEqual([
      'FILE: column b is a string because line 60002 has "n/a". If that stands for a missing value, name it with null=TEXT.',
    ]);
  });

  it.each([
    ['a,b\nNA,x\n1,y\n2,z\n', 'column a is a string because line 2 has "NA"'],
    ['a,b\n01/02/2024,x\n', 'give its pattern to unix_timestamp'],
    ['a;b\n1,234;x\n', 'set decimal=point or decimal=comma'],
    ['a,b\nx,1\nTotal,1\n', 'line 3 looks like a row of totals'],
    ['Report\na,b\nx,1\n', 'took line 2 for the header, and skipped "Report" above it'],
    ['x,1\ny,2\n', 'took line 1 for data'],
    ['a,b\n1,x\n(4.5),y\n', 'To make it a number'],
    ['a,b\n1,x\na,b\n', 'If that line repeats the header'],
  ])('tells of its choice in %j', async (content, notice) => {
    expect((await show(put(content))).notices).toEqual([expect.stringContaining(notice)]);
  });

  it.each([
    ['name,city,\nann,rome,x\nbob,oslo,y\n', 'name:string city:string _c2:string'],
    ['1,rome,\n2,oslo,x\n', '_c0:int _c1:string _c2:string'],
  ])('takes no row for a title because its last cell is empty: %j', async (content, header) => {
    const [names, ...rows] = await table(content);
    expect([names, rows.length]).toEqual([header, 2]);
  });

  it('gives every column a name of its own', async () => {
    expect((await table(',A,a,a_2,"x\ny"\n1,2,3,4,5\n'))[0]).toBe('_c0:int a:int a_3:int a_2:int x y:int');
  });

  it.each([
    ['a,b\n"x\r\ny",""\n,"q""r"\n', ['x\r\ny|', 'NULL|q"r']],
    ['a,b\n"x \\"y\\"",C:\\tmp\n', ['x "y"|C:\\tmp']],
    ['a\tb\n"Hi" she said\t5"\n', ['"Hi" she said|5"']],
  ])('follows the quoting of %j', async (content, rows) => {
    expect((await table(content)).slice(1)).toEqual(rows);
  });

  it.each([
    ['a,b,c\n1,2,3\n4,5\n', 'FILE line 3: expected 3 fields, found 2.'],
    ['a,b\n1,2\n3,4\n5,6,7\n', 'FILE line 4: expected 2 fields, found 3.'],
    ['a,b\n1,"x\n2,y\n', 'FILE line 2: a quote is never closed.'],
    ['a,b;c\n1,2;3\n', 'FILE could be separated by "," or ";".'],
    ['land,2020,2021\nx,1,2\n', 'FILE line 1 could be a header or data.'],
    [Buffer.from('a\n\xb0\xcd', 'latin1'), "FILE line 2 is not valid UTF-8. Give the file's encoding with an option"],
    ['name\nSmith, J\nDoe, K\n', 'FILE line 2: expected 1 fields, found 2.'],
    [Buffer.from('a,b\n1,2\n', 'utf16le'), 'If it is UTF-16, say so'],
    ['PK\x03\x04', 'FILE is a spreadsheet or a zip archive'],
    ['\n', 'FILE is empty'],
  ])('names the cause in %j', async (content, message) => {
    expect(await failure(table(content))).toContain(message);
  });

  it('takes options as they are typed', async () => {
    const typed = {
      encoding: 'GBK',
      skip: '1',
      footer: '1',
      header: 'false',
      delimiter: 'space',
      decimal: 'comma',
      null: 'NA',
    };
    const content = Buffer.from('title\n\xb0\xcd 1,234\nNA NA\nend of file\n', 'latin1');
    expect(await table(content, parseInferOptions(Object.entries(typed)))).toEqual([
      '_c0:string _c1:double',
      '巴|1.234',
      'NULL|NULL',
    ]);
    expect(() => parseInferOptions([['encodng', 'GBK']])).toThrow('Unknown option "encodng". Did you mean encoding?');
    expect(() => parseInferOptions([['skip', '-1']])).toThrow('The option skip takes a whole number, not "-1".');
  });
});

describe('JSON with no DDL', () => {
  const RECORDS = [
    '{"Id":9007199254740993,"tags":["a"],"o":{"x":1},"mixed":1}',
    '{"o":{"x":0.5,"Y":"]}"},"mixed":[1],"id":null,"late":true}',
  ];
  const EXPECTED = [
    'id:bigint tags:array<string> o:struct<x:double,y:string> mixed:string id_2:string late:boolean',
    '9007199254740993|["a"]|{"x":1.0,"y":null}|1|NULL|NULL',
    'NULL|NULL|{"x":0.5,"y":"]}"}|[1]|NULL|true',
  ];

  it.each(
    Object.entries({
      lines: `\ufeff${RECORDS.join('\r\n\r\n')}`,
      'an array': `\ufeff[${RECORDS.join()}]`,
      'an indented array in gzip': gzipSync(`[\r\n${RECORDS.join().replaceAll(',', ',\r\n  ')}\r\n]`),
      'objects over several lines': RECORDS.join('\n').replaceAll(',', ',\n'),
    }),
  )('is read from %s', async (_, content) => {
    expect(await table(content)).toEqual(EXPECTED);
  });

  it('takes objects whose keys keep changing for maps', async () => {
    const lines = Array.from({ length: 600 }, (_, i) => `{"by":{"k${i}":${i}}}`);
    expect((await table(lines.join('\n'))).slice(0, 2)).toEqual(['by:map<string,string>', '{"k0":"0"}']);
  });

  it.each([
    ['{"a":1}\n{"a":}\n', 'FILE line 2: expected a value, found "}".'],
    ['[{"a":1},\n{"a":\n}]', 'FILE, in the object at line 2: expected a value, found "}".'],
    ['[{"a":1},\n{"a":2}', 'FILE line 2: the array is never closed. The file may be truncated.'],
    ['[{"a":1},\n5]', 'FILE line 2: expected an object, found "5". Each row must be a JSON object.'],
  ])('names the fault in %j', async (content, message) => {
    expect(await failure(table(content))).toBe(message);
  });

  it('tells of numbers that are strings because of other values', async () => {
    expect((await show(put('{"a":"n/a","b":"1","c":1}\n{"a":2}'))).notices).toEqual([
      'FILE: "a" is a string because only some of its values are numbers.',
    ]);
  });

  it('refuses an option that it would ignore', async () => {
    expect(await failure(table('{"a":1}', { header: true }))).toBe(
      'FILE is JSON, for which the option header has no meaning.',
    );
  });
});

describe('sources', () => {
  it("are a folder or a glob, without Hadoop's own files, with types that fit them all", async () => {
    mkdirSync(path('many'));
    const files = { 'a.csv': 'n,s\n1,x\n', 'b.csv': 'n;s\n2.5;y\n', 'c.csv': '', _SUCCESS: 'no', '.a.csv.crc': 'no' };
    for (const [name, content] of Object.entries(files)) put(content, `many/${name}`);
    for (const pattern of ['many', 'many/*'])
      expect((await show(path(pattern))).table).toEqual(['n:double s:string', '1.0|x', '2.5|y']);
    put('s,n\nz,3\n', 'many/d.csv');
    expect(await failure(show(path('many')))).toBe(
      'FILE has the columns s, n, but FILE has n, s. Make them two tables.',
    );
    expect(await failure(show(path('many/*.tsv')))).toMatch(/^No file matches/);
  });

  it('are each found once, in a folder whose name looks like a glob', async () => {
    for (const folder of ['day', '_temporary']) {
      mkdirSync(path(`a (copy) [1]/${folder}`), { recursive: true });
      put('n\n1\n', `a (copy) [1]/${folder}/part.csv`);
    }
    for (const pattern of ['*/*.csv', '**', 'd*'])
      expect((await show(path(`a (copy) [1]/${pattern}`))).table).toEqual(['n:int', '1']);
  });

  it('include stdin, which is called so and is not kept', async () => {
    const stdin = (text) => vi.spyOn(process, 'stdin', 'get').mockReturnValueOnce(Readable.from([text]) as never);
    stdin('a\n1\n');
    const { files, dispose } = await inferTable('-');
    expect(readFileSync(files[0].path, 'utf8')).toBe('a\n1\n');
    dispose();
    expect(existsSync(files[0].path)).toBe(false);
    stdin('a,b\n1,2\n3\n');
    expect(await failure(show('-'))).toMatch(/^stdin line 3: expected 2 fields/);
  });

  it('include Parquet, packed or not, whose columns grew over time', async () => {
    const bytes = async (types, row) => readFileSync((await write({ kind: 'parquet' }, columnsOf(types), [row])).path);
    put(await bytes({ N: INT }, [1]), 'grown1');
    put(gzipSync(await bytes({ s: STRING, n: BIGINT }, ['x', 2n ** 60n])), 'grown2');
    expect((await show(path('grown*'))).table).toEqual(['n:bigint s:string', '1|NULL', '1152921504606846976|x']);
  });
});

it('names the right line of a long CSV file whose records span lines', async () => {
  const content = `a,b\n${`1,"${'some words\n'.repeat(7)}"\n`.repeat(1000)}n/a,y\n${'3,z\n'.repeat(50_000)}`;
  expect((await show(put(content))).notices).toEqual([expect.stringContaining('line 8002 has "n/a"')]);
});
