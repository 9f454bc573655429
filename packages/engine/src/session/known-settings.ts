import { TimeZone } from '@skep/core';
import { SkepError } from '../errors.js';
import { BYTES_PER_THREAD, MEMORY, parseSize, THREADS } from '../execute/resources.js';
import { MAX_VARIABLE_DEPTH } from '../parse/limits.js';

/** A setting that changes results in Hive. */
export interface KnownSetting {
  readonly byDefault: string;
  /** Gives the value in the spelling that its readers expect, or throws. */
  check(value: string, name: string): string;
}

export const TIME_ZONE = 'hive.local.time.zone';

function oneOf(byDefault: string, ...others: string[]): KnownSetting {
  const choices = [byDefault, ...others];
  return {
    byDefault,
    check(value, name) {
      const choice = choices.find((known) => known.toLowerCase() === value.toLowerCase());
      if (choice !== undefined) return choice;
      throw new SkepError(`${name} cannot be "${value}". Choose from ${choices.join(', ')}.`);
    },
  };
}

const FILE_FORMATS = ['SequenceFile', 'RCfile', 'ORC', 'parquet'];
const ON = oneOf('true', 'false');
const OFF = oneOf('false', 'true');

function count(byDefault: number): KnownSetting {
  return {
    byDefault: String(byDefault),
    check(value, name) {
      if (/^\d{1,10}$/.test(value)) return value;
      throw new SkepError(`${name} cannot be "${value}". It takes a whole number.`);
    },
  };
}

/** We do only what Hive does by default, so any other value must be refused. */
function fixed(byDefault: string): KnownSetting {
  return {
    byDefault,
    check(value, name) {
      if (value === byDefault || (/^(true|false)$/.test(byDefault) && value.toLowerCase() === byDefault))
        return byDefault;
      const instead = byDefault === '' ? 'Leave it unset' : `Only ${byDefault} is`;
      throw new SkepError(`${name}=${value} changes results in Hive, and is not supported. ${instead}.`);
    },
  };
}

/** One of skep's own settings, whose default depends on the machine. */
function size(expected: string, form: RegExp, most = Number.POSITIVE_INFINITY): KnownSetting {
  return {
    byDefault: 'auto',
    check(value, name) {
      const parsed = parseSize(value) ?? 0;
      if (value === 'auto' || (form.test(value) && parsed >= 1 && parsed <= most)) return value;
      throw new SkepError(`${name} cannot be "${value}". It takes ${expected}.`);
    },
  };
}

const ZONE: KnownSetting = {
  byDefault: 'LOCAL',
  check(value) {
    if (value === '' || value.toUpperCase() === 'LOCAL') return 'LOCAL';
    if (TimeZone.find(value)) return value;
    throw new SkepError(`Unknown time zone "${value}". Use a name such as Asia/Shanghai, GMT+08:00, or LOCAL.`);
  },
};

export const KNOWN_SETTINGS: ReadonlyMap<string, KnownSetting> = new Map(
  Object.entries({
    [TIME_ZONE]: ZONE,
    [THREADS]: size('a number of threads, 1 to 256', /^\d+$/, 256),
    [MEMORY]: size('a size such as 512m or 2g', /[kmgt]/i),
    [BYTES_PER_THREAD]: size('a size such as 16m', /^/),
    'hive.cli.errors.ignore': OFF,
    'hive.cli.print.header': OFF,
    'hive.datetime.formatter': oneOf('DATETIME', 'SIMPLE'),
    'hive.datetime.formatter.resolver.style': oneOf('SMART', 'STRICT', 'LENIENT'),
    'hive.default.fileformat': oneOf('TextFile', ...FILE_FORMATS),
    'hive.default.fileformat.managed': oneOf('none', 'TextFile', ...FILE_FORMATS),
    'hive.default.nulls.last': ON,
    'hive.exec.dynamic.partition': ON,
    'hive.exec.dynamic.partition.mode': oneOf('nonstrict', 'strict'),
    'hive.exec.max.dynamic.partitions': count(1000),
    'hive.exec.max.dynamic.partitions.pernode': count(100),
    'hive.groupby.orderby.position.alias': OFF,
    'hive.groupby.position.alias': OFF,
    'hive.lazysimple.extended_boolean_literal': OFF,
    'hive.masking.algo': oneOf('sha256', 'sha512'),
    'hive.orderby.position.alias': ON,
    'hive.resultset.use.unique.column.names': ON,
    'hive.strict.timestamp.conversion': ON,
    'hive.support.quoted.identifiers': oneOf('column', 'none', 'standard'),
    'hive.variable.substitute': ON,

    'hive.autogen.columnalias.prefix.includefuncname': fixed('false'),
    'hive.autogen.columnalias.prefix.label': fixed('_c'),
    'hive.cli.print.escape.crlf': fixed('false'),
    'hive.compat': fixed('0.12'),
    'hive.decode.partition.name': fixed('false'),
    'hive.default.serde': fixed('org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'),
    'hive.display.partition.cols.separately': fixed('true'),
    'hive.error.on.empty.partition': fixed('false'),
    'hive.exec.default.partition.name': fixed('__HIVE_DEFAULT_PARTITION__'),
    'hive.exec.drop.ignorenonexistent': fixed('true'),
    'hive.external.table.purge.default': fixed('false'),
    'hive.fetch.output.serde': fixed('org.apache.hadoop.hive.serde2.DelimitedJSONSerDe'),
    'hive.int.timestamp.conversion.in.seconds': fixed('false'),
    'hive.script.recordreader': fixed('org.apache.hadoop.hive.ql.exec.TextRecordReader'),
    'hive.script.recordwriter': fixed('org.apache.hadoop.hive.ql.exec.TextRecordWriter'),
    'hive.script.serde': fixed('org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe'),
    'hive.test.currenttimestamp': fixed(''),
    'hive.test.mode': fixed('false'),
    'hive.transform.escape.input': fixed('false'),
    'hive.use.googleregex.engine': fixed('false'),
    'hive.variable.substitute.depth': fixed(String(MAX_VARIABLE_DEPTH)),
    'textinputformat.record.delimiter': fixed(''),
  }),
);
