-- Integers keep their digits; other numbers go through a double.
select get_json_object('{"a":9007199254740993}', '$.a'), get_json_object('{"a":1.50}', '$.a'), get_json_object('{"a":12345678.9}', '$.a'), get_json_object('{"a":[1e999, -0, 1E-7]}', '$.a');
----
string | string | string | string
'9007199254740993' | '1.5' | '1.23456789E7' | '["Infinity",0,1.0E-7]'

-- Raw tabs, odd escapes and text after the document are fine.
select get_json_object('{"a":"x\ty"}', '$.a'), get_json_object('{"a":["\\q\\u001f"]}', '$.a'), get_json_object('{"a":1} x', '$.a');
----
string | string | string
'x\ty' | '["q\\u001F"]' | '1'

-- Damage anywhere inside it is not.
select get_json_object('{"a":1,"b":2', '$.a'), get_json_object('{"a":1,"b":01}', '$.a'), get_json_object('{"a":1,}', '$.a'), get_json_object('', '$');
----
string | string | string | string
NULL | NULL | NULL | NULL

-- The last of two equal keys counts, in the place of the first.
select get_json_object('{"x":1,"y":2,"x":3}', '$'), get_json_object('{"a":{"b":1},"a":{}}', '$.a.b');
----
string | string
'{"x":3,"y":2}' | NULL

-- Wildcards, and keys on arrays.
select get_json_object('[1]', '$[*]'), get_json_object('[{"a":1},{"a":[2,3]}]', '$[*].a'), get_json_object('{"a":[{"b":1},{"c":2}]}', '$.a.b'), get_json_object('{"a":[[1,2],[3],4]}', '$.a[*][0]'), get_json_object('[{"a":1}]', '$.a');
----
string | string | string | string | string
'1' | '[1,2,3]' | '[1]' | '[1,3]' | NULL

select json_tuple('{"a.b":1.50,"c":{"d": [1]}}', 'a.b', 'c', 'e');
----
string | string | string
'1.5' | '{"d":[1]}' | NULL

select json_tuple('[1]', 'a');
----
string
NULL

select json_read('[1.9,"2","x",true,99999999999]', 'array<int>'), json_read('[1.50,100.0,true]', 'array<string>'), json_read('{"A":{"1":0}}', 'struct<a:map<int,boolean>,b:date>');
----
array<int> | array<string> | struct<a:map<int,boolean>,b:date>
'[1,2,0,1,1215752191]' | '["1.5","1E+2","true"]' | '{"a":{1:false},"b":null}'

-- A key that the struct lacks.
select json_read('{"b":1}', 'struct<a:int>');
----
error

select xpath('<a><b id="1">x</b><b>y</b></a>', 'a/b/text()|//@id'), xpath('<a><b>x</b></a>', 'a/b'), xpath_string('<x:a><x:b>1</x:b></x:a>', 'a/b'), xpath_string('<a/>', 'a['), xpath_boolean('<a/>', 'a/b');
----
array<string> | array<string> | string | string | boolean
'["1","x","y"]' | '[]' | '1' | NULL | false

select xpath_int('<a>99999999999</a>', 'a'), xpath_short('<a>99999</a>', 'a'), xpath_long('<a>-2.9</a>', 'a'), xpath_float('<a>1.1</a>', 'a'), xpath_number('<a>1e2</a>', 'a');
----
int | smallint | bigint | float | double
2147483647 | -31073 | -2 | 1.1 | NaN

-- XML that is not well formed.
select xpath_string('<a>', 'a');
----
error
