declare function load(): typeof import('fflate');
export = load;
