import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hadoop.hive.conf.HiveConf;

/** Serves Hive on a Unix socket. A connection is a session; each line of JSON is answered by one line. */
public final class Server {
  private static final ObjectMapper JSON = new ObjectMapper().setSerializationInclusion(JsonInclude.Include.NON_NULL);
  private static final int STATEMENT_SECONDS = 180;
  private static final int EXPRESSION_SECONDS = 30;

  public static void main(String[] args) throws Exception {
    var defaults = new HiveConf();
    // The first statement creates the metastore, which two sessions must not do at once.
    try (var session = new Session(defaults)) {
      session.statement("SELECT 1");
    } catch (Throwable thrown) {
      thrown.printStackTrace();
      System.exit(1);
    }
    Path socket = Path.of(args[0]);
    Files.deleteIfExists(socket);
    var server = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
    while (true) {
      SocketChannel client = server.accept();
      new Thread(() -> serve(client, defaults)).start();
    }
  }

  private static void serve(SocketChannel client, HiveConf defaults) {
    ExecutorService worker = Executors.newSingleThreadExecutor();
    try (client) {
      Thread thread = worker.submit(Thread::currentThread).get();
      Session session = worker.submit(() -> new Session(defaults)).get();
      try {
        var lines = new BufferedReader(Channels.newReader(client, StandardCharsets.UTF_8));
        for (String line; (line = lines.readLine()) != null; ) {
          JsonNode request = JSON.readTree(line);
          int seconds = request.has("statement") ? STATEMENT_SECONDS : EXPRESSION_SECONDS;
          try {
            reply(client, worker.submit(() -> answer(session, request)).get(seconds, TimeUnit.SECONDS));
          } catch (TimeoutException late) {
            stop(thread);
            reply(client, Answer.failure("No answer within " + seconds + " seconds."));
          }
        }
      } finally {
        worker.submit((Callable<Void>) () -> {
          session.close();
          return null;
        });
      }
    } catch (IOException | InterruptedException | ExecutionException thrown) {
      thrown.printStackTrace();
    } finally {
      worker.shutdown();
    }
  }

  private static Answer answer(Session session, JsonNode request) {
    try {
      if (request.has("statement")) return session.statement(request.get("statement").asText());
      if (request.has("expression")) return session.expressions.scalar(request.get("expression").asText());
      return session.expressions.aggregate(request.get("aggregate").asText(), request.get("rows").asText());
    } catch (Throwable thrown) {
      if (request.has("statement")) thrown.printStackTrace();
      return Answer.of(thrown);
    }
  }

  /** A backtracking regular expression ignores interrupts. */
  @SuppressWarnings("deprecation")
  private static void stop(Thread thread) {
    thread.stop();
  }

  private static void reply(SocketChannel client, Answer answer) throws IOException {
    ByteBuffer bytes = StandardCharsets.UTF_8.encode(JSON.writeValueAsString(answer) + "\n");
    while (bytes.hasRemaining()) client.write(bytes);
  }
}
