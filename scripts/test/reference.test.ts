import { join } from 'node:path';
import { collections } from '@skep/builtins';
import { expect, test } from 'vitest';
import { folderOf } from '../src/packages.js';
import { referencePage } from '../src/reference.js';

test.each(Object.entries(collections))('the page of %s is current; if not, run pnpm reference', (name, exports) =>
  expect(referencePage(name, exports)).toMatchFileSnapshot(join(folderOf(name), 'REFERENCE.md')),
);
