// The classes that Java knows by name: \d, \p{Alpha}, \p{IsHan}, \p{InHiragana}, \p{javaLowerCase} and their kin.

import { type CharSet, complement, listed } from './char-set.js';
import { membersOf } from './unicode.js';

type Table<T> = Readonly<Record<string, T>>;

const ASCII_CLASSES: Table<string> = {
  Lower: 'a-z',
  Upper: 'A-Z',
  ASCII: '\0-\x7f',
  Alpha: 'a-zA-Z',
  Digit: '0-9',
  Alnum: 'a-zA-Z0-9',
  Punct: '!-/:-@[-`{-~',
  Graph: '!-~',
  Print: ' -~',
  Blank: ' \t',
  Cntrl: '\0-\x1f\x7f',
  XDigit: '0-9a-fA-F',
  Space: ' \t-\r',
  L1: '\0-\xff',
};

export const UNICODE_WORD = '[\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}]';

/** By their names in lower case, without underscores. */
const UNICODE_CLASSES: Table<string> = {
  alpha: '\\p{Alphabetic}',
  alphabetic: '\\p{Alphabetic}',
  alnum: '[\\p{Alphabetic}\\p{Nd}]',
  assigned: '\\p{Assigned}',
  blank: '[\\p{Zs}\\t]',
  cntrl: '\\p{Cc}',
  control: '\\p{Cc}',
  digit: '\\p{Nd}',
  graph: '[^\\p{Z}\\p{Cc}\\p{Cs}\\p{Cn}]',
  hexdigit: '[\\p{Nd}\\p{Hex_Digit}]',
  ideographic: '\\p{Ideographic}',
  joincontrol: '\\p{Join_Control}',
  letter: '\\p{L}',
  lower: '\\p{Lowercase}',
  lowercase: '\\p{Lowercase}',
  noncharactercodepoint: '\\p{Noncharacter_Code_Point}',
  print: '[^\\p{Zl}\\p{Zp}\\p{Cc}\\p{Cs}\\p{Cn}]',
  punct: '\\p{P}',
  punctuation: '\\p{P}',
  space: '\\p{White_Space}',
  titlecase: '\\p{Lt}',
  upper: '\\p{Uppercase}',
  uppercase: '\\p{Uppercase}',
  whitespace: '\\p{White_Space}',
  word: UNICODE_WORD,
  xdigit: '[\\p{Nd}\\p{Hex_Digit}]',
};

const IGNORABLE = '\\0-\\x08\\x0e-\\x1b\\x7f-\\x9f\\p{Cf}';

/** Those that stand for a method of java.lang.Character. */
const JAVA_CLASSES: Table<string> = {
  LD: '[\\p{L}\\p{Nd}]',
  all: '[^]',
  javaAlphabetic: '\\p{Alphabetic}',
  javaDefined: '\\p{Assigned}',
  javaDigit: '\\p{Nd}',
  javaIdentifierIgnorable: `[${IGNORABLE}]`,
  javaIdeographic: '\\p{Ideographic}',
  javaISOControl: '\\p{Cc}',
  javaJavaIdentifierPart: `[\\p{L}\\p{Nl}\\p{Sc}\\p{Pc}\\p{Nd}\\p{Mn}\\p{Mc}${IGNORABLE}]`,
  javaJavaIdentifierStart: '[\\p{L}\\p{Nl}\\p{Sc}\\p{Pc}]',
  javaLetter: '\\p{L}',
  javaLetterOrDigit: '[\\p{L}\\p{Nd}]',
  javaLowerCase: '\\p{Lowercase}',
  javaMirrored: '\\p{Bidi_Mirrored}',
  javaSpaceChar: '\\p{Z}',
  javaTitleCase: '\\p{Lt}',
  javaUnicodeIdentifierPart: `[\\p{ID_Continue}${IGNORABLE}]`,
  javaUnicodeIdentifierStart: '\\p{ID_Start}',
  javaUpperCase: '\\p{Uppercase}',
  javaWhitespace: '[\\t-\\r\\x1c-\\x20\\u1680\\u2000-\\u2006\\u2008-\\u200a\\u2028\\u2029\\u205f\\u3000]',
};

/** JavaScript has no data on Unicode's blocks. These are the ones in common use. */
const BLOCKS: Table<CharSet> = {
  basiclatin: [[0, 0x7f]],
  latin1supplement: [[0x80, 0xff]],
  latinextendeda: [[0x100, 0x17f]],
  latinextendedb: [[0x180, 0x24f]],
  combiningdiacriticalmarks: [[0x300, 0x36f]],
  greek: [[0x370, 0x3ff]],
  cyrillic: [[0x400, 0x4ff]],
  hebrew: [[0x590, 0x5ff]],
  arabic: [[0x600, 0x6ff]],
  devanagari: [[0x900, 0x97f]],
  thai: [[0xe00, 0xe7f]],
  hanguljamo: [[0x1100, 0x11ff]],
  generalpunctuation: [[0x2000, 0x206f]],
  currencysymbols: [[0x20a0, 0x20cf]],
  miscellaneoussymbols: [[0x2600, 0x26ff]],
  dingbats: [[0x2700, 0x27bf]],
  cjksymbolsandpunctuation: [[0x3000, 0x303f]],
  hiragana: [[0x3040, 0x309f]],
  katakana: [[0x30a0, 0x30ff]],
  cjkunifiedideographsextensiona: [[0x3400, 0x4dbf]],
  cjkunifiedideographs: [[0x4e00, 0x9fff]],
  hangulsyllables: [[0xac00, 0xd7af]],
  privateusearea: [[0xe000, 0xf8ff]],
  cjkcompatibilityideographs: [[0xf900, 0xfaff]],
  variationselectors: [[0xfe00, 0xfe0f]],
  cjkcompatibilityforms: [[0xfe30, 0xfe4f]],
  halfwidthandfullwidthforms: [[0xff00, 0xffef]],
  miscellaneoussymbolsandpictographs: [[0x1f300, 0x1f5ff]],
  emoticons: [[0x1f600, 0x1f64f]],
  transportandmapsymbols: [[0x1f680, 0x1f6ff]],
  supplementalsymbolsandpictographs: [[0x1f900, 0x1f9ff]],
  cjkunifiedideographsextensionb: [[0x20000, 0x2a6df]],
};

const SHORTHANDS: Table<readonly [ascii: string, unicode?: string]> = {
  d: ['0-9', '\\p{Nd}'],
  s: [' \t-\r', '\\p{White_Space}'],
  w: ['a-zA-Z0-9_', UNICODE_WORD],
  h: [' \t\xa0\u1680\u180e\u2000-\u200a\u202f\u205f\u3000'],
  v: ['\n-\r\x85\u2028\u2029'],
};

function lookUp<T>(table: Table<T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

function loose(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

/** `\d`, `\W` and the like, by their letter. */
export function shorthandClass(letter: string, unicode: boolean): CharSet | undefined {
  const forms = lookUp(SHORTHANDS, letter.toLowerCase());
  if (forms === undefined) return undefined;
  const set = unicode && forms[1] !== undefined ? membersOf(forms[1]) : listed(forms[0]);
  return letter === letter.toLowerCase() ? set : complement(set);
}

/** Where case is ignored, Java widens a class of one case to all cased letters. */
function fromSource(source: string | undefined, ignoreCase: boolean): CharSet | undefined {
  if (source === undefined) return undefined;
  if (ignoreCase && /^\\p\{(?:gc=)?L[ult]\}$/.test(source)) return membersOf('\\p{LC}');
  if (ignoreCase && source.endsWith('case}')) return membersOf('\\p{Cased}');
  try {
    return membersOf(source);
  } catch {
    // JavaScript knows no property of that name.
    return undefined;
  }
}

function script(name: string): CharSet | undefined {
  const spelled = name.toLowerCase().replace(/(?<=^|_)[a-z]/g, (initial) => initial.toUpperCase());
  return /^\w+$/.test(name) ? fromSource(`\\p{sc=${spelled}}`, false) : undefined;
}

function plainClass(name: string, ignoreCase: boolean): CharSet | undefined {
  const ascii = lookUp(ASCII_CLASSES, ignoreCase && (name === 'Lower' || name === 'Upper') ? 'Alpha' : name);
  if (ascii !== undefined) return listed(ascii);
  const category = /^(?:[A-Z][a-z]?|LC)$/.test(name) ? `\\p{gc=${name}}` : undefined;
  return fromSource(lookUp(JAVA_CLASSES, name) ?? category, ignoreCase);
}

/** `\p{name}`, or undefined if there is no such class. */
export function propertyClass(name: string, unicode: boolean, ignoreCase: boolean): CharSet | undefined {
  const unicodeClass = (key: string): CharSet | undefined =>
    fromSource(lookUp(UNICODE_CLASSES, loose(key)), ignoreCase);
  const [, key = '', value] = /^(?:(\w+)=)?(.*)$/s.exec(name) as RegExpExecArray;
  if (/^(?:sc|script)$/i.test(key)) return script(value);
  if (/^(?:blk|block)$/i.test(key)) return lookUp(BLOCKS, loose(value));
  if (/^(?:gc|general_category)$/i.test(key)) return plainClass(value, ignoreCase);
  const rest = name.slice(2);
  if (name.startsWith('In')) return lookUp(BLOCKS, loose(rest));
  if (name.startsWith('Is')) return unicodeClass(rest) ?? plainClass(rest, ignoreCase) ?? script(rest);
  return (unicode ? unicodeClass(name) : undefined) ?? plainClass(name, ignoreCase);
}
