/** Set for a child process, to the command that it is to run in place of the one that its arguments name. */
export const ROLE = 'SKEP_CHILD';

/** Where, beside its temporary folder, a child keeps temporary tables. */
export const TABLES = 'tables';

export type Role = 'shell session' | 'watched run';

/** A skep that this process starts in turn must not inherit the role. */
export function takeRole(): Role | undefined {
  const role = process.env[ROLE] as Role | undefined;
  delete process.env[ROLE];
  return role;
}
