import { defineUdf, t } from '@skep/core';

export const initial = defineUdf({ name: 'initial', args: [t.string], returns: t.string, evaluate: (word) => word[0] });
