-- Position 0 acts as 1; a position outside the text, or no length, gives an empty text.
SELECT substr('héllo', 0, 2), substr('héllo', -3, 2), substr('héllo', -6, 2), substr('héllo', 6), mid('héllo', 2, -1);
----
string | string | string | string | string
'hé' | 'll' | '' | '' | ''

SELECT substr('hello', 2L, 2L), substr('hello', 4294967297L), substr(12345, 2), substr(cast('abc' AS binary), 2);
----
string | string | string | binary
'el' | NULL | '2345' | 'bc'

SELECT substr('hello', '2');
----
error

SELECT length('蜜蜂🐝'), length(cast('ab' AS char(5))), length(cast('é' AS binary)), octet_length('蜂🐝'), char_length('');
----
int | int | int | int | int
3 | 2 | 2 | 7 | 0

SELECT length(123);
----
error

-- Chars and varchars keep their types while the type can hold the result.
SELECT concat(cast('a' AS char(3)), cast('b' AS char(3))), concat(cast('a' AS char(3)), cast('b' AS varchar(3))),
  concat(cast('a' AS char(200)), cast('b' AS char(200))), concat(1, true, 2.5), concat('a', NULL);
----
char(6) | varchar(6) | string | string | string
'ab    ' | 'ab' | 'ab' | '1TRUE2.5' | NULL

SELECT upper(cast('aß' AS varchar(2))), lower(cast('AB' AS char(3))), ucase(true), initcap('hELLO wORLD-x\ty 1a éa ßa');
----
varchar(2) | char(3) | string | string
'AS' | 'ab ' | 'TRUE' | 'Hello World-x\tY 1a Éa ßa'

-- A NULL argument is skipped, but a NULL in an array is spelled out.
SELECT concat_ws(',', 'a', NULL, array('b', NULL), ''), concat_ws(NULL, 'a'), concat_ws(',', cast(NULL AS string));
----
string | string | string
'a,b,null,' | NULL | ''

SELECT concat_ws(',', 1);
----
error

SELECT trim(' \ta\t '), ltrim('xyaxy', 'yx'), rtrim('xyaxy', 'yx'), trim(' a ', '');
----
string | string | string | string
'\ta\t' | 'axy' | 'xya' | ' a '

SELECT instr('蜜蜂蜜', '蜂'), instr('abc', ''), instr('', ''), instr(123, 2), instr('aaaa', 'aa', 1, 2), instr('aaaa', 'aa', -1, 2);
----
int | int | int | int | int | int
2 | 1 | 0 | 2 | 2 | 2

SELECT locate('b', '中中bb', 4), locate('', 'abc', 3), locate('b', 'abc', 0), locate('b', 'abc', NULL), locate('b', 'abc', '2');
----
int | int | int | int | int
4 | 1 | 0 | 0 | 2

SELECT lpad('abc', 8, 'xy'), rpad('abc', 2, 'x'), lpad(1, 3, 0), lpad('abc', 5, ''), repeat('ab', -1), space(2);
----
string | string | string | string | string | string
'xyxyxabc' | 'ab' | '001' | NULL | '' | '  '

SELECT ascii(''), ascii('中'), chr(321), chr(200), chr(-1), chr(40000), chr(65.9), chr('66');
----
int | int | string | string | string | string | string | string
0 | -28 | 'A' | 'È' | '' | '' | 'A' | 'B'

SELECT reverse('a🐝b'), replace('abc', '', 'x'), replace('abc', 'b', '$&'), translate('abca', 'aab', '12'), quote('a\'b\\c');
----
string | string | string | string | string
'b🐝a' | 'xaxbxcx' | 'a$&c' | '1c1' | '\'a\\\'b\\c\''

SELECT levenshtein('🐝', 'a'), soundex('Ashcraft'), soundex('Tymczak'), soundex('a-b c1d'), soundex('123'), soundex('é');
----
int | string | string | string | string | string
2 | 'A261' | 'T522' | 'A123' | '' | NULL

SELECT find_in_set('', 'a,'), find_in_set('a,b', 'a,b'), elt('2', 'a', true), elt(3, 'a'), field(1, '1', 1L, 1), field(1.0, 1.00);
----
int | int | string | string | int | int
2 | 0 | 'TRUE' | NULL | 3 | 1

-- A negative count drops only the first character of the delimiter.
SELECT substring_index('a::b::c', '::', 2), substring_index('a::b::c', '::', -1), substring_index('a.b', '.', -5);
----
string | string | string
'a::b' | ':c' | 'a.b'

SELECT split('a,b,,', ','), split('abc', ''), split('', ','), split('a.b', '.'), split('abcdefg', '(?<=\\G...)');
----
array<string> | array<string> | array<string> | array<string> | array<string>
'["a","b","",""]' | '["a","b","c",""]' | '[""]' | '["","","",""]' | '["abc","def","g"]'

SELECT str_to_map('a:1,b,c:,a:2:3,,'), str_to_map(''), str_to_map(cast(NULL AS string)), str_to_map('a=1;b=2', ';', '=');
----
map<string,string> | map<string,string> | map<string,string> | map<string,string>
'{"a":"2:3","b":null,"c":""}' | '{"":null}' | '{}' | '{"a":"1","b":"2"}'

SELECT regexp_extract('abc', 'x'), regexp_extract('abc', '(x)?b'), regexp_extract('价格：１2元', '(\\d+)\\p{IsHan}');
----
string | string | string
'' | NULL | '2'

SELECT regexp_extract('abc', 'b');
----
error

SELECT regexp_replace('é a', '\\b', '|'), regexp_replace('ab\n', 'b$', '$0\\$'), regexp_replace('aAb', '(?i)(a)\\1', '$11');
----
string | string | string
'|é| |a|' | 'ab$\n' | 'a1b'

SELECT regexp_replace('abc', 'b', '$');
----
error

SELECT sentences('Bees dance! It is well-known. it\'s 3.14, e.g. $5 or 10%. OK'), sentences('你好，世界。我是 abc人'), sentences('');
----
array<array<string>> | array<array<string>> | array<array<string>>
'[["Bees","dance"],["It","is","well-known","it\'s","3.14","e.g","or","10%"],["OK"]]' | '[["你好","世界"],["我是","abc","人"]]' | '[]'

-- A decimal rounds a tie to even. A double has no tie unless it is one in binary.
SELECT format_number(1234.565, 2), format_number(1234.565D, 2), format_number(0.125D, 2), format_number(-0.001, 2),
  format_number(cast(0.1 AS float), 12), format_number(9223372036854775807L, 1);
----
string | string | string | string | string | string
'1,234.56' | '1,234.57' | '0.12' | '-0.00' | '0.100000001490' | '9,223,372,036,854,775,807.0'

SELECT format_number(-1234.5, '$#,##0.00;(#)'), format_number(0.256, '#.#%'), format_number(0.256, '#.##'),
  format_number(0.256, '#.00'), format_number(12345, '0.00E0'), format_number(12345, '##0.##E00'), format_number(7, '000');
----
string | string | string | string | string | string | string
'(1,234.50)' | '25.6%' | '0.26' | '.26' | '1.23E4' | '12.345E03' | '007'

SELECT format_number(1, -1);
----
error

SELECT printf('%d %s %5.2f %b', 1, 2.50, 2.675D, 'x'), printf('%s %d %b %.2f', NULL, NULL, NULL, NULL);
----
string | string
'1 2.5  2.68 true' | 'null null false nu'

SELECT printf('%x %X %o %#06x', -1Y, -1L, -1, 255), printf('%(,d|%+08.1f|%-5c|', -1234, 2.25D, 34562);
----
string | string
'ff FFFFFFFFFFFFFFFF 37777777777 0x00ff' | '(1,234)|+00002.3|蜂    |'

SELECT printf('%e %.3g %g %a %h', 12345.678D, 0.00001234D, 100D, 1.5D, 'ab'), printf('%s %s', 1e10D, date '2020-01-02');
----
string | string
'1.234568e+04 1.23e-05 100.000 0x1.8p0 c21' | '1.0E10 2020-01-02'

SELECT printf('%d', 1.0D);
----
error
