import { definitionOf, describeExample, describeKind, type FunctionDefinition, isHiveFunction } from '@skep/core';

/** Backticks are the only markup in a definition, so what Markdown would read outside them is escaped. */
function plain(text: string): string {
  return text.replace(/(`[^`]*`)|[\\*<[]|&(?=#?\w+;)|\b_|_\b/g, (mark, span) => span ?? `\\${mark}`);
}

function code(lines: readonly string[]): string {
  return lines.length > 0 ? ['```text', ...lines, '```'].join('\n') : '';
}

function section(exportName: string, definition: FunctionDefinition): string[] {
  const { name, aliases, signatures, summary, details, examples } = definition;
  const synonyms = aliases.length > 0 ? ` Synonyms: ${aliases.map((alias) => `\`${alias}\``).join(', ')}.` : '';
  return [
    `## ${name}`,
    code(signatures.map((signature) => name + signature)),
    plain(`${summary} ${details}`.trim()),
    `Kind: ${describeKind(definition)}. Export: \`${exportName}\`.${synonyms}`,
    code(examples.map((example) => describeExample(definition, example))),
  ];
}

/** A collection's REFERENCE.md. */
export function referencePage(packageName: string, exports: Readonly<Record<string, unknown>>): string {
  const functions = Object.entries(exports)
    .flatMap(([exportName, value]) => (isHiveFunction(value) ? [{ exportName, definition: definitionOf(value) }] : []))
    .sort((a, b) => (a.definition.name < b.definition.name ? -1 : 1));
  const paragraphs = [
    `# ${packageName}: reference`,
    '<!-- Made from the definitions by `pnpm reference`. Edit those, not this page. -->',
    'Examples hold in the time zone UTC.',
    functions.map(({ definition: { name } }) => `[${name}](#${name})`).join(' ·\n'),
    ...functions.flatMap(({ exportName, definition }) => section(exportName, definition)),
  ];
  return `${paragraphs.filter((text) => text !== '').join('\n\n')}\n`;
}
