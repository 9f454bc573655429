import type { Script } from '../../plan/plan.js';
import type { Row } from '../../rows.js';
import type { Runtime } from '../runtime.js';
import { Child } from './child.js';
import { inputEncoder, linesOf, outputDecoder } from './pipe.js';

async function* inputTexts(plan: Script, runtime: Runtime): AsyncGenerator<string> {
  const encode = inputEncoder(plan);
  for await (const batch of runtime.execute(plan.input)) {
    if (batch.length > 0) yield `${batch.map(encode).join('\n')}\n`;
  }
}

async function feed(child: Child, first: string, others: AsyncIterable<string>): Promise<void> {
  if (!(await child.write(first))) return;
  for await (const text of others) if (!(await child.write(text))) return;
  child.endInput();
}

/** Pipes rows through a command. Writing and reading go on side by side, each as fast as its far end allows. */
export async function* scriptRows(plan: Script, runtime: Runtime): AsyncGenerator<Row[]> {
  const decode = outputDecoder(plan, runtime.context, runtime.misfits);
  const texts = inputTexts(plan, runtime);
  let child: Child | undefined;
  try {
    const first = await texts.next();
    // As in Hive, a script with no input is never started.
    if (first.done) return;
    child = new Child(plan, runtime.addedFiles);
    const feeding = feed(child, first.value, texts);
    // Without its input, the script would wait for ever.
    feeding.catch(() => child?.endInput());
    for await (const lines of linesOf(child.output())) yield lines.map(decode);
    await feeding;
    const stderr = await child.finish();
    if (stderr !== '') runtime.context.notice(`The script "${plan.command}" wrote to stderr:\n${stderr}`);
  } finally {
    await child?.stop();
    await texts.return(undefined);
  }
}
