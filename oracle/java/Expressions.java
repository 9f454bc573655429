import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.ColumnInfo;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluator;
import org.apache.hadoop.hive.ql.exec.ExprNodeEvaluatorFactory;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveParser;
import org.apache.hadoop.hive.ql.parse.ParseDriver;
import org.apache.hadoop.hive.ql.parse.RowResolver;
import org.apache.hadoop.hive.ql.parse.SemanticException;
import org.apache.hadoop.hive.ql.parse.type.ExprNodeTypeCheck;
import org.apache.hadoop.hive.ql.parse.type.TypeCheckCtx;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDAFEvaluator;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** The fast path: Hive's parser, type checker and function classes, with no planner and no job. */
final class Expressions {
  private final HiveConf conf;
  private final Cells cells = new Cells();

  Expressions(HiveConf conf) throws Exception {
    this.conf = conf;
    var format = new Properties();
    format.put("serialization.format", "9");
    format.put("serialization.null.format", "NULL");
    cells.initialize(conf, format);
  }

  Answer scalar(String text) throws Exception {
    ExprNodeEvaluator<?> evaluator = compile(parse(text), new RowResolver());
    ObjectInspector result = evaluator.initialize(null);
    return answer(evaluator.evaluate(null), result);
  }

  /** Aggregates `rowsText`, an array of structs, whose fields are the columns that `callText` may name. */
  Answer aggregate(String callText, String rowsText) throws Exception {
    ExprNodeEvaluator<?> rows = compile(parse(rowsText), new RowResolver());
    var list = (ListObjectInspector) rows.initialize(null);
    var struct = (StructObjectInspector) list.getListElementObjectInspector();
    var columns = new RowResolver();
    for (StructField field : struct.getAllStructFieldRefs()) {
      String name = field.getFieldName();
      columns.put("t", name, new ColumnInfo(name, field.getFieldObjectInspector(), "t", false));
    }

    ASTNode call = parse(callText);
    if (call.getType() != HiveParser.TOK_FUNCTION) return Answer.failure("Expected a call such as sum(col1), without DISTINCT or *.");
    var arguments = new ArrayList<ExprNodeEvaluator<?>>();
    var inspectors = new ArrayList<ObjectInspector>();
    for (int i = 1; i < call.getChildCount(); i++) {
      ExprNodeEvaluator<?> argument = compile((ASTNode) call.getChild(i), columns);
      arguments.add(argument);
      inspectors.add(argument.initialize(struct));
    }

    String name = call.getChild(0).getText();
    GenericUDAFEvaluator evaluator = FunctionRegistry.getGenericUDAFEvaluator(name, inspectors, false, false);
    if (evaluator == null) throw new SemanticException("No aggregate is named " + name);
    ObjectInspector result = evaluator.init(GenericUDAFEvaluator.Mode.COMPLETE, inspectors.toArray(ObjectInspector[]::new));
    var buffer = evaluator.getNewAggregationBuffer();
    for (Object row : list.getList(rows.evaluate(null))) {
      var values = new Object[arguments.size()];
      for (int i = 0; i < values.length; i++) values[i] = arguments.get(i).evaluate(row);
      evaluator.aggregate(buffer, values);
    }
    return answer(evaluator.evaluate(buffer), result);
  }

  /** Parses a whole SELECT, because the parser's rule for one expression ignores whatever follows it. */
  private ASTNode parse(String text) throws Exception {
    var query = (ASTNode) new ParseDriver().parse("SELECT (" + text + "\n)", conf).getTree().getChild(0);
    var insert = (ASTNode) query.getFirstChildWithType(HiveParser.TOK_INSERT);
    return (ASTNode) insert.getFirstChildWithType(HiveParser.TOK_SELECT).getChild(0).getChild(0);
  }

  private ExprNodeEvaluator<?> compile(ASTNode node, RowResolver columns) throws Exception {
    var context = new TypeCheckCtx(columns);
    ExprNodeDesc checked = ExprNodeTypeCheck.genExprNode(node, context).get(node);
    if (checked == null) throw new SemanticException(context.getError());
    return ExprNodeEvaluatorFactory.get(checked, conf);
  }

  private Answer answer(Object value, ObjectInspector inspector) throws Exception {
    List<String> row = Collections.singletonList(cells.print(value, inspector));
    return Answer.rows(List.of("_c0"), List.of(inspector.getTypeName()), List.of(row));
  }
}
