import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileError, SkepError } from '@skep/engine';
import { say } from '../messages.js';
import { namingOf } from '../new/naming.js';
import { projectFiles } from '../new/project.js';
import { KINDS } from '../new/samples.js';
import { type Options, UsageError } from '../options.js';

/** `skep new udf|udaf|udtf NAME`. */
export async function newPackage({ operands }: Options): Promise<number> {
  const [wanted, folder] = operands;
  const kind = KINDS.find((known) => known === wanted);
  if (!kind || operands.length !== 2) {
    throw new UsageError(
      'Give a kind and a name: skep new udf NAME, udaf for an aggregate, or udtf for a table function.',
    );
  }
  const naming = namingOf(folder);
  const vendor = join(dirname(realpathSync(process.argv[1])), 'vendor');
  if (!existsSync(vendor)) {
    throw new SkepError(
      'This copy of skep lacks the packages for a new project. Use the skep that you installed or built.',
    );
  }
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) {
      throw new SkepError(`${folder} already holds files. Choose another name.`);
    }
    for (const [path, text] of Object.entries(projectFiles(kind, naming, readdirSync(vendor).sort()))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    cpSync(vendor, join(folder, 'vendor'), { recursive: true });
  } catch (error) {
    throw fileError('write', folder, error);
  }
  say(
    `Wrote ${naming.sql} in ${join(folder, 'src', 'index.ts')}. Next:\n\n  cd ${folder}\n  npm install\n  npm test\n  npm start`,
  );
  return 0;
}
