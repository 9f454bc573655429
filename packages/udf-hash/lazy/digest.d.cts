/** Gives digests in lower-case hex. A text counts as its UTF-8. */
declare function load(
  algorithm: 'md5' | 'sha1' | 'sha224' | 'sha256' | 'sha384' | 'sha512',
): (data: string | Uint8Array) => string;
export = load;
