import { defineUdf, t } from '@skep/core';

export const jsonValid = defineUdf({
  name: 'json_valid',
  summary: 'Whether a text is one JSON value by the standard.',
  details: 'This is stricter than get_json_object, which also takes raw tabs in strings and text after the value.',
  args: [t.string.as('json')],
  returns: t.boolean,
  evaluate(json) {
    try {
      JSON.parse(json);
      return true;
    } catch {
      return false;
    }
  },
  examples: [
    { args: ['{"a": [1, 2]}'], result: true },
    { args: ['{"a": 1} and more'], result: false },
  ],
});
