import type { Naming } from './naming.js';
import { type Kind, SALES, SAMPLES, type Sample } from './samples.js';

const TSCONFIG = {
  compilerOptions: {
    target: 'es2023',
    module: 'nodenext',
    strict: true,
    noEmit: true,
    skipLibCheck: true,
  },
  include: ['src'],
};

function json(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

function manifest({ sql, npm }: Naming, tarballs: readonly string[]): object {
  const own = Object.fromEntries(
    tarballs.map((file) => [file.replace(/^skep-(.*)\.tgz$/, '@skep/$1'), `file:vendor/${file}`]),
  );
  return {
    name: npm,
    version: '0.1.0',
    description: `The Hive function ${sql}`,
    keywords: ['skep', 'hive', 'udf'],
    type: 'module',
    sideEffects: false,
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
    files: ['dist'],
    scripts: {
      build: 'tsup src/index.ts --format esm --dts --sourcemap --clean',
      test: 'tsc && tsx --test src/index.test.ts',
      start: 'skep --udf ./src/index.ts --table sales=sales.csv -f example.hql',
      prepack: 'npm run build',
    },
    // tsup bundles what the code uses of these, so whoever installs the package looks for none of them.
    devDependencies: { ...own, '@types/node': '^20.19.0', tsup: '^8.5.1', tsx: '^4.20.0', typescript: '^5.9.3' },
  };
}

function source({ sql, variable }: Naming, { define, definition }: Sample): string {
  return `import { ${define}, t } from '@skep/core';

export const ${variable} = ${define}({
  name: '${sql}',
${definition}
});
`;
}

function test({ sql, variable }: Naming, { rows }: Sample): string {
  return `import { test } from 'node:test';
import { assertRows, checkFunction, readScript, runSql } from '@skep/testing';
import { ${variable} } from './index.js';

test('${sql} gives the results of its examples, however it is called', async () => {
  await checkFunction(${variable});
});

test('example.hql gives the right rows', async () => {
  const sales = [
    { city: 'Oslo', amount: 30, tags: 'gift,sale' },
    { city: 'Oslo', amount: 12, tags: 'sale' },
  ];
  const rows = await runSql(readScript('example.hql'), { functions: [${variable}], tables: { sales } });
  assertRows(rows, ${rows});
});
`;
}

function readme({ sql, npm }: Naming, { query }: Sample): string {
  return `# ${npm}

The Hive function \`${sql}\`, for skep. Install the package, and load it with \`skep --udf ${npm}\`.

\`\`\`sql
${query};
\`\`\`

## Working on it

The function is in \`src/index.ts\`. After \`npm install\`:

- \`npm test\` checks its types, its examples and \`example.hql\`.
- \`npm start\` runs \`example.hql\` on \`sales.csv\`. With \`-- --watch\`, it runs again at each change.
- \`npm run build\` builds \`dist/\`, and \`npm publish\` builds and publishes it. Choose a license first.

\`vendor/\` holds skep's own packages, and belongs in version control.
`;
}

/** The text of each file of a new package, by its path. `tarballs` are the files that will be in its vendor folder. */
export function projectFiles(kind: Kind, naming: Naming, tarballs: readonly string[]): Record<string, string> {
  const sample = SAMPLES[kind](naming.sql);
  return {
    'package.json': json(manifest(naming, tarballs)),
    'tsconfig.json': json(TSCONFIG),
    '.gitignore': 'node_modules/\ndist/\nskep-warehouse/\n',
    'README.md': readme(naming, sample),
    'example.hql': `${sample.query};\n`,
    'sales.csv': SALES,
    'src/index.ts': source(naming, sample),
    'src/index.test.ts': test(naming, sample),
  };
}
