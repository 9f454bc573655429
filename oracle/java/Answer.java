import java.util.List;

/** One line of the reply. An `error` is Hive's refusal; a `failure` is the oracle's own, and says nothing about Hive. */
record Answer(String kind, List<String> names, List<String> types, List<List<String>> rows, String message) {
  static final Answer DONE = new Answer("done", null, null, null, null);

  static Answer rows(List<String> names, List<String> types, List<List<String>> rows) {
    return new Answer("rows", names, types, rows, null);
  }

  static Answer failure(String message) {
    return new Answer("failure", null, null, null, message);
  }

  static Answer of(Throwable thrown) {
    Throwable root = thrown;
    while (root.getCause() != null) root = root.getCause();
    String message = firstLine(thrown.getMessage() == null ? thrown.toString() : thrown.getMessage());
    if (root.getMessage() == null || !message.contains(firstLine(root.getMessage()))) {
      message += " (" + firstLine(root.toString()) + ")";
    }
    return isOurs(root) ? failure(message) : new Answer("error", null, null, null, message);
  }

  /** A missing jar, a full heap, or a bug in these classes, which alone have no package. */
  private static boolean isOurs(Throwable root) {
    if (root instanceof LinkageError || root instanceof ClassNotFoundException) return true;
    if (root instanceof OutOfMemoryError) return true;
    StackTraceElement[] stack = root.getStackTrace();
    return root instanceof RuntimeException && stack.length > 0 && !stack[0].getClassName().contains(".");
  }

  private static String firstLine(String text) {
    return text.lines().findFirst().orElse("");
  }
}
