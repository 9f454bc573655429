CREATE TABLE offers (product STRING, unit STRING, spec STRING, price DECIMAL(8, 2))
ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
LOAD DATA LOCAL INPATH 'data/offers.csv' INTO TABLE offers;

-- Which rice is cheapest by weight? An offer whose spec cannot be read gets NULL, and sorts last.
SELECT product,
       CAST(unit_price(unit, spec, price) AS DECIMAL(8, 2)) AS per_pack,
       CAST(unit_price(unit, spec, price, '斤') AS DECIMAL(8, 2)) AS per_jin
FROM offers
ORDER BY per_jin;
