declare function load(): typeof import('crc-32');
export = load;
