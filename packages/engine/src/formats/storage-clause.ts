/** What a table's DDL says of its files. ROW FORMAT DELIMITED arrives as Hive's SerDe properties, such as `field.delim`. */
export interface StorageClause {
  /** A Java class name. */
  readonly serde?: string;
  readonly serdeProperties: Record<string, string>;
  /** Such as `TEXTFILE` or `ORC`, in any case. */
  readonly storedAs?: string;
  readonly inputFormat?: string;
  readonly outputFormat?: string;
  readonly tableProperties: Record<string, string>;
}
