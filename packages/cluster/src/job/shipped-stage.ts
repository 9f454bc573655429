import { deserialize, serialize } from 'node:v8';
import { type PackedPlan, type Plan, packPlan, project, type RegisteredFunction, unpackPlan } from '@skep/engine/plan';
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

type PackedStage = Omit<ShippedStage, 'plan'> & { readonly plan: PackedPlan };

/** The keys of a stage's output travel as a projection on top of its plan. */
function packStage({ plan, output, ...rest }: ShippedStage): PackedStage {
  const keys = output.kind === 'rows' ? output.keys : [];
  const assignments = keys.map((value) => ({ value, column: { id: 0, name: 'key', type: value.type } }));
  return { ...rest, output, plan: packPlan(project(plan, assignments)) };
}

export function packStages(stages: readonly ShippedStage[]): string {
  return serialize(stages.map(packStage)).toString('base64');
}

export function unpackStage(packed: string, number: number): ShippedStage | undefined {
  const stage = (deserialize(Buffer.from(packed, 'base64')) as PackedStage[])[number - 1];
  if (stage === undefined) return undefined;
  const { input: plan, assignments } = unpackPlan(stage.plan) as ReturnType<typeof project>;
  const keys = assignments.map(({ value }) => value);
  return { ...stage, plan, output: stage.output.kind === 'rows' ? { ...stage.output, keys } : stage.output };
}
