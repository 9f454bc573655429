SELECT md5('蜂'), md5(1), sha(cast('a' AS binary)), crc32(''), crc32('蜂');
----
string | string | string | bigint | bigint
'6d42b6261e795d404b275d4ed35c2e58' | 'c4ca4238a0b923820dcc509a6f75849b' | '86f7e437faa5a7fce15d1ddcb9eaeaea377667b8' | 0 | 2264039184

SELECT sha2('a', 0), sha2('a', 384), sha2('a', 1), sha2('a', 257);
----
string | string | string | string
'ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb' | '54a59b9f22b0b80880d8427e548b7c23abd873486e1f035dce9cd697e85175033caa88e6d57bc35efae0b5afd3145f31' | '86f7e437faa5a7fce15d1ddcb9eaeaea377667b8' | NULL

SELECT sha2(1, 256);
----
error

-- A string's hash starts from 0, and a varchar's from 1.
SELECT hash('é中'), hash(cast('é中' AS varchar(5))), hash(cast('é中' AS binary)), hash(NULL), hash(true, 1Y, 2S);
----
int | int | int | int | int
-58955821 | -30326670 | -30326670 | 0 | 994

SELECT hash(-5000000000L), hash(1.5D), hash(cast(1.5 AS float)), hash(1.50), hash(-12345678901234567890.123);
----
int | int | int | int | int
705032702 | 1073217536 | 1069547520 | 466 | -647166411

SELECT hash(date '2020-01-02'), hash(timestamp '1960-01-02 03:04:05.5'), hash(interval '1 2:3:4.5' day to second);
----
int | int | int
18263 | -1501494199 | 503493281

SELECT hash(array(1, 2), map('a', 1, 'b', 2), struct(1, 'a'));
----
int
37793

SELECT murmur_hash('é中'), murmur_hash(''), murmur_hash(1Y), murmur_hash(1S), murmur_hash(1), murmur_hash(1L);
----
int | int | int | int | int | int
161746198 | -965378730 | 1 | 1484957954 | 1321152925 | -913662660

SELECT murmur_hash(1.5D), murmur_hash(cast(1.5 AS float)), murmur_hash(-1.5), murmur_hash(date '2020-01-02'),
  murmur_hash(timestamp '2020-01-02 03:04:05.12'), murmur_hash(timestamp '1960-01-02 03:04:05'), murmur_hash(map('a', 'b'), 1);
----
int | int | int | int | int | int | int
76905473 | -1009260869 | 749244392 | -1202230363 | 1485587366 | 2026770343 | 648696677

SELECT hex(-1Y), hex(0), hex(1.5), hex('中'), hex(unhex('abc')), hex(unhex('xy')), base64(cast('蜂' AS binary));
----
string | string | string | string | string | string | string
'FFFFFFFFFFFFFFFF' | '0' | '312E35' | 'E4B8AD' | '0ABC' | NULL | '6JyC'

SELECT base64('a');
----
error

SELECT hex(unbase64('YW Jj\nZA')), hex(unbase64('YQ==YQ==')), hex(unbase64('-_-_')), hex(unbase64('Y'));
----
string | string | string | string
'61626364' | '61' | 'FBFFBF' | ''

SELECT hex(encode('a中🐝', 'UTF-16')), hex(encode('é', 'latin1')), hex(encode('中€', 'GBK')), hex(encode('🐝', 'GB18030'));
----
string | string | string | string
'FEFF00614E2DD83DDC1D' | 'E9' | 'D6D0A2E3' | '9439CC33'

SELECT decode(unhex('fffe6100'), 'UTF-16'), decode(unhex('0061'), 'UTF-16'), hex(decode(unhex('80'), 'ISO-8859-1'));
----
string | string | string
'a' | 'a' | 'C280'

SELECT encode('é', 'US-ASCII');
----
error

SELECT decode(unhex('ff'), 'UTF-8');
----
error

SELECT hex(aes_encrypt('', '1234567890123456')), aes_encrypt('a', '1'), aes_decrypt(unhex('00'), '1234567890123456');
----
string | binary | binary
'050187A0CDE5A9872CBAB091AB73E553' | NULL | NULL

SELECT mask('Ab1-é中É１'), mask('Ab1-', 'U', 'l', '#', '*'), mask('Ab1-', 65, 'xyz', '', NULL), mask(cast('Ab1' AS varchar(5)));
----
string | string | string | varchar(65535)
'Xxn-x中Xn' | 'Ul#*' | 'Axn-' | 'Xxn'

-- A masked number wraps around, and other types give NULL.
SELECT mask(-1234), mask(0), mask(123Y, -1, -1, -1, -1, 9), mask(1234L, -1, -1, -1, -1, 12), mask(1.5D), mask(true);
----
int | int | tinyint | bigint | double | boolean
-1111 | 1 | -25 | 1111 | NULL | NULL

SELECT mask(date '2020-03-04'), mask(date '2020-03-04', -1, -1, -1, -1, -1, -1, 6, 1999);
----
date | date
'0000-01-01' | '1999-07-04'

SELECT mask_first_n('Abcdef1', '2'), mask_last_n(987654, 2), mask_show_first_n('Abcdef1'), mask_show_last_n('Abcdef', -1);
----
string | int | string | string
'Xxcdef1' | 987611 | 'Abcdxxn' | 'Xxxxxx'

SELECT mask_hash('a'), mask_hash(1);
----
string | int
'ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb' | NULL

SET hive.masking.algo=sha512;

SELECT mask_hash('a');
----
string
'1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75'
