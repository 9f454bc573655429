CREATE TABLE readings (g string, n int, x double, price decimal(6,2));

INSERT INTO readings VALUES ('a', 1, 2.5, 1.25), ('a', 4, 0.5, 2.50), ('a', 4, 7.0, 1.25), ('a', 10, 9.5, 8.00), ('a', NULL, 3.0, NULL), ('b', 7, 1.0, 3.00), ('c', NULL, NULL, NULL);

-- One value has a population variance of 0 and no sample variance.
SELECT g, round(variance(n), 9), round(var_pop(x), 9), round(var_samp(n), 9), round(std(price), 9), round(stddev(n), 9), round(stddev_pop(x), 9), round(stddev_samp(cast(x AS string)), 9) FROM readings GROUP BY g;
----
string | double | double | double | double | double | double | double
'a' | 10.6875 | 10.7 | 14.25 | 2.789489201 | 3.269174208 | 3.271085447 | 3.65718471
'b' | 0.0 | 0.0 | NULL | 0.0 | 0.0 | 0.0 | NULL
'c' | NULL | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, round(covar_pop(n, x), 9), round(covar_samp(n, x), 9), round(corr(n, x), 9), round(regr_slope(n, x), 9), round(regr_intercept(n, x), 9), round(regr_r2(n, x), 9) FROM readings GROUP BY g;
----
string | double | double | double | double | double | double
'a' | 8.71875 | 11.625 | 0.749196467 | 0.688039457 | 1.395807645 | 0.561295347
'b' | 0.0 | NULL | NULL | NULL | NULL | NULL
'c' | NULL | NULL | NULL | NULL | NULL | NULL

-- The mean of decimals is a decimal.
SELECT g, regr_count(n, x), regr_avgx(n, x), regr_avgy(n, x), regr_avgx(n, price), regr_sxx(n, x), regr_syy(n, x), regr_sxy(n, x) FROM readings GROUP BY g;
----
string | bigint | double | double | decimal(10,6) | double | double | double
'a' | 4 | 4.875 | 4.75 | 3.250000 | 50.6875 | 42.75 | 34.875
'b' | 1 | 1.0 | 7.0 | 3.000000 | 0.0 | 0.0 | 0.0
'c' | 0 | NULL | NULL | NULL | NULL | NULL | NULL

SELECT g, sort_array(collect_list(n)), sort_array(collect_set(price)), approx_distinct(n) FROM readings GROUP BY g;
----
string | array<int> | array<decimal(6,2)> | bigint
'a' | '[1,4,4,10]' | '[1.25,2.5,8]' | 3
'b' | '[7]' | '[3]' | 1
'c' | '[]' | '[]' | 0

SELECT g, percentile(n, 0.9), percentile(n, array(0.0, 0.5, 1.0)), percentile_cont(x, 0.3), percentile_disc(price, 0.5) FROM readings GROUP BY g;
----
string | double | array<double> | double | double
'a' | 8.200000000000001 | '[1.0,4.0,10.0]' | 2.5999999999999996 | 2.5
'b' | 7.0 | '[7.0,7.0,7.0]' | 1.0 | 3.0
'c' | NULL | NULL | NULL | NULL

SELECT g, percentile_cont(0.3) WITHIN GROUP (ORDER BY x DESC), percentile_disc(0.3) WITHIN GROUP (ORDER BY x), percentile_disc(array(0.1, 0.9)) WITHIN GROUP (ORDER BY n DESC) FROM readings GROUP BY g;
----
string | double | double | array<double>
'a' | 6.2 | 3.0 | '[4.0,1.0]'
'b' | 1.0 | 1.0 | '[7.0,7.0]'
'c' | NULL | NULL | NULL

SELECT percentile(x, 0.5) FROM readings;
----
error

SELECT percentile(n, 1.5) FROM readings;
----
error

SELECT g, percentile_approx(x, 0.5), percentile_approx(n, array(0.3, 0.9)), percentile_approx(x, 0.6, 2), histogram_numeric(x, 3) FROM readings GROUP BY g;
----
string | double | array<double> | double | array<struct<x:double,y:double>>
'a' | 2.75 | '[1.2999999999999998,7.6000000000000005]' | 2.0 | '[{"x":2.0,"y":3.0},{"x":7.0,"y":1.0},{"x":9.5,"y":1.0}]'
'b' | 1.0 | '[7.0,7.0]' | 1.0 | '[{"x":1.0,"y":1.0}]'
'c' | NULL | NULL | NULL | NULL

SELECT percentile_approx(x, 1.0) FROM readings;
----
error

SELECT ngrams(words, 2, 9), ngrams(array(words, words), 1, 2), ngrams(words, 9, 1), context_ngrams(words, array('the', NULL), 5) FROM (SELECT split('the cat saw the dog and the cat', ' ') AS words) t;
----
array<struct<ngram:array<string>,estfrequency:double>> | array<struct<ngram:array<string>,estfrequency:double>> | array<struct<ngram:array<string>,estfrequency:double>> | array<struct<ngram:array<string>,estfrequency:double>>
'[{"ngram":["the","cat"],"estfrequency":2.0},{"ngram":["and","the"],"estfrequency":1.0},{"ngram":["cat","saw"],"estfrequency":1.0},{"ngram":["dog","and"],"estfrequency":1.0},{"ngram":["saw","the"],"estfrequency":1.0},{"ngram":["the","dog"],"estfrequency":1.0}]' | '[{"ngram":["the"],"estfrequency":6.0},{"ngram":["cat"],"estfrequency":4.0}]' | NULL | '[{"ngram":["cat"],"estfrequency":2.0},{"ngram":["dog"],"estfrequency":1.0}]'

-- Over no rows.
SELECT variance(x), corr(n, x), regr_count(n, x), collect_list(n), percentile(n, 0.5), percentile_approx(x, 0.5), histogram_numeric(x, 2), approx_distinct(n) FROM readings WHERE g = 'none';
----
double | double | bigint | array<int> | double | double | array<struct<x:double,y:double>> | bigint
NULL | NULL | 0 | '[]' | NULL | NULL | NULL | 0
