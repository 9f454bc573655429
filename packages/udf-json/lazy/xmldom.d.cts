declare function load(): typeof import('@xmldom/xmldom');
export = load;
