const CURLY_QUOTES = new Map(Object.entries({ '‘': "'", '’': "'", '“': '"', '”': '"' }));
const IDEOGRAPHIC_MARKS = new Map(Object.entries({ '。': '.', '、': ',', '【': '[', '】': ']' }));

/** The message for a character that begins no token. Most come from a word processor or a Chinese keyboard. */
export function strayCharacterMessage(char: string): string {
  const code = `U+${char.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  const straight = CURLY_QUOTES.get(char);
  if (straight) return `Found the curly quote ${char} (${code}). Use the straight quote ${straight} instead.`;
  const ascii = /[\uff01-\uff5e]/.test(char) ? char.normalize('NFKC') : IDEOGRAPHIC_MARKS.get(char);
  if (ascii) return `Found the full-width character "${char}" (${code}). Use the ASCII "${ascii}" instead.`;
  if (/\p{C}/u.test(char)) return `Found the invisible character ${code}. Remove it.`;
  if (char === ';') return 'Found a semicolon inside a statement. Only one statement can stand here.';
  if (char === '#') return 'Unexpected character "#". A comment begins with --.';
  return `Unexpected character "${char}". Put a name that holds it in backticks, or text in quotes.`;
}
