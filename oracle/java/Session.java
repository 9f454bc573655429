import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.ql.DriverFactory;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.exec.tez.TezSessionState;
import org.apache.hadoop.hive.ql.processors.SetProcessor;
import org.apache.hadoop.hive.ql.session.SessionState;

/** One client's settings and tables. Hive keeps its session in a thread local, so one thread makes all the calls. */
final class Session implements AutoCloseable {
  private static final AtomicInteger DATABASES = new AtomicInteger();
  // Tez is slow to start and its local mode keeps static state, so all sessions take turns on one instance.
  private static final ReentrantLock TEZ_TURN = new ReentrantLock(true);
  private static TezSessionState tez;

  final Expressions expressions;
  private final HiveConf conf;
  private final SessionState state;
  private String database;

  Session(HiveConf defaults) throws Exception {
    conf = new HiveConf(defaults);
    state = SessionState.start(conf);
    state.out = state.err = state.info = new org.apache.hadoop.hive.common.io.SessionStream(System.err);
    state.setIsSilent(true);
    state.setupQueryCurrentTimestamp();
    expressions = new Expressions(conf);
  }

  Answer statement(String text) throws Exception {
    String[] words = text.strip().split("\\s+", 2);
    if (words[0].equalsIgnoreCase("SET") && words.length == 2) return set(words[1]);
    if (words[0].equalsIgnoreCase("CREATE") && database == null) {
      database = "session_" + DATABASES.incrementAndGet();
      run("CREATE DATABASE " + database);
      run("USE " + database);
    }
    return run(text);
  }

  private Answer set(String assignment) throws Exception {
    if (assignment.contains("=")) {
      new SetProcessor().run(assignment);
      return Answer.DONE;
    }
    return Answer.rows(List.of(assignment), List.of("string"), List.of(java.util.Collections.singletonList(conf.get(assignment))));
  }

  private Answer run(String text) throws Exception {
    try (IDriver driver = DriverFactory.newDriver(conf)) {
      driver.compileAndRespond(text);
      if (Utilities.getTezTasks(driver.getPlan().getRootTasks()).isEmpty()) driver.run();
      else runOnTez(driver);
      if (driver.getFetchTask() == null) return Answer.DONE;
      List<FieldSchema> columns = driver.getSchema().getFieldSchemas();
      var rows = new ArrayList<List<String>>();
      for (var batch = new ArrayList<List<String>>(); driver.getResults(batch); batch.clear()) rows.addAll(batch);
      return Answer.rows(columns.stream().map(FieldSchema::getName).toList(), columns.stream().map(FieldSchema::getType).toList(), rows);
    }
  }

  private void runOnTez(IDriver driver) throws Exception {
    TEZ_TURN.lockInterruptibly();
    try {
      state.setTezSession(tez);
      driver.run();
    } finally {
      tez = state.getTezSession();
      state.setTezSession(null);
      TEZ_TURN.unlock();
    }
  }

  @Override
  public void close() throws Exception {
    try {
      if (database != null) run("DROP DATABASE " + database + " CASCADE");
    } finally {
      state.close();
    }
  }
}
