import { defineUdf, readLines, t } from '@skep/core';

export const inFile = defineUdf({
  name: 'in_file',
  summary: 'Whether a text is a whole line of a file.',
  details: "Name the file with ADD FILE first: `ADD FILE lists/bots.txt; SELECT in_file(agent, 'bots.txt') ...`.",
  // The answer depends on the file as well as on the arguments.
  deterministic: false,
  args: [t.text.as('text'), t.text.as('file').constant()],
  returns: t.boolean,
  setup({ constants, context }) {
    const path = constants[1];
    if (typeof path !== 'string') return () => null;
    const known = new Set(readLines(context, path.slice(path.lastIndexOf('/') + 1)));
    return (text) => known.has(text);
  },
});
