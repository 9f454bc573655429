import { type HiveFunction, isHiveFunction } from '@skep/core';
import * as aggregate from '@skep/udf-aggregate';
import * as collection from '@skep/udf-collection';
import * as date from '@skep/udf-date';
import * as hash from '@skep/udf-hash';
import * as json from '@skep/udf-json';
import * as math from '@skep/udf-math';
import * as news from '@skep/udf-news';
import * as retail from '@skep/udf-retail';
import * as string from '@skep/udf-string';
import * as url from '@skep/udf-url';

/** Each collection's exports, by package name. */
export const collections: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  '@skep/udf-aggregate': aggregate,
  '@skep/udf-collection': collection,
  '@skep/udf-date': date,
  '@skep/udf-hash': hash,
  '@skep/udf-json': json,
  '@skep/udf-math': math,
  '@skep/udf-news': news,
  '@skep/udf-retail': retail,
  '@skep/udf-string': string,
  '@skep/udf-url': url,
};

/** Every function of every collection. */
export const builtins: readonly HiveFunction[] = Object.values(collections).flatMap((exports) =>
  Object.values(exports).filter(isHiveFunction),
);
