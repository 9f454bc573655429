"""Times queries in turn in one Spark session, after one run of each to warm it.

It reads contest.json in the working directory, and writes results.json there.
"""

import json
import time

from pyspark.sql import SparkSession


def open_session():
    spark = SparkSession.builder.enableHiveSupport().getOrCreate()
    spark.sparkContext.setLogLevel("ERROR")
    return spark


def as_line(row):
    return "\t".join("NULL" if value is None else str(value) for value in row)


def run_contest(spark):
    with open("contest.json", encoding="utf-8") as file:
        contest = json.load(file)
    for statement in contest["setup"]:
        spark.sql(statement)

    results = {name: {"seconds": []} for name in contest["queries"]}
    for turn in range(1 + contest["runs"]):
        for name, query in contest["queries"].items():
            started = time.perf_counter()
            rows = spark.sql(query).collect()
            if turn > 0:
                results[name]["seconds"].append(time.perf_counter() - started)
            results[name]["rows"] = sorted(map(as_line, rows))

    with open("results.json", "w", encoding="utf-8") as file:
        json.dump(results, file)


if __name__ == "__main__":
    run_contest(open_session())
