import { t } from '@skep/core';
import { anyText } from './arguments.js';
import { checkResultLength } from './limit.js';
import { countCharacters, offsetFromStart } from './positions.js';

export const padArguments = [anyText.as('text'), t.int.as('length'), anyText.as('pad')] as const;

export function padder(name: 'lpad' | 'rpad'): (text: string, length: number, pad: string) => string | null {
  return (text, length, pad) => {
    if (pad === '') return null;
    if (length < 0) throw new RangeError(`${name} needs a length of 0 or more, but got ${length}.`);
    checkResultLength(name, length);
    const missing = length - countCharacters(text);
    if (missing <= 0) return text.slice(0, offsetFromStart(text, length));
    const size = countCharacters(pad);
    const filler = pad.repeat(Math.floor(missing / size)) + pad.slice(0, offsetFromStart(pad, missing % size));
    return name === 'lpad' ? filler + text : text + filler;
  };
}
