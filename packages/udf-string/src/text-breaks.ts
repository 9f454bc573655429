// The rules of Java's BreakIterator. Intl.Segmenter has others: it cuts at hyphens, and cuts Chinese by a dictionary.

const KANJI = '\\u3005\\u4e00-\\u9fa5\\uf900-\\ufa2d';
const KATAKANA = '\\u30a1-\\u30fa\\u30fd\\u30fe';
const HIRAGANA = '\\u3041-\\u3094\\u309d\\u309e';
const KANA_MARKS = '\\u3099-\\u309c\\u30fb\\u30fc';

function wordRule(): RegExp {
  const marks = '[\\p{Mn}\\p{Me}\\p{Cf}]*';
  const letters = `(?:(?![${KANJI}${KATAKANA}${HIRAGANA}${KANA_MARKS}])[\\p{L}\\p{Mc}]${marks})+`;
  const digits = `(?:\\p{N}${marks})+`;
  const word = `${letters}(?:[\\p{Pd}\\p{Pc}\\u2027"'.]${letters})*[\\u0964\\u0965]?`;
  const number = `${digits}(?:["',\\u066b.]${digits})*`;
  const mixed = `(?:${number}${word})*(?:${number}[%&¢\\u066a‰‱]?)?`;
  const kana = `[${KANA_MARKS}]*(?:[${KATAKANA}][${KATAKANA}${KANA_MARKS}]*|[${HIRAGANA}][${HIRAGANA}${KANA_MARKS}]*)`;
  const rules = [`${word}${mixed}`, `(?:(?!¢)[\\p{Sc}#.])?(?=\\p{N})${mixed}`, kana, `[${KANA_MARKS}]+`, `[${KANJI}]+`];
  return new RegExp(rules.join('|'), 'gu');
}

function sentenceEndRule(): RegExp {
  const space = '\\t\\r\\f\\n\\u2028\\p{Zs}';
  const closing = `\\p{Pe}\\p{Pf}"'`;
  const stop = '!?。！？';
  const period = `[.．][${closing}]*`;
  const opening = `(?:["']|[^\\p{L}\\p{N}${space}${closing}${stop}.．,\\u2029\\p{Cf}])`;
  const rules = [
    `[${stop}][${stop}.．${closing}]*[${space}]*\\u2029?`,
    `${period}[${space}]+(?=(?!\\p{Ll})\\p{L})`,
    `${period}[${space}]*(?=${opening}+\\p{L})`,
    `[\\u0964\\u0965][${space}]*`,
    '\\u2029',
    '$',
  ];
  return new RegExp(rules.join('|'), 'gu');
}

/** Cuts a text into sentences of words. A word counts only if it starts with a letter or a digit, so `$5` does not. */
export function sentenceBreaker(): (text: string) => string[][] {
  const [word, sentenceEnd] = [wordRule(), sentenceEndRule()];
  const startsWell = /^[\p{L}\p{Nd}]/u;
  return (text) => {
    const result: string[][] = [];
    for (let start = 0; start < text.length; start = sentenceEnd.lastIndex) {
      sentenceEnd.lastIndex = start;
      sentenceEnd.test(text);
      const words = text.slice(start, sentenceEnd.lastIndex).match(word) ?? [];
      result.push(words.filter((each) => startsWell.test(each)));
    }
    return result;
  };
}
