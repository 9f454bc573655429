export const HELP = `Runs HiveQL with TypeScript functions on local files.

  skep -f job.hql --udf ./mine.ts --hivevar day=2024-05-01
  skep --table sales=sales.csv -e 'select city, sum(amount) from sales group by city'
  skep check [--syntax] FILE...    Report every error in scripts, without running them

  -e SQL, -f FILE       What to run; with neither, SQL is read from stdin
  -i FILE               Run this first
  --udf MODULE          Load the functions of a .ts or .js file or an npm package
  --hivevar NAME=VALUE  Set \${NAME}; also -d and --define
  --hiveconf NAME=VALUE As SET NAME=VALUE
  --database NAME       As USE NAME
  --warehouse DIR       Where tables are kept (./skep-warehouse)
  --table NAME=FILE     Query CSV, TSV, JSON or Parquet files, or - for stdin
                        Options follow the file: t=a.csv,encoding=GBK,skip=2
  --mount PREFIX=DIR    Map hdfs://, s3:// or /user/hive paths to a local folder
  --format FORMAT       table (on a terminal), tsv (as Hive), csv, jsonl, markdown, excel
  --output FILE         Write results there instead of to stdout
  --threads N, --memory SIZE  By default, all cores and half of the memory
  --force               Go on after a failed statement
  -S, --silent          Show no timings
  -v, --verbose         Echo each statement to stderr
  -h, --help, --version
`;
