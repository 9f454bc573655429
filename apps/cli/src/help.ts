export const HELP = `Runs HiveQL with TypeScript functions on local files.

  skep -f job.hql --udf ./mine.ts --hivevar day=2024-05-01
  skep --table t=sales.csv -e 'select city, sum(amount) from t group by city'
  skep                           Open a shell, or run the SQL on stdin
  skep --watch -f job.hql        Run at each change, on throw-away tables
  skep new udf|udaf|udtf NAME    Start a package for a function
  skep functions [WORD]          Search the functions, with examples
  skep check [--syntax] FILE...  Find the errors in scripts, and run nothing
  skep bundle -f job.hql --target spark|hive --out DIR   Pack for a cluster

  -e SQL, -f FILE, -i FILE  What to run; -i runs first
  --udf MODULE              Load functions from a .ts or .js file, or a package
  --hivevar, --hiveconf NAME=VALUE   Set \${NAME} (also -d), or a setting
  --warehouse DIR, --database NAME   Where tables are (./skep-warehouse)
  --table NAME=FILE         CSV, TSV, JSON or Parquet: t=a.csv,encoding=GBK
  --mount PREFIX=DIR        Map hdfs://, s3:// or /user/hive to a local folder
  --format table|tsv|csv|jsonl|markdown|excel, --output FILE
  --threads N, --memory 2g  By default, all cores and half of the memory
  --engine spark            Run through spark-sql, with --master and --conf
  --force                   Go on after a failed statement
  -S, -v                    Hide timings and progress; echo each statement
`;
