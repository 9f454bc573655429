import { SkepError } from '../errors.js';
import type { Call } from '../parse/expression-syntax.js';
import { nearest } from '../suggest.js';
import type { Environment } from './environment.js';
import { ownFunctions } from './own-functions.js';

export function unknownFunction({ name, at }: Call, environment: Environment): SkepError {
  const callable = ownFunctions.filter((each) => each.usage?.startsWith(`${each.name}(`));
  const own = new Map(callable.map((each) => [each.name, each.usage]));
  const match = nearest(name, [...environment.functionNames(), ...own.keys()]);
  if (match === undefined) return new SkepError(`Unknown function "${name}". Load your own with --udf or ADD JAR.`, at);
  const found = environment.findFunction(match);
  const parameters =
    found && 'definition' in found ? found.definition.signatures[0]?.replace(/\): [^)]*(?:\(.*)?$/, ')') : '';
  return new SkepError(`Unknown function "${name}". Did you mean ${own.get(match) ?? match + (parameters ?? '')}?`, at);
}
