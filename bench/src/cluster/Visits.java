import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.api.java.UDF1;

/** The functions of ../user/log-parts.ts, line for line. */
public final class Visits {
  public static final class Time implements UDF1<String, String> {
    private static final List<String> MONTHS =
        List.of("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec");

    @Override
    public String call(String text) {
      int month = text.length() < 20 ? 0 : MONTHS.indexOf(text.substring(3, 6)) + 1;
      if (month == 0) return null;
      return text.substring(7, 11) + (month < 10 ? "-0" : "-") + month + "-" + text.substring(0, 2) + " " + text.substring(12, 20);
    }
  }

  public static final class Path implements UDF1<String, String> {
    @Override
    public String call(String request) {
      String[] parts = request.split(" ");
      return parts.length < 3 ? null : parts[1];
    }
  }

  public static final class Site implements UDF1<String, String> {
    private static final Pattern SITE = Pattern.compile("^http://[^/?#]+");

    @Override
    public String call(String url) {
      Matcher match = SITE.matcher(url);
      return match.lookingAt() ? match.group() : null;
    }
  }
}
