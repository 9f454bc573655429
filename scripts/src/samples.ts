/** A fenced block of a Markdown page. */
export interface Sample {
  readonly language: string;
  /** The words after the language, such as `run`. */
  readonly marks: readonly string[];
  /** From the mark `file=NAME`. */
  readonly file: string | undefined;
  readonly line: number;
  readonly text: string;
}

export interface Command {
  readonly command: string;
  readonly output: string;
}

export function samplesOf(page: string): Sample[] {
  return Array.from(page.matchAll(/^```(.*)\n([\s\S]*?)^```$/gm), ({ 1: info, 2: text, index }) => {
    const [language, ...marks] = info.trim().split(/\s+/);
    const file = marks.find((mark) => mark.startsWith('file='))?.slice('file='.length);
    return { language, marks, file, line: page.slice(0, index).split('\n').length, text };
  });
}

/** Splits a transcript at its prompts. A command goes on after a line that ends in a backslash. */
export function commandsOf(transcript: string): Command[] {
  const steps = transcript.split(/^\$ /m).slice(1);
  return steps.map((step) => {
    const [command] = /^(?:.*\\\n)*.*/.exec(step) as RegExpExecArray;
    return { command, output: step.slice(command.length + 1).trimEnd() };
  });
}
