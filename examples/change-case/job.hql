ADD JAR './letter-case.ts';
CREATE TEMPORARY FUNCTION letter_case AS 'com.example.hive.LetterCase';

CREATE TABLE cities (name STRING, mode INT) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'data/cities.csv' INTO TABLE cities;

-- The ported class, with one argument and with two, beside the built-in that does the same.
SELECT name, letter_case(name), letter_case(name, mode), change_case(name, mode) FROM cities;
