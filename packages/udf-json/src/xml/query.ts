import { cached, t } from '@skep/core';
import type { XPathEvaluateOptions, XPathEvaluator } from 'xpath';
import loadXpath from '#lazy/xpath';
import { parseXml } from './document.js';

export const XPATH_ARGUMENTS = [t.string.as('xml'), t.string.as('path')] as const;

function compile(path: string): XPathEvaluator | null {
  const { parse } = loadXpath();
  try {
    return parse(path);
  } catch {
    return null;
  }
}

/** Makes the body of an xpath function. As in Hive, empty XML or a path that is not XPath gives `otherwise`. */
export function xpathQuery<Result>(
  read: (path: XPathEvaluator, on: XPathEvaluateOptions) => Result,
  otherwise: Result | null = null,
): (xml: string, path: string) => Result | null {
  const compiled = cached(compile);
  return (xml, path) => {
    const evaluator = xml === '' ? null : compiled(path);
    if (evaluator === null) return otherwise;
    // As in Hive, a name with a prefix matches nothing.
    return read(evaluator, { node: parseXml(xml), namespaces: () => 'urn:none' });
  };
}
