import { defineUdf, JavaRandom, overload, t } from '@skep/core';

export const rand = defineUdf({
  name: 'rand',
  summary: 'A random number from 0 up to 1.',
  details:
    "With a seed, which must be a constant, the rows get the sequence of Java's Random. A NULL seed counts as 0.",
  stateful: true,
  overloads: [
    // Looked up at each call, as a cluster task puts a repeatable one in its place.
    overload({ args: [], returns: t.double, evaluate: () => Math.random() }),
    overload({
      args: [t.bigint.as('seed').nullable().constant()],
      returns: t.double,
      setup({ constants }) {
        const random = new JavaRandom((constants[0] as bigint | null) ?? 0n);
        return () => random.nextDouble();
      },
    }),
  ],
  examples: [{ args: [42n], result: 0.7275636800328681 }],
});
