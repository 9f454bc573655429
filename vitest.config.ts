import { defaultExclude, defineConfig } from 'vitest/config';

export default defineConfig({
  ssr: { resolve: { conditions: ['@skep/source'] } },
  test: {
    include: ['{packages,apps,bench,examples,oracle,scripts}/**/*.test.ts'],
    exclude: [...defaultExclude, 'scripts/slow/**'],
    testTimeout: 60_000,
    maxWorkers: '100%',
    // No test keeps global state, and loading the engine anew for each file would double the run.
    isolate: false,
  },
});
