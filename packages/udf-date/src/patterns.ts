import {
  type CallContext,
  cached,
  compileTimePattern,
  type ResolverStyle,
  type TimePattern,
  TimePatternError,
  type TimePatternOptions,
  Timestamp,
} from '@skep/core';

const RESOLVER_STYLES: readonly ResolverStyle[] = ['smart', 'strict', 'lenient'];

/** A setting's value. The first of the choices is its default. */
function choice<T extends string>(context: CallContext, setting: string, choices: readonly T[]): T {
  const value = context.setting(setting) ?? choices[0];
  const chosen = choices.find((known) => known === value.trim().toLowerCase());
  if (chosen !== undefined) return chosen;
  throw new Error(`${setting} cannot be "${value}". Set it to one of ${choices.join(', ').toUpperCase()}.`);
}

/** How the session's settings say that patterns are to be read. */
export function patternOptions(context: CallContext): TimePatternOptions {
  const resolverStyle = choice(context, 'hive.datetime.formatter.resolver.style', RESOLVER_STYLES);
  const dialect = choice(context, 'hive.datetime.formatter', ['datetime', 'simple']);
  return dialect === 'simple' ? { dialect, now: Timestamp.fromMillis(context.now) } : { dialect, resolverStyle };
}

export function compileWithNotice(pattern: string, options: TimePatternOptions, context: CallContext): TimePattern {
  const compiled = compileTimePattern(pattern, options);
  if (compiled.hasLoneWeekYear) {
    context.notice(
      `In the date pattern "${pattern}", Y is the year of the week, which is the next year in the last days of ` +
        'December. For the calendar year, write y.',
    );
  }
  return compiled;
}

/** Compiles each pattern once. For a bad one Hive gives NULL without a word; we give NULL and say why. */
export function patternsOrNull(context: CallContext): (pattern: string) => TimePattern | null {
  const options = patternOptions(context);
  return cached((pattern) => {
    try {
      return compileWithNotice(pattern, options, context);
    } catch (error) {
      if (!(error instanceof TimePatternError)) throw error;
      context.notice(`${error.message} The result is NULL.`);
      return null;
    }
  });
}
