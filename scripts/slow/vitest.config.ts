import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { dir: import.meta.dirname, testTimeout: 480_000, hookTimeout: 480_000, maxConcurrency: 2 },
});
