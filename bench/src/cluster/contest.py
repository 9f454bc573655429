"""Times one query in one Spark session: as a skep bundle, with Java UDFs and with Python UDFs.

It reads contest.json in the working directory, and writes results.json there.
"""

import json
import re
import time

from pyspark.sql import SparkSession

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
SITE = re.compile(r"^http://[^/?#]+")


def visit_time(text):
    if text[3:6] not in MONTHS:
        return None
    return f"{text[7:11]}-{MONTHS.index(text[3:6]) + 1:02}-{text[:2]} {text[12:20]}"


def visit_path(request):
    parts = request.split(" ")
    return None if len(parts) < 3 else parts[1]


def visit_site(url):
    match = SITE.match(url)
    return match and match.group()


with open("contest.json", encoding="utf-8") as file:
    contest = json.load(file)

spark = SparkSession.builder.enableHiveSupport().getOrCreate()
spark.sparkContext.setLogLevel("ERROR")
for name, function in {"time": visit_time, "path": visit_path, "site": visit_site}.items():
    spark.udf.register(f"python_{name}", function, "string")
    spark.udf.registerJavaFunction(f"java_{name}", f"Visits${name.title()}", "string")
for statement in contest["setup"]:
    spark.sql(statement)

results = {name: {"seconds": []} for name in contest["queries"]}
for turn in range(1 + contest["runs"]):
    for name, query in contest["queries"].items():
        started = time.perf_counter()
        rows = spark.sql(query).collect()
        if turn > 0:
            results[name]["seconds"].append(time.perf_counter() - started)
        results[name]["rows"] = sorted("\t".join(map(str, row)) for row in rows)

with open("results.json", "w", encoding="utf-8") as file:
    json.dump(results, file)
