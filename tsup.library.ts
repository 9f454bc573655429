import { defineConfig } from 'tsup';

/** How every library package is built. */
export default defineConfig([
  // One output file a source file: a bundler can drop an unused function only as a whole module.
  {
    entry: ['src/**/*.ts', '!src/**/*.test.ts', '!src/**/*.test-d.ts', '!src/**/*.d.ts'],
    format: 'esm',
    bundle: false,
    outDir: 'dist/esm',
    clean: true,
  },
  {
    entry: ['src/index.ts'],
    format: 'cjs',
    external: [/^#lazy\//],
    shims: true,
    outDir: 'dist/cjs',
    clean: true,
  },
  {
    entry: ['src/index.ts'],
    format: ['esm', 'cjs'],
    dts: { only: true, compilerOptions: { customConditions: [] } },
    outDir: 'dist/types',
    clean: true,
  },
]);
