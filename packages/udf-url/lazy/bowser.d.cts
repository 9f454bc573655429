declare function load(): typeof import('bowser');
export = load;
