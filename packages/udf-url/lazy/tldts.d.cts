declare function load(): typeof import('tldts');
export = load;
