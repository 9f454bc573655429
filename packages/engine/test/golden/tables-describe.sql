CREATE DATABASE shop COMMENT '商店' WITH DBPROPERTIES ('a'='b');

ALTER DATABASE shop SET DBPROPERTIES ('c'='d');

USE shop;

CREATE EXTERNAL TABLE t (id int NOT NULL COMMENT 'the id', s struct<a:int,b:array<string>>)
COMMENT 'it\'s' PARTITIONED BY (day string COMMENT 'day') CLUSTERED BY (id) INTO 4 BUCKETS
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t' LOCATION 'hdfs://nn/t' TBLPROPERTIES ('k'='v');

ALTER TABLE t ADD PARTITION (day='mon');

CREATE TABLE o (a int) STORED AS ORC;

CREATE VIEW v (x COMMENT 'ex') AS SELECT id FROM t;

SHOW DATABASES;
----
database_name
'default'
'shop'

SHOW SCHEMAS LIKE 'sh*';
----
database_name
'shop'

SHOW CREATE DATABASE shop;
----
createdb_stmt
'CREATE DATABASE `shop`'
'COMMENT'
'  \'商店\''
'WITH DBPROPERTIES ('
'  \'a\'=\'b\', '
'  \'c\'=\'d\')'

SHOW TABLES;
----
tab_name
'o'
't'
'v'

SHOW TABLES IN shop 'o|v';
----
tab_name
'o'
'v'

SHOW EXTENDED TABLES;
----
tab_name | table_type
'o' | 'MANAGED_TABLE'
't' | 'EXTERNAL_TABLE'
'v' | 'VIRTUAL_VIEW'

SHOW VIEWS;
----
tab_name
'v'

SHOW TABLES IN shp;
----
error: Unknown database "shp". Did you mean shop?

SHOW COLUMNS IN t;
----
Field
'id                  '
's                   '
'day                 '

SHOW SORTED COLUMNS FROM t FROM shop LIKE '*d*';
----
Field
'day                 '
'id                  '

SHOW TBLPROPERTIES t;
----
prpt_name | prpt_value
'EXTERNAL' | 'TRUE'
'comment' | 'it\'s'
'k' | 'v'

SHOW TBLPROPERTIES t('zz');
----
prpt_name | prpt_value
'Table shop.t does not have property: zz' | ' '

SHOW TABLE EXTENDED LIKE 't' PARTITION (day='mon');
----
tab_name
'tableName:t'
'location:hdfs://nn/t/day=mon'
'inputformat:org.apache.hadoop.mapred.TextInputFormat'
'outputformat:org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat'
'columns:struct columns { int id, struct<a:int,b:array<string>> s}'
'partitioned:true'
'partitionColumns:struct partition_columns { string day}'
''

SHOW PARTITIONS o;
----
error: shop.o is not partitioned.

SHOW CREATE TABLE t;
----
createtab_stmt
'CREATE EXTERNAL TABLE `t`('
'  `id` int CONSTRAINT `t_not_null_1` NOT NULL COMMENT \'the id\', '
'  `s` struct<`a`:int, `b`:array<string>>)'
'COMMENT \'it\\\'s\''
'PARTITIONED BY ( '
'  `day` string COMMENT \'day\')'
'CLUSTERED BY (id) INTO 4 BUCKETS'
'ROW FORMAT SERDE '
'  \'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe\' '
'WITH SERDEPROPERTIES ( '
'  \'field.delim\'=\'\\t\')'
'STORED AS INPUTFORMAT '
'  \'org.apache.hadoop.mapred.TextInputFormat\' '
'OUTPUTFORMAT '
'  \'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat\''
'LOCATION'
'  \'hdfs://nn/t\''
'TBLPROPERTIES ('
'  \'k\'=\'v\')'

SHOW CREATE TABLE shop.v;
----
createtab_stmt
'CREATE VIEW `shop`.`v` (`x`) AS SELECT id FROM t'

DESCRIBE t;
----
col_name | data_type | comment
'id                  ' | 'int                 ' | 'the id              '
's                   ' | 'struct<a:int,b:array<string>>' | '                    '
'day                 ' | 'string              ' | 'day                 '
'' | ' ' | ' '
'# Partition Information' | ' ' | ' '
'# col_name          ' | 'data_type           ' | 'comment             '
'day                 ' | 'string              ' | 'day                 '

DESC shop.t id;
----
col_name | data_type | comment
'id                  ' | 'int                 ' | 'the id              '

DESCRIBE t s;
----
col_name | data_type | comment
'a                   ' | 'int                 ' | 'from deserializer   '
'b                   ' | 'array<string>       ' | 'from deserializer   '

DESCRIBE t s.b;
----
col_name | data_type | comment
'b                   ' | 'array<string>       ' | 'from deserializer   '

DESCRIBE t id.x;
----
error: "id" is not a struct, and has no fields.

DESCRIBE FORMATTED t;
----
col_name | data_type | comment
'# col_name          ' | 'data_type           ' | 'comment             '
'id                  ' | 'int                 ' | 'the id              '
's                   ' | 'struct<a:int,b:array<string>>' | '                    '
'' | ' ' | ' '
'# Partition Information' | ' ' | ' '
'# col_name          ' | 'data_type           ' | 'comment             '
'day                 ' | 'string              ' | 'day                 '
'' | ' ' | ' '
'# Detailed Table Information' | ' ' | ' '
'Database:           ' | 'shop                ' | ' '
'Location:           ' | 'hdfs://nn/t         ' | ' '
'Table Type:         ' | 'EXTERNAL_TABLE      ' | ' '
'Table Parameters:' | ' ' | ' '
'' | 'EXTERNAL            ' | 'TRUE                '
'' | 'comment             ' | 'it\'s                '
'' | 'k                   ' | 'v                   '
'' | ' ' | ' '
'# Storage Information' | ' ' | ' '
'SerDe Library:      ' | 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' | ' '
'InputFormat:        ' | 'org.apache.hadoop.mapred.TextInputFormat' | ' '
'OutputFormat:       ' | 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat' | ' '
'Buckets:            ' | 'CLUSTERED BY (id) INTO 4 BUCKETS' | ' '
'Storage Desc Params:' | ' ' | ' '
'' | 'field.delim         ' | '\\t                  '
'' | ' ' | ' '
'# Constraints' | ' ' | ' '
't_not_null_1        ' | 'NOT NULL            ' | 'id                  '

DESCRIBE EXTENDED t PARTITION (day='mon');
----
col_name | data_type | comment
'id                  ' | 'int                 ' | 'the id              '
's                   ' | 'struct<a:int,b:array<string>>' | '                    '
'day                 ' | 'string              ' | 'day                 '
'' | ' ' | ' '
'# Partition Information' | ' ' | ' '
'# col_name          ' | 'data_type           ' | 'comment             '
'day                 ' | 'string              ' | 'day                 '
'' | ' ' | ' '
'# Detailed Partition Information' | ' ' | ' '
'Partition Value:    ' | '[mon]               ' | ' '
'Database:           ' | 'shop                ' | ' '
'Table:              ' | 't                   ' | ' '
'Location:           ' | 'hdfs://nn/t/day=mon ' | ' '
'' | ' ' | ' '
'# Storage Information' | ' ' | ' '
'SerDe Library:      ' | 'org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe' | ' '
'InputFormat:        ' | 'org.apache.hadoop.mapred.TextInputFormat' | ' '
'OutputFormat:       ' | 'org.apache.hadoop.hive.ql.io.HiveIgnoreKeyTextOutputFormat' | ' '
'Buckets:            ' | 'CLUSTERED BY (id) INTO 4 BUCKETS' | ' '
'Storage Desc Params:' | ' ' | ' '
'' | 'field.delim         ' | '\\t                  '

DESCRIBE t PARTITION (day='tue');
----
error: shop.t has no partition day=tue.

DESCRIBE FORMATTED v;
----
col_name | data_type | comment
'# col_name          ' | 'data_type           ' | 'comment             '
'x                   ' | 'int                 ' | 'ex                  '
'' | ' ' | ' '
'# Detailed Table Information' | ' ' | ' '
'Database:           ' | 'shop                ' | ' '
'Table Type:         ' | 'VIRTUAL_VIEW        ' | ' '
'' | ' ' | ' '
'# View Information' | ' ' | ' '
'Original Query:     ' | 'SELECT id FROM t    ' | ' '

-- It says when a table is not kept in the format that it declares.
DESCRIBE o;
----
col_name | data_type | comment
'a                   ' | 'int                 ' | '                    '
'' | ' ' | ' '
'# Declared as ORC, kept as Parquet' | ' ' | ' '

DESCRIBE FORMATTED o;
----
col_name | data_type | comment
'# col_name          ' | 'data_type           ' | 'comment             '
'a                   ' | 'int                 ' | '                    '
'' | ' ' | ' '
'# Detailed Table Information' | ' ' | ' '
'Database:           ' | 'shop                ' | ' '
'Location:           ' | 'file:./warehouse/shop.db/o' | ' '
'Table Type:         ' | 'MANAGED_TABLE       ' | ' '
'' | ' ' | ' '
'# Storage Information' | ' ' | ' '
'SerDe Library:      ' | 'org.apache.hadoop.hive.ql.io.orc.OrcSerde' | ' '
'InputFormat:        ' | 'org.apache.hadoop.hive.ql.io.orc.OrcInputFormat' | ' '
'OutputFormat:       ' | 'org.apache.hadoop.hive.ql.io.orc.OrcOutputFormat' | ' '
'Files:              ' | 'Declared as ORC, kept as Parquet' | ' '

DESCRIBE tt;
----
error: Unknown table "tt" in database shop. Did you mean t?
