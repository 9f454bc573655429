import { defineConfig } from 'vitest/config';

const HALF_AN_HOUR = 1_800_000;

/** `pnpm test:cluster`. */
export default defineConfig({
  ssr: { resolve: { conditions: ['@skep/source'] } },
  test: {
    include: ['packages/cluster/test/real/*.check.ts'],
    reporters: 'verbose',
    fileParallelism: false,
    testTimeout: HALF_AN_HOUR,
    hookTimeout: HALF_AN_HOUR,
  },
});
