// Lets scripts that name Java classes run unchanged: `skep --udf examples/classes.ts -f job.hql`.
// CREATE FUNCTION f AS 'X' finds the export named X.
export { logTime as 'hiveUDF.DateTransform' } from '@skep/udf-date';
export { addCount as 'udf.addCount' } from '@skep/udf-math';
export { titleStatistics as 'com.test.newsevent.GetNewsTitleInfoStatistics' } from '@skep/udf-news';
export { unitPrice as 'xx.xxx.xxx.xxx.ComputeUnitPrice' } from '@skep/udf-retail';
export { changeCase as 'com.cj.it.hiveUdf.UdfTest' } from '@skep/udf-string';
export {
  httpOrigin as 'hiveUDF.TruncationMainAdd',
  requestPath as 'hiveUDF.TruncationRequestAdd',
} from '@skep/udf-url';
