-- Each line is one JSON object inside square brackets.
CREATE TABLE raw_posts (line STRING);
LOAD DATA LOCAL INPATH 'data/posts.txt' INTO TABLE raw_posts;

CREATE TABLE authors (author STRING, `count` INT, reactions BIGINT);

-- The fields are strings, which SUM reads as numbers. add_count takes a missing sum for 0.
INSERT INTO TABLE authors
SELECT author, count(DISTINCT id), add_count(sum(likes), sum(reposts))
FROM (
  SELECT get_json_object(post, '$.id') AS id,
         get_json_object(post, '$.user.name') AS author,
         get_json_object(post, '$.likes') AS likes,
         get_json_object(post, '$.reposts') AS reposts
  FROM (SELECT substring(line, 2, length(line) - 2) AS post FROM raw_posts) unwrapped
) fields
GROUP BY author;

SELECT * FROM authors ORDER BY reactions DESC LIMIT 3;
