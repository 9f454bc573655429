declare function load(): typeof import('@noble/ciphers/aes');
export = load;
