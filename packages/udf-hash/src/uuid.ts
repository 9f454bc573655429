import { defineUdf, t } from '@skep/core';

export const uuid = defineUdf({
  name: 'uuid',
  summary: 'A new random UUID, of version 4.',
  deterministic: false,
  args: [],
  returns: t.string,
  evaluate: () => crypto.randomUUID(),
});
