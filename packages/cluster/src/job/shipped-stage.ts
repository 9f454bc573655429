import { deserialize, serialize } from 'node:v8';
import { pack, unpack } from '@skep/core';
import { mapValues, type Plan, project, type RegisteredFunction } from '@skep/engine/plan';
import type { Header } from '../pipe.js';
import type { Input, Output } from '../stage.js';

/** All that one run of `node job.mjs N` needs. */
export interface ShippedStage {
  readonly input: Input;
  readonly plan: Plan;
  readonly output: Output;
  readonly header: Header;
  readonly functions: ReadonlyMap<string, Required<Omit<RegisteredFunction, 'definition'>>>;
  readonly settings: ReadonlyMap<string, string>;
  /** The names of the files of ADD FILE, which lie in the task's working directory. */
  readonly files: readonly string[];
}

function mapStageValues(stage: ShippedStage, transform: (value: unknown) => unknown): ShippedStage {
  const { plan, output } = stage;
  if (output.kind !== 'rows') return { ...stage, plan: mapValues(plan, transform) };
  const keyed = project(
    plan,
    output.keys.map((value) => ({ value, column: { id: 0, name: 'key', type: value.type } })),
  );
  const { input, assignments } = mapValues(keyed, transform) as typeof keyed;
  return { ...stage, plan: input, output: { ...output, keys: assignments.map(({ value }) => value) } };
}

export function packStages(stages: readonly ShippedStage[]): string {
  return serialize(stages.map((stage) => mapStageValues(stage, pack))).toString('base64');
}

export function unpackStage(packed: string, number: number): ShippedStage | undefined {
  const stage = (deserialize(Buffer.from(packed, 'base64')) as ShippedStage[])[number - 1];
  return stage && mapStageValues(stage, unpack);
}
