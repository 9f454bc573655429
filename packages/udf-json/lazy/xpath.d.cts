declare function load(): typeof import('xpath');
export = load;
