import { readFileSync } from 'node:fs';
import { IntWritable, Text } from '@skep/core';
import { describe, expect, it } from 'vitest';
import { LetterCase } from './change-case/letter-case.js';
import { runExample } from './run-example.js';

describe.each(['access-log', 'change-case', 'news-titles', 'unit-price', 'weibo'])('%s', (name) => {
  it('prints its expected output', () => {
    const expected = readFileSync(new URL(`${name}/expected.tsv`, import.meta.url), 'utf8');
    expect(runExample(name, '-f', 'job.hql')).toBe(expected);
  });

  it('passes skep check', () => {
    expect(runExample(name, 'check', '-S', 'job.hql')).toBe('');
  });
});

it('calls a class with no engine, as a Java main would', () => {
  expect(new LetterCase().evaluate(new Text('Hive'), new IntWritable(1))?.toString()).toBe('HIVE');
});

it('finds functions by their Java class names in classes.ts', () => {
  const sql = "create temporary function total as 'udf.addCount'; select total(2.5, 4)";
  expect(runExample('.', '--udf', 'classes.ts', '-e', sql)).toBe('6\n');
});
