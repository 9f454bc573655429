declare function load(): typeof import('@noble/hashes/legacy');
export = load;
