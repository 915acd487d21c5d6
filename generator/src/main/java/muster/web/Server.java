package muster.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import muster.service.HostDefaults;
import muster.sheet.PrintOptions;
import muster.source.InputException;
import muster.source.Span;
import muster.web.http.Assets;
import muster.web.http.HostKey;
import muster.web.http.OriginGuard;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.library.KitCache;

/** Listens on loopback, and turns whatever happens to a request into a reply. */
public final class Server implements AutoCloseable {
  private static final int THREADS = 32;
  private static final int MOST_AT_WORK = 4;
  private static final int PATIENCE_SECONDS = 120;

  private final HttpServer http;
  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
  private final Semaphore desks = new Semaphore(MOST_AT_WORK, true);
  private final HostKey key;
  private final KitCache games;
  private final Consumer<String> log;

  private Server(HttpServer http, KitCache games, Consumer<String> log) {
    this.http = http;
    this.key = new HostKey(keptKey(log));
    this.games = games;
    this.log = log;
  }

  private static String keptKey(Consumer<String> log) {
    String fresh = HostKey.fresh();
    try {
      return HostDefaults.serverKey(fresh);
    } catch (IOException e) {
      log.accept(
          "Muster can't keep its key beside "
              + HostDefaults.file()
              + ". After each restart, open the new address before any bookmark.");
      return fresh;
    }
  }

  /**
   * Starts serving the bundled scenarios and those in a folder.
   *
   * @param port 0 for any that is free
   * @param printing what each game's own print options are laid over
   * @param log is told of our own bugs
   * @throws InputException if the port can't be had
   */
  public static Server start(int port, Path folder, PrintOptions printing, Consumer<String> log) {
    // The JDK's server has no other way to be told these.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "180");
    System.setProperty("sun.net.httpserver.maxRspTime", "300");
    HttpServer http;
    try {
      InetAddress loopback = InetAddress.getByAddress(new byte[] {127, 0, 0, 1});
      http = HttpServer.create(new InetSocketAddress(loopback, port), 0);
    } catch (IOException e) {
      boolean barred = String.valueOf(e.getMessage()).contains("ermission");
      throw Span.NOWHERE.error(
          barred ? "you may not use port " + port : "port " + port + " is already in use",
          (barred ? "" : "If Muster is already running, open " + address(port) + "\n")
              + "Choose another with --port, or --port 0 for any that is free.");
    }
    Server server = new Server(http, new KitCache(folder, printing), log);
    http.createContext("/", server::serve);
    http.setExecutor(server.threads);
    http.start();
    return server;
  }

  /** What the host opens in a browser. */
  public String addressWithKey() {
    return address() + key.query();
  }

  /** The same, for a browser that is started now. It works once. */
  public String addressForOnce() {
    return address() + key.queryForOnce();
  }

  /** Where anyone on this computer finds the bundled scenarios. */
  public String address() {
    return address(http.getAddress().getPort());
  }

  private static String address(int port) {
    return "http://127.0.0.1:" + port + "/";
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdownNow();
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      answer(exchange).send(exchange);
    }
  }

  private Reply answer(HttpExchange exchange) {
    try {
      OriginGuard.admit(exchange);
      Request request = key.check(new Request(exchange, false));
      return request.path().startsWith(Assets.PATH)
          ? Assets.file(request)
          : key.welcome(request).orElseGet(() -> inTurn(request));
    } catch (Refusal refusal) {
      return refusal.page();
    } catch (InputException e) {
      return Refusal.of(e).page();
    } catch (OutOfMemoryError e) {
      String advice = "Make it smaller, or start Muster again with MUSTER_JAVA_OPTS=-Xmx2g.";
      return new Refusal(503, "This needs more memory than Java was given", advice).page();
    } catch (RuntimeException | StackOverflowError e) {
      String where = e.getStackTrace().length == 0 ? "" : " at " + e.getStackTrace()[0];
      log.accept("muster: error: a bug in " + exchange.getRequestURI() + ": " + e + where);
      String advice =
          "Please report it, with this page’s address and the message in Muster’s terminal.";
      return new Refusal(500, "Muster has a bug, and it isn’t your doing", advice).page();
    }
  }

  /** Only a few requests work at once, which is what bounds memory. */
  private Reply inTurn(Request request) {
    try {
      if (desks.tryAcquire(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
        try {
          return new Routes(request.isHost() ? games : games.forGuest()).answer(request);
        } finally {
          desks.release();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refusal(503, "Muster is busy", "Try again in a moment.");
  }
}
