import type { FuseInPlace } from '@skep/core';
import { constantPaths } from '../path/constant-paths.js';
import { ByteReader } from './byte-reader.js';

export const fuseInPlace: FuseInPlace | undefined = (calls, source) => new ByteReader(constantPaths(calls), source);
