declare function load(): typeof import('entities/decode');
export = load;
