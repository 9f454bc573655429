// The file that cases give to `--udf`.

import { defineUdaf, defineUdf, t } from '@skep/core';
import { visitPath, visitSite, visitTime } from './log-parts.js';

export const time = defineUdf({ name: 'visit_time', args: [t.string], returns: t.string, evaluate: visitTime });
export const path = defineUdf({ name: 'visit_path', args: [t.string], returns: t.string, evaluate: visitPath });
export const site = defineUdf({ name: 'visit_site', args: [t.string], returns: t.string, evaluate: visitSite });

export const longest = defineUdaf({
  name: 'longest',
  args: [t.int],
  returns: t.int,
  init: () => ({ seconds: 0 }),
  iterate: (state, seconds) => ({ seconds: Math.max(state.seconds, seconds) }),
  merge: (state, partial) => ({ seconds: Math.max(state.seconds, partial.seconds) }),
  terminate: (state) => state.seconds,
});
