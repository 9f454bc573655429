import { readFileSync } from 'node:fs';
import { runExample } from './run-example.js';

for (const file of ['section.ts', 'job.hql']) {
  console.log(`$ cat ${file}\n${readFileSync(new URL(`access-log/${file}`, import.meta.url), 'utf8')}`);
}
console.log(`$ skep -f job.hql\n${runExample('access-log', '--format', 'table', '-f', 'job.hql')}`);
