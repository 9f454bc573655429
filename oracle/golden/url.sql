-- Nothing is decoded or tidied but the case of the protocol.
SELECT parse_url_tuple('HTTP://me:pw@Example.com:80/a/../茶?x=%20&y=#top', 'PROTOCOL', 'USERINFO', 'HOST', 'AUTHORITY', 'PATH', 'QUERY', 'FILE', 'REF', 'QUERY:x', 'QUERY:y', 'QUERY:z', 'host');
----
string | string | string | string | string | string | string | string | string | string | string | string
'http' | 'me:pw' | 'Example.com' | 'me:pw@Example.com:80' | '/a/../茶' | 'x=%20&y=' | '/a/../茶?x=%20&y=' | 'top' | '%20' | '' | NULL | NULL

-- A missing path is empty, while a missing query is NULL.
SELECT parse_url('https://example.com', 'PATH'), parse_url('https://example.com', 'QUERY'), parse_url('https://example.com?', 'QUERY'), parse_url('https://example.com#a?b', 'QUERY');
----
string | string | string | string
'' | NULL | '' | NULL

-- What Java finds malformed.
SELECT parse_url('example.com/a', 'HOST'), parse_url('s3://bucket/key', 'HOST'), parse_url('http://example.com:x/', 'HOST'), parse_url('http://[::g]/', 'HOST');
----
string | string | string | string
NULL | NULL | NULL | NULL

SELECT parse_url('http://[::1]:80/', 'HOST'), parse_url('http://a@b@example.com/', 'HOST'), parse_url('file:///tmp/a', 'AUTHORITY'), parse_url('mailto:me@example.com?x=1', 'PATH');
----
string | string | string | string
'[::1]' | '' | '' | 'me@example.com'

-- A key is a regular expression, and its first value counts.
SELECT parse_url('http://example.com/?pid=1&id=2&id=3', 'QUERY', 'id'), parse_url('http://example.com/?abc=1', 'QUERY', 'a.c'), parse_url('http://example.com/?a[]=1', 'QUERY', 'a\\[\\]'), parse_url('http://example.com/?id=1', 'PATH', 'id');
----
string | string | string | string
'2' | '1' | '1' | NULL

-- A malformed URL keeps its row.
SELECT u, host, id FROM (SELECT explode(array('http://example.com/?id=7', '-')) AS u) urls LATERAL VIEW parse_url_tuple(u, 'HOST', 'QUERY:id') parts AS host, id;
----
string | string | string
'-' | NULL | NULL
'http://example.com/?id=7' | 'example.com' | '7'
