import { expect, test, vi } from 'vitest';
import { BytesWritable, DoubleWritable, FloatWritable, IntWritable, LongWritable, Text, Writable } from './index.js';

test('Writables hold, spell and compare values as in Java', () => {
  expect(new Text(new Text('中a')).getLength()).toBe(4);
  expect(`${new DoubleWritable(1e7)} ${new FloatWritable(0.1)} ${new IntWritable()}`).toBe('1.0E7 0.1 0');
  expect(new LongWritable(5).get()).toBe(5n);
  expect(new Text('a').compareTo(new Text('b'))).toBeLessThan(0);
  expect([new IntWritable(1), new DoubleWritable(1), 1].map((other) => new IntWritable(1).equals(other))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a BytesWritable does not share the bytes it was given', () => {
  const bytes = Uint8Array.of(1);
  const writable = new BytesWritable(bytes);
  bytes[0] = 2;
  expect(writable.getBytes()).toEqual(Uint8Array.of(1));
});

test('instanceof holds for a Writable from another copy of the package', async () => {
  vi.resetModules();
  const other = await import('./writables.js');
  expect(other.Text).not.toBe(Text);
  expect([Text, Writable, IntWritable].map((Class) => new other.Text() instanceof Class)).toEqual([true, true, false]);
});
