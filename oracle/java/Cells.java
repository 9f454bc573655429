import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.DefaultFetchFormatter;
import org.apache.hadoop.hive.serde2.FetchFormatter;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** Prints with the CLI's own formatter, but cell by cell, so that tabs and the text 'NULL' stay unambiguous. */
public final class Cells implements FetchFormatter<List<String>> {
  private final DefaultFetchFormatter<String> cli = new DefaultFetchFormatter<>();

  @Override
  public void initialize(Configuration conf, Properties properties) throws Exception {
    cli.initialize(conf, properties);
  }

  @Override
  public List<String> convert(Object row, ObjectInspector inspector) throws Exception {
    var struct = (StructObjectInspector) inspector;
    var cells = new ArrayList<String>();
    for (StructField field : struct.getAllStructFieldRefs()) {
      cells.add(print(struct.getStructFieldData(row, field), field.getFieldObjectInspector()));
    }
    return cells;
  }

  String print(Object value, ObjectInspector inspector) throws Exception {
    if (value == null) return null;
    var oneColumn = ObjectInspectorFactory.getStandardStructObjectInspector(List.of("cell"), List.of(inspector));
    return cli.convert(Collections.singletonList(value), oneColumn);
  }

  @Override
  public void close() {}
}
