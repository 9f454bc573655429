import type { Dataset } from '../datasets/dataset.js';
import { duckdbColumns } from '../datasets/text.js';
import type { Case } from './case.js';

type Query = Pick<Case, 'data' | 'hive' | 'duckdb'>;

/** By the name of the column that each becomes. No two paths begin with the same key. */
type JsonFields = Readonly<Record<string, readonly [path: string, type: string]>>;

/** One query over fields of JSON lines: through `get_json_object` in skep, and in each of DuckDB's ways. */
export function overJson(dataset: Dataset, fields: JsonFields, query: (rows: string) => string): Query {
  const entries = Object.entries(fields).map(([name, [path, type]]) => ({ name, path, type }));
  const select = (extract: (path: string, index: number) => string, from: string): string => {
    const columns = entries.map(({ name, path, type }, i) => `cast(${extract(path, i)} as ${type}) as ${name}`);
    return query(`(select ${columns.join(', ')} from ${from}) fields`);
  };
  const schema = entries.map(({ path, type }) => {
    const [top, ...inner] = path.split('.');
    return [top, inner.reduceRight((within, key) => `struct(${key} ${within})`, type)];
  });
  const paths = entries.map(({ path }) => `'$.${path}'`);
  return {
    data: [dataset],
    hive: select((path) => `get_json_object(line, '$.${path}')`, dataset.name),
    duckdb: [
      select((path) => path, `read_ndjson($${dataset.name}, ${duckdbColumns(Object.fromEntries(schema))})`),
      select(
        (_, i) => `found[${i + 1}]`,
        `(select json_extract_string(line, [${paths}]) as found from ${dataset.name})`,
      ),
    ],
  };
}

export function likesByCity(dataset: Dataset, city = 'city', likes = 'likes'): Query {
  return overJson(
    dataset,
    { city: [city, 'string'], likes: [likes, 'int'], lang: ['lang', 'string'] },
    (rows) => `select city, count(*), sum(likes) from ${rows} where lang = 'zh' group by city`,
  );
}
