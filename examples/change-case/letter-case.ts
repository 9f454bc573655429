import { IntWritable, Text, UDF } from '@skep/core';

export class LetterCase extends UDF {
  // Java reads these off the overloads of evaluate. TypeScript's types are gone at run time.
  readonly signatures = [this.signature([Text], Text), this.signature([Text, IntWritable], Text)];

  evaluate(text: Text | null, mode: IntWritable | null = new IntWritable(0)): Text | null {
    if (text === null || mode === null) return null;
    if (mode.get() === 0) return new Text(text.toString().toLowerCase());
    if (mode.get() === 1) return new Text(text.toString().toUpperCase());
    return null;
  }
}

export { LetterCase as 'com.example.hive.LetterCase' };
