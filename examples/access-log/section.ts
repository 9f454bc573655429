import { defineUdf, t } from '@skep/core';

export const section = defineUdf({
  name: 'section',
  args: [t.string.as('path')],
  returns: t.string,
  evaluate: (path) => path.split(/[/?]/)[1] || 'home',
});
