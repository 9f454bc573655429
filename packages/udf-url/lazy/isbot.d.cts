declare function load(): typeof import('isbot');
export = load;
