import { readFileSync } from 'node:fs';
import { type CallContext, systemZoneId, TimeZone } from '@skep/core';
import { TIME_ZONE } from './known-settings.js';
import type { Settings } from './settings.js';

export function callContext(
  settings: Settings,
  addedFiles: ReadonlyMap<string, string>,
  notice: (message: string) => void,
  now = Date.now(),
): CallContext {
  let zone: string | undefined;
  return {
    // Finding a zone loads the whole of Intl, which most statements never need.
    get timeZone(): string {
      const id = settings.explicit(TIME_ZONE) ?? 'LOCAL';
      zone ??= TimeZone.of(id === 'LOCAL' ? systemZoneId() : id).id;
      return zone;
    },
    now,
    setting: (name) => settings.explicit(name),
    readFile(name) {
      const path = addedFiles.get(name.replace(/^\.\//, ''));
      if (path === undefined) throw new Error(`No file "${name}" has been added. Put ADD FILE ${name}; before this.`);
      return readFileSync(path);
    },
    notice,
  };
}
