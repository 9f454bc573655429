import { distance } from 'fastest-levenshtein';
import type { SetSyntax } from '../../parse/commands/session/free-text.js';
import type { RowSet } from '../../rows.js';
import { KNOWN_SETTINGS, TIME_ZONE } from '../../session/known-settings.js';
import type { SessionState } from '../../session/state.js';
import { linesResult } from '../lines.js';

/** Any name is accepted, as Hadoop has thousands. So a slip in one that matters would pass unseen. */
export function assign(state: SessionState, name: string, value: string): void {
  state.settings = state.settings.with(name, value);
  if (KNOWN_SETTINGS.has(name)) return;
  const meant = [...KNOWN_SETTINGS.keys()].find((known) => distance(name.toLowerCase(), known) <= 2);
  if (meant) state.host.notices.send(`The setting ${name} has no effect. Did you mean ${meant}?`);
}

function show({ settings }: SessionState, name: string): string {
  const value = settings.get(name) ?? settings.get(name, 'hivevar');
  return value === undefined ? `${name} is undefined` : `${name}=${value}`;
}

export function runSet(syntax: SetSyntax, state: SessionState): RowSet | undefined {
  if (syntax.kind === 'show') return linesResult('set', [show(state, syntax.name)]);
  if (syntax.kind === 'list') {
    // Hive lists the environment too, which would put its secrets in a job's log.
    const names = new Set([...state.settings.names(), ...(syntax.withDefaults ? KNOWN_SETTINGS.keys() : [])]);
    const lines = [...names].sort().map((name) => show(state, name));
    return linesResult('set', lines);
  }
  assign(state, syntax.kind === 'time zone' ? TIME_ZONE : syntax.name, syntax.value);
  return undefined;
}
