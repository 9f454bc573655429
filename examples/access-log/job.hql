ADD JAR './section.ts';

CREATE TABLE hits (ip STRING, stamp STRING, request STRING, referrer STRING)
ROW FORMAT DELIMITED FIELDS TERMINATED BY '\t';
LOAD DATA LOCAL INPATH 'data/hits.tsv' INTO TABLE hits;

-- How busy is each part of the site? A malformed request has no path, and so lands under NULL.
SELECT section(request_path(request)) AS section,
       count(*) AS hits,
       count(DISTINCT ip) AS visitors,
       min(log_time(stamp)) AS first_hit
FROM hits
GROUP BY section(request_path(request))
ORDER BY hits DESC, section;

-- Who sends them?
SELECT url_origin(referrer) AS origin, count(*) AS hits
FROM hits
WHERE url_origin(referrer) IS NOT NULL
GROUP BY url_origin(referrer)
ORDER BY hits DESC;
