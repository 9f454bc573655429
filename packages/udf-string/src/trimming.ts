import { t } from '@skep/core';

export const trimArguments = [t.text.as('text'), t.text.as('characters').default(' ')] as const;

export function trimStart(text: string, characters: string): string {
  let start = 0;
  if (characters.length === 1) {
    const unit = characters.charCodeAt(0);
    while (start < text.length && text.charCodeAt(start) === unit) start++;
  } else {
    for (const character of text) {
      if (!characters.includes(character)) break;
      start += character.length;
    }
  }
  return text.slice(start);
}

export function trimEnd(text: string, characters: string): string {
  let end = text.length;
  if (characters.length === 1) {
    const unit = characters.charCodeAt(0);
    while (end > 0 && text.charCodeAt(end - 1) === unit) end--;
  } else {
    while (end > 0) {
      const width = (text.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
      if (!characters.includes(text.slice(end - width, end))) break;
      end -= width;
    }
  }
  return text.slice(0, end);
}
