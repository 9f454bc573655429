"""Times one query in one Spark session: as a skep bundle, with Java UDFs and with Python UDFs."""

import re

from spark_contest import open_session, run_contest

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


spark = open_session()
for name, function in {"time": visit_time, "path": visit_path, "site": visit_site}.items():
    spark.udf.register(f"python_{name}", function, "string")
    spark.udf.registerJavaFunction(f"java_{name}", f"Visits${name.title()}", "string")
run_contest(spark)
