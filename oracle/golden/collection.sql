-- Items take their common type, which is string if nothing says otherwise.
SELECT array(), array(NULL), array(1, NULL, 2.5), array(1, 'a'), array(true, 'a'), array(array(1), NULL);
----
array<string> | array<string> | array<decimal(11,1)> | array<string> | array<string> | array<array<int>>
'[]' | '[null]' | '[1,null,2.5]' | '["1","a"]' | '["TRUE","a"]' | '[[1],null]'

SELECT array(1, true);
----
error

SELECT map(), map('b', 1, 'a', 2), map(1, 1, 2, 2.5), map(1, 'a', 'b', 2), map('a', 1, 'a', 2);
----
map<string,string> | map<string,int> | map<int,decimal(11,1)> | map<string,string> | map<string,int>
'{}' | '{"b":1,"a":2}' | '{1:1,2:2.5}' | '{"1":"a","b":"2"}' | '{"a":2}'

SELECT map(array(1), 1);
----
error

SELECT struct(1, 'a'), named_struct('Id', 7, 'tags', array('x'));
----
struct<col1:int,col2:string> | struct<id:int,tags:array<string>>
'{"col1":1,"col2":"a"}' | '{"id":7,"tags":["x"]}'

SELECT size(array()), size(array(1, NULL)), size(map(1, 2)), size(NULL);
----
int | int | int | int
0 | 2 | 1 | -1

SELECT map_keys(map('a', 1, 'b', 2)), map_values(map('a', 1, 'b', NULL)), map_keys(array(map(1, 2))[5]);
----
array<string> | array<int> | array<int>
'["a","b"]' | '[1,null]' | '[]'

SELECT array_contains(array(1, 2), 2), array_contains(array(1, NULL), cast(NULL AS int)), array_contains(array(1.5, 2.5), 1.5), array_position(array('a', 'b', 'b'), 'b'), array_position(array('a'), 'z');
----
boolean | boolean | boolean | int | int
true | false | true | 2 | 0

SELECT array_contains(array(1), '1');
----
error

-- An empty array stays empty.
SELECT array_append(array(1), 2), array_append(array('a'), cast(NULL AS string)), array_append(array(), 'a');
----
array<int> | array<string> | array<string>
'[1,2]' | '["a",null]' | '[]'

SELECT array_remove(array(1, 2, NULL, 1), 1), array_remove(array(1), cast(NULL AS int)), array_compact(array(NULL, 'a', NULL));
----
array<int> | array<int> | array<string>
'[2,null]' | NULL | '["a"]'

SELECT array_distinct(array('b', NULL, 'a', 'b', NULL)), array_union(array(3, 1, 3), array(1, 2)), array_intersect(array(3, NULL, 1, 3), array(1, NULL, 3)), array_except(array(3, 1, 3, 4), array(1));
----
array<string> | array<int> | array<int> | array<int>
'["b",null,"a"]' | '[3,1,2]' | '[3,null,1]' | '[3,4]'

SELECT array_max(array(2, NULL, 7)), array_min(array('b', 'a')), array_max(array()), array_min(array(date '2024-05-01', date '2023-05-01'));
----
int | string | string | date
7 | 'a' | NULL | '2023-05-01'

SELECT array_join(array(1, NULL, 3), '-'), array_join(array(1, NULL, 3), '-', '?'), array_join(array(), '-'), array_join(array(true, false), ''), array_join(array(1.5, 2), ' '), array_join(array(1e10D), '');
----
string | string | string | string | string | string
'1-3' | '1-?-3' | NULL | 'truefalse' | '1.5 2' | '1.0E10'

-- A slice that runs past the end is empty.
SELECT array_slice(array(1, 2, 3), 1, 2), array_slice(array(1, 2, 3), 1, 3), array_slice(array(1, 2, 3), 0, 0);
----
array<int> | array<int> | array<int>
'[2,3]' | '[]' | '[]'

SELECT array_slice(array(1, 2, 3), -1, 1);
----
error

SELECT sort_array(array(10, NULL, 9)), sort_array(array('😀', '，', 'a', 'B')), sort_array(array(array(2), array(1, 5), array(1)));
----
array<int> | array<string> | array<array<int>>
'[null,9,10]' | '["B","a","，","😀"]' | '[[1],[1,5],[2]]'

SELECT sort_array_by(array(struct(2, 'a'), struct(1, 'c'), struct(1, 'b')), 'col1', 'col2'), sort_array_by(array(struct(2, 'a'), struct(1, 'c'), struct(3, 'b')), 'COL2', 'desc');
----
array<struct<col1:int,col2:string>> | array<struct<col1:int,col2:string>>
'[{"col1":1,"col2":"b"},{"col1":1,"col2":"c"},{"col1":2,"col2":"a"}]' | '[{"col1":1,"col2":"c"},{"col1":3,"col2":"b"},{"col1":2,"col2":"a"}]'

SELECT sort_array_by(array(struct(1)), 'nothing');
----
error

SELECT typeof(1L), typeof(NULL), typeof(array(1.5)), typeof(named_struct('a', map(1, 'x')));
----
string | string | string | string
'bigint' | 'void' | 'array<decimal(2,1)>' | 'struct<a:map<int,string>>'

SELECT assert_true(1 < 2);
----
void
NULL

SELECT assert_true(1 > 2);
----
error

SELECT explode(array('a', NULL));
----
string
'a'
NULL

SELECT explode(map('a', 1, 'b', 2));
----
string | int
'a' | 1
'b' | 2

SELECT posexplode(array('a', 'b'));
----
int | string
0 | 'a'
1 | 'b'

SELECT inline(array(struct(1, 'a'), struct(2, 'b')));
----
int | string
1 | 'a'
2 | 'b'

-- Cells that are left over are NULL.
SELECT stack(3, 'a', 1, NULL, 2, 'c');
----
string | int
'a' | 1
'c' | NULL
NULL | 2

SELECT stack(0, 1);
----
error

SELECT replicate_rows(2L, 'a');
----
bigint | string
2 | 'a'
2 | 'a'
