// A mapper for TRANSFORM: each word of a line, with a count of 1.
import('node:readline').then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    for (const word of line.split(' ')) console.log(`${word}\t1`);
  }
});
