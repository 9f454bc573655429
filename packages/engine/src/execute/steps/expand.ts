import type { Expand } from '../../plan/plan.js';
import { columnsOf } from '../../plan/plan-tools.js';
import type { Step } from '../stage.js';

export function expandStep({ input, columns, variants }: Expand): Step {
  return {
    multiplies: true,
    emit(loop, next) {
      loop.settle(columnsOf(input));
      const index = loop.name();
      loop.block(`for (let ${index} = 0; ${index} < ${variants.length}; ${index}++)`, () => {
        const variables = columns.map(() => loop.variable('null'));
        loop.block(`switch (${index})`, () => {
          for (const [i, variant] of variants.entries()) {
            loop.block(`case ${i}:`, () => {
              for (const [j, value] of loop.values(variant).entries()) loop.line(`${variables[j]} = ${value};`);
              loop.line('break;');
            });
          }
        });
        for (const [i, column] of columns.entries()) loop.define(column, variables[i]);
        next();
      });
    },
  };
}
