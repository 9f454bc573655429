import loadXmldom from '#lazy/xmldom';

const PREFIX = /[<\s]([^\s<>:="'/]+):/g;

/** Hive reads XML with namespaces off, so a prefix needs no declaration. The parser does need one. */
function standInNamespaces(xml: string): Record<string, string> {
  const prefixes = Array.from(xml.matchAll(PREFIX), ([, prefix]) => prefix);
  return Object.fromEntries(
    prefixes.filter((prefix) => !/^xml(ns)?$/.test(prefix)).map((prefix) => [prefix, 'urn:any']),
  );
}

/** So that a bare name in a path matches whatever the prefix. */
function withoutNamespaces(document: Document): Document {
  for (const element of Array.from(document.getElementsByTagName('*'))) {
    for (const node of [element, ...Array.from(element.attributes)]) {
      if (node.prefix !== 'xml') Object.assign(node, { namespaceURI: null });
    }
  }
  return document;
}

/** Throws if the XML is not well formed. The parser expands no entity of a DTD, and never opens a file or a URL. */
export function parseXml(xml: string): Node {
  let problem: string | undefined;
  const parser = new (loadXmldom().DOMParser)({
    locator: false,
    xmlns: standInNamespaces(xml),
    // The default is that of XML 1.1, which also turns U+0085 and U+2028 into line feeds.
    normalizeLineEndings: (source) => source.replace(/\r\n?/g, '\n'),
    onError(_level, message) {
      // U+FFFD is legal. All that the parser otherwise only warns of is an error in Hive.
      if (message.startsWith('Unicode replacement character')) return;
      problem ??= message;
      throw new Error(message);
    },
  });
  try {
    return withoutNamespaces(parser.parseFromString(xml, 'text/xml') as unknown as Document);
  } catch (cause) {
    throw new Error(`The XML is not well formed: ${problem ?? (cause as Error).message}`, { cause });
  }
}
