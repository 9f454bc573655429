import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Ranges } from './ranges.js';

function* work(ranges, thread, done) {
  do {
    const range = { first: ranges.first(thread), units: [] };
    done.push(range);
    yield;
    for (const unit of ranges.units(thread)) yield range.units.push(unit);
  } while (ranges.steal(thread));
}

it('hands out each unit once, in contiguous ranges, however the threads take turns', () => {
  const turns = fc.array(fc.nat(4), { maxLength: 200, size: 'max' });
  const property = fc.property(fc.integer({ min: 5, max: 60 }), turns, (count, order) => {
    const [ranges, done] = [Ranges.even(count, 5), []];
    const threads = [0, 1, 2, 3, 4].map((thread) => work(ranges, thread, done));
    for (const thread of order) threads[thread].next();
    for (const thread of threads) Array.from(thread);
    done.sort((a, b) => a.first - b.first);
    expect(done.flatMap(({ units }) => units)).toEqual([...Array(count).keys()]);
    expect(done.map(({ units }) => units[0])).toEqual(done.map(({ first }) => first));
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});
