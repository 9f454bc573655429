// Only the engine reads a file's bytes in place, and it runs in no browser. See `browser` in package.json.

export const fuseInPlace = undefined;
