// Builds the CLI when npm installs this repository from a git URL. Under pnpm, `pnpm build` does that.

import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  const { packageManager } = JSON.parse(readFileSync('package.json', 'utf8'));
  // What npm was told about its own install, such as --global or --omit=dev, is not meant for the build's.
  const inherited = /^(?:npm_config_(?:global|location|prefix|omit|production|force)|NODE_ENV)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));
  for (const command of ['install --frozen-lockfile --ignore-scripts', 'build']) {
    execSync(`npx -y ${packageManager} ${command}`, { env: { ...env, CI: 'true' }, stdio: ['ignore', 2, 2] });
  }
}
