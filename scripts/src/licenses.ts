import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Options } from 'tsup';

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
  return [`===== ${name} ${version} (${license}) =====`, ...texts].join('\n\n');
}

/** Writes beside a bundle the licenses of the packages inside it, as those licenses ask. */
export const bundledLicenses: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundled-licenses',
  setup({ initialOptions, onEnd }) {
    const { outdir = '.' } = initialOptions;
    initialOptions.metafile = true;
    onEnd(({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(inputs.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
      mkdirSync(outdir, { recursive: true });
      // With LICENSE in this name, pnpm would take it for our own, and leave that out of the tarball.
      writeFileSync(join(outdir, 'THIRD-PARTY-NOTICES.txt'), `${[...folders].sort().map(noticeOf).join('\n\n')}\n`);
    });
  },
};
