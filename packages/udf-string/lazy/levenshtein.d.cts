declare function load(): typeof import('fastest-levenshtein');
export = load;
