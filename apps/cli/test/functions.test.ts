import { describe, expect, it } from 'vitest';
import { sandbox, udfModule } from './sandbox.js';

describe('skep functions', () => {
  it('shows the function of that name in full, and lists the other matches', () => {
    expect(sandbox().skep('functions', 'SUBSTR').stdout).toMatch(
      /^substr\(text: string.*\n {4}substr\('beehive', 4\) => 'hive'\n.*\nsubstring_index {2}What comes/s,
    );
  });

  it('lists all, with those of --udf', () => {
    const { stdout } = sandbox({ 'f.ts': udfModule('mine', 'return x;') }).skep('functions', '--udf', 'f.ts');
    expect(stdout).toMatch(/^count +\w.*^mine$/ms);
  });

  it('suggests a name when nothing matches', () => {
    expect(sandbox().skep('functions', 'regexp_extrct')).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: No function's name or summary has "regexp_extrct". Did you mean regexp_extract?\n`,
    });
  });
});
