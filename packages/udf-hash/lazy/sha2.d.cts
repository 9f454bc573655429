declare function load(): typeof import('@noble/hashes/sha2');
export = load;
