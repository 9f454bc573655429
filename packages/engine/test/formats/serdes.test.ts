import { readFileSync } from 'node:fs';
import {
  arrayType,
  BIGINT,
  BINARY,
  BOOLEAN,
  DATE,
  DOUBLE,
  decimalType,
  formatter,
  INT,
  mapType,
  STRING,
  structType,
  TIMESTAMP,
  TINYINT,
} from '@skep/core';
import { describe, expect, it } from 'vitest';
import { lineDecoder, lineEncoder } from '../../src/formats/delimited/index.js';
import { HIVE_TEXT, LOSSLESS_TEXT } from '../../src/formats/format.js';
import { storedColumns, tableFormat, writtenFormat } from '../../src/formats/from-storage.js';
import { columnsOf, context, read, scratch, storage, strings } from './files.js';

const { file, write, failure } = scratch();
const CSV = 'org.apache.hadoop.hive.serde2.OpenCSVSerde';
const JSON_SERDE = 'org.apache.hadoop.hive.serde2.JsonSerDe';
const OPENX = 'org.openx.data.jsonserde.JsonSerDe';
const REGEX = 'org.apache.hadoop.hive.serde2.RegexSerDe';

/** Rows as Hive prints them, with `|` between the columns. */
async function show(content, types, properties = {}, serde?) {
  const columns = columnsOf(types);
  const { rows, misfits } = await read(file(content, tableFormat(storage(properties, { serde }))), columns);
  return [...rows.map((row) => row.map((value, i) => formatter(columns[i].type)(value)).join('|')), ...misfits];
}

describe('storage clauses', () => {
  it('write losslessly unless a layout is declared', () => {
    expect(writtenFormat(storage({ 'serialization.format': '1' }, { storedAs: 'textfile' }))).toBe(LOSSLESS_TEXT);
    expect(writtenFormat(storage({ 'field.delim': '\x01' }))).toEqual(HIVE_TEXT);
    expect(tableFormat(storage())).toEqual(HIVE_TEXT);
  });

  it.each([{ storedAs: 'ORC' }, { inputFormat: 'org.apache.hadoop.hive.ql.io.orc.OrcInputFormat' }])(
    'keep %j as Parquet, and name it when an outside file is read',
    async (clause) => {
      expect(writtenFormat(storage({}, clause)).kind).toBe('parquet');
      expect(await failure(read(file('ORC', tableFormat(storage({}, clause))), strings('a')))).toBe(
        'FILE is in a table stored as ORC, which skep cannot read. Export the data as Parquet or text.',
      );
    },
  );

  it('make every column of OpenCSVSerde a string', () => {
    expect(storedColumns(storage({}, { serde: CSV }), columnsOf({ n: INT }))).toEqual(strings('n'));
  });

  it.each([
    [{}, CSV.replace('Serde', 'SerDe'), `Did you mean ${CSV}?`],
    [{ 'line.delim': ';' }, undefined, `The property 'line.delim'=";" is not supported.`],
    [{ 'skip.header.line.count': 'one' }, undefined, 'Use a whole number.'],
    [{ 'serialization.encoding': 'GKB' }, undefined, 'Unknown encoding "GKB".'],
    [{ 'timestamp.formats': "yyyy'" }, undefined, "In 'timestamp.formats'"],
    [{ 'input.regex': '(' }, REGEX, "In 'input.regex'"],
  ])('refuse %j of %s', (properties, serde, message) => {
    expect(() => tableFormat(storage(properties, { serde }))).toThrow(message);
  });
});

describe('delimited text', () => {
  // The values are those that Hive 4.1 reads.
  it.each([
    [INT, ['+1', '1.7', '.5', ' 1', '1e2'], ['1', '1', '0', 'NULL', 'NULL']],
    [TINYINT, ['300'], ['NULL']],
    [BOOLEAN, ['TRUE', 't', '1', 'false '], ['true', 'NULL', 'NULL', 'NULL']],
    [DOUBLE, [' 1', '1d', 'NaN', '0x10'], ['1.0', '1.0', 'NaN', 'NULL']],
    [decimalType(5, 1), ['1 ', '1e2', '1d'], ['1.0', '100.0', 'NULL']],
    [DATE, ['2020-1-2', '2020-01-02T03:04:05Z', '2020-02-30'], ['2020-01-02', '2020-01-02', 'NULL']],
    [TIMESTAMP, ['2020-1-2 3:4:5', '2020-01-02', '2020-01-02T03:04:05Z'], ['2020-01-02 03:04:05', 'NULL', 'NULL']],
    [BINARY, ['YWJj', 'YWJ', 'YQ==', 'a b', '1'], ['abc', 'ab', 'a', 'a b', '1']],
  ])('reads $0.kind as Hive does', async (type, fields, expected) => {
    expect((await show(fields.join('\n'), { type })).slice(0, fields.length)).toEqual(expected);
  });

  const NESTED = { a: arrayType(STRING), m: mapType(STRING, STRING), s: structType(columnsOf({ x: INT, y: STRING })) };
  const DELIMITERS = { 'field.delim': '|', 'collection.delim': ',', 'mapkey.delim': ':' };

  it('reads collections as Hive does', async () => {
    expect(await show('a,,\\N|k:v,k:w,x,\\N:1,z:1:2|1,x,extra\n||\n\\N\n', NESTED, DELIMITERS)).toEqual([
      '["a","",null]|{"k":"v","x":null,"z":"1:2"}|{"x":1,"y":"x"}',
      '[]|{}|{"x":null,"y":null}',
      'NULL|NULL|NULL',
    ]);
  });

  it('undoes escapes, and reports a misfit inside a struct', async () => {
    expect(await show('a\\,b\\n\\t\\\\N\\|c|a\\:b:c|q,x\\\n', NESTED, { ...DELIMITERS, 'escape.delim': '\\' })).toEqual(
      [
        '["a,b\\nt\\\\N|c"]|{"a:b":"c"}|{"x":null,"y":"x\\\\"}',
        'FILE line 1: "q" does not fit column s (struct<x:int,y:string>)',
      ],
    );
  });

  it.each([
    ['9', 'a\tb'],
    ['，', 'a，b'],
    ['^,', 'a^b^,c'],
  ])('takes the delimiter %j', async (delimiter, line) => {
    expect(await show(line, { a: STRING, b: STRING }, { 'field.delim': delimiter })).toEqual(['a|b']);
  });

  it('reads only the wanted columns, and says nothing of an empty number', async () => {
    const source = file('x\x01\x013\n', HIVE_TEXT);
    expect(await read(source, columnsOf({ a: INT, b: INT, c: INT }), { wanted: [1, 2] })).toEqual({
      rows: [[null, 3]],
      misfits: [],
    });
  });

  it('tries timestamp.formats first, to the millisecond', async () => {
    const properties = { 'timestamp.formats': 'millis,dd/MM/yyyy\\, HH:mm:ss.SSSSSS' };
    expect(
      await show('1000\n02/01/2020, 03:04:05.123456\n2020-01-02 03:04:05.123456', { t: TIMESTAMP }, properties),
    ).toEqual(['1970-01-01 00:00:01', '2020-01-02 03:04:05.123', '2020-01-02 03:04:05.123456']);
  });

  it("writes Hive's separator for each level, and reads the line back", () => {
    const columns = columnsOf({ n: INT, m: arrayType(mapType(STRING, INT)) });
    const row = [null, [new Map(Object.entries({ a: 1, b: 2 })), new Map([['c', 3]])]];
    const line = lineEncoder(HIVE_TEXT, columns)(row);
    expect(line).toBe('\\N\x01a\x041\x03b\x042\x02c\x043');
    expect(lineDecoder(HIVE_TEXT, columns, context)(line)).toEqual(row);
  });
});

describe('OpenCSVSerde', () => {
  const csv = (content, properties = {}) => show(content, { a: STRING, b: STRING, c: STRING }, properties, CSV);

  // The values are those that Hive 4.1 reads.
  it.each([
    ['1,a"b"c,d', '1|a"b"c|d'],
    ['2,"a""b","a\\"b"', '2|a"b|a"b'],
    ['3,a\\b,"a\\\\b"', '3|ab|a\\b'],
    ['4, "a" , b ', '4|a" | b '],
    ['5,"a"b,a""b', '5|a"b|a"b'],
    ['6,,""', '6||'],
    ['7,"a\\nb",a\\,b', '7|anb|a,b'],
    ['11,ab"c,d"e,f', '11|ab"c,d"e|f'],
    ['12,  "a,b",c', '12|a,b|c'],
    ['\n', 'NULL|NULL|NULL'],
  ])('reads %j as Hive does', async (line, row) => {
    expect(await csv(line)).toEqual([row]);
  });

  it('keeps a quoted line break in its row, in the header too', async () => {
    expect(await csv('"x\ny",z\r\n1,"up\r\ndown",9\r\n', { 'skip.header.line.count': '1' })).toEqual([
      '1|up\r\ndown|9',
    ]);
  });

  it('keeps a value that spans many chunks, and numbers the lines after it', async () => {
    const long = 'a""b\n'.repeat(100_000);
    expect(await csv(`1,"${long}",2\n3`)).toEqual([`1|${long.replaceAll('""', '"')}|2`, '3|NULL|NULL']);
    expect(await failure(csv(`1,"${long}",2\n3,"x\n4\n`))).toMatch(/^FILE line 100002: a quote is never closed\./);
  });

  it('does not let a quote inside a value swallow the next line', async () => {
    expect(await csv('1,5" nail,x\n2,6" nail,y')).toEqual(['1|5" nail|x', '2|6" nail|y']);
  });

  it('quotes what it writes', async () => {
    const format = writtenFormat(storage({ separatorChar: ';' }, { serde: CSV }));
    expect(readFileSync((await write(format, strings('a', 'b', 'c'), [['x"y', null, '']])).path, 'utf8')).toBe(
      '"x""y";;""\n',
    );
  });
});

describe('the JSON SerDes', () => {
  const json = (content, types, properties = {}, serde = JSON_SERDE) => show(content, types, properties, serde);

  it('keep every digit', async () => {
    const types = { id: BIGINT, d: decimalType(30, 10), s: STRING };
    expect(await json('{"id":9007199254740993,"d":12345678901234567890.0123456789,"s":1.50}', types)).toEqual([
      '9007199254740993|12345678901234567890.0123456789|1.50',
    ]);
  });

  it('match keys in any case and order, and convert as Hive does', async () => {
    const types = { i: INT, b: BOOLEAN, s: STRING, m: mapType(INT, arrayType(INT)) };
    const content =
      '{"I":1.7,"x":{"y":[]},"b":"TRUE","s":{"a": [1, "b c"]}}\n\n{ "m" : {"1":[1,"2",null]},"b":1,"i":1,"i":1e2,"s":"\\u5df4\\n"}\n{"_col0":5}';
    expect(await json(content, types)).toEqual([
      '1|true|{"a":[1,"b c"]}|NULL',
      '100|true|巴\n|{1:[1,2,null]}',
      '5|NULL|NULL|NULL',
    ]);
  });

  it('report a value of the wrong type', async () => {
    expect(await json('{"i":3000000000,"a":5}', { i: INT, a: arrayType(INT) })).toEqual([
      'NULL|NULL',
      'FILE line 1: "3000000000" does not fit column i (int)',
      'FILE line 1: "5" does not fit column a (array<int>)',
    ]);
  });

  it.each([
    '{"i":1',
    '{"i":1}{"i":2}',
    '[1]',
    '{"x":[1,]}',
    '{"x":"\\q"}',
    '{"x":"a',
    '{"x":nul}',
    '{"x":1.}',
    '{"x":"a\\',
  ])('refuse %s, also where the fault is in no column', async (line) => {
    expect(await failure(json(`{}\n${line}\n{}`, { i: INT }))).toMatch(/^FILE line 2 is not a JSON object: expected /);
  });

  it("honour OpenX's properties", async () => {
    const properties = { 'ignore.malformed.json': 'true', 'mapping.at': 'Time', 'dots.in.keys': 'true' };
    const content = '{"time":1700000000,"a.b":1}\nnope\n{"time":"2020-01-02T08:00:00+08:00"}';
    expect(await json(content, { at: TIMESTAMP, a_b: INT }, properties, OPENX)).toEqual([
      '2023-11-14 22:13:20|1',
      'NULL|NULL',
      '2020-01-02 00:00:00|NULL',
      'FILE line 2: it is not a JSON object: expected an object, found "n"',
    ]);
  });
});

describe('RegexSerDe', () => {
  it("reads groups with Java's parsers, and reports a line that misses", async () => {
    expect(
      await show(
        '+1 TRUE\n1.5 yes\n2\n?',
        { n: INT, b: BOOLEAN },
        { 'input.regex': '([+\\d.]++)(?: (\\p{Alpha}+))?' },
        REGEX,
      ),
    ).toEqual([
      '1|true',
      'NULL|false',
      '2|NULL',
      'NULL|NULL',
      'FILE line 2: "1.5" does not fit column n (int)',
      `FILE line 4: "?" does not match 'input.regex'`,
    ]);
  });

  it('needs a group for each column', async () => {
    expect(await failure(show('a', { a: STRING }, { 'input.regex': '(a)(b)' }, REGEX))).toMatch(
      /has 2 groups for 1 columns/,
    );
  });
});
