SET hivevar:today=2024-06-10;

CREATE TABLE articles (film STRING, published DATE, title STRING, author STRING, url STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/articles.tsv' INTO TABLE articles;

CREATE VIEW this_week AS SELECT * FROM articles WHERE datediff('${today}', published) BETWEEN 0 AND 6;

-- One text, with a line for each distinct title from a trusted source.
SELECT title_statistics(title, author, url) FROM this_week WHERE film = 'river';

-- The same counts as rows, for every film, trusting a second source too.
SELECT film, story.title, story.count
FROM (
  SELECT film, title_counts(title, author, url, array('时光网', '影评周刊')) AS stories FROM this_week GROUP BY film
) films
LATERAL VIEW explode(stories) exploded AS story
ORDER BY film, story.count DESC;
