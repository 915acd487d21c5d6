package muster.web;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import muster.Muster;
import muster.plumbing.Fingerprint;

/**
 * Measures a server of its own, in another JVM under -Xmx512m: twenty clients for a minute. It is a
 * tool and not a test. See docs/testing.md.
 */
public final class Crowd {
  private static final int CLIENTS = 20;
  private static final int SECONDS = 60;
  private static final int SECONDS_A_SAMPLE = 10;
  private static final Path TOOLS = Path.of(System.getProperty("java.home"), "bin");

  private record Ticket(String scenario, String seed, String part) {
    String query() {
      return "?scenario=" + scenario + "&seed=" + seed + "&reroll." + part + "=1";
    }

    byte[] kit() {
      return Muster.open(scenario).seed(seed).reroll(part).roll().print().files().get("all.pdf");
    }
  }

  private final Map<String, String> parts = new TreeMap<>();
  private final Map<Ticket, String> kits = new ConcurrentHashMap<>();
  private final List<Double> waits = Collections.synchronizedList(new ArrayList<>());
  private final AtomicInteger errors = new AtomicInteger();
  private final Visitor visitor;

  private Crowd(Visitor visitor) {
    this.visitor = visitor;
    for (String name : Muster.bundled()) {
      Muster.open(name).rerollable().stream().findFirst().ifPresent(part -> parts.put(name, part));
    }
  }

  /** Takes the path of muster.jar. */
  public static void main(String[] args) throws Exception {
    Process server = java("-Xmx512m", "-jar", args[0], "serve", "--port", "0").start();
    boolean sound;
    try {
      String address =
          server
              .inputReader()
              .lines()
              .filter(line -> line.contains("http://"))
              .findFirst()
              .orElseThrow();
      Crowd crowd = new Crowd(new Visitor(address.strip()));
      sound = crowd.minute(server.pid());
    } finally {
      server.destroy();
    }
    System.exit(sound ? 0 : 1);
  }

  private boolean minute(long pid) throws Exception {
    long end = System.nanoTime() + SECONDS * 1_000_000_000L;
    ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
    List<Future<Void>> running = new ArrayList<>();
    for (int i = 0; i < CLIENTS; i++) {
      running.add(clients.submit(client(i, end)));
    }
    clients.shutdown();
    List<Long> heap = new ArrayList<>();
    for (int sample = SECONDS / SECONDS_A_SAMPLE - 1; sample >= 0; sample--) {
      Thread.sleep(
          Math.max(0, (end - System.nanoTime()) / 1_000_000 - sample * SECONDS_A_SAMPLE * 1000L));
      heap.add(liveMegabytes(pid));
    }
    for (Future<Void> client : running) {
      client.get();
    }

    long wrong =
        kits.entrySet().parallelStream()
            .filter(kit -> !Fingerprint.of(List.of(kit.getKey().kit())).equals(kit.getValue()))
            .count();
    say(
        "%d requests, %d errors; %d kits, %d wrong",
        waits.size(), errors.get(), kits.size(), wrong);
    say("wait: median %.0f ms, 99th percentile %.0f ms", rank(waits, 0.5), rank(waits, 0.99));
    say("live heap every %d s, MB: %s", SECONDS_A_SAMPLE, heap);
    return errors.get() == 0 && wrong == 0 && !kits.isEmpty();
  }

  /** Every game is new to the server, so that its caches fill and turn over. */
  private Callable<Void> client(int number, long end) {
    List<String> scenarios = List.copyOf(parts.keySet());
    return () -> {
      for (int round = 0; System.nanoTime() < end; round++) {
        String scenario = scenarios.get((number + round) % scenarios.size());
        Ticket ticket = new Ticket(scenario, number + "-" + round, parts.get(scenario));
        fetch("/game" + ticket.query()).previews().stream().limit(1).forEach(this::fetch);
        if (scenario.equals("battle")) {
          fetch("/battlefield" + ticket.query());
          fetch("/battlefield.png" + ticket.query() + "&pixels=1100");
        }
        kits.put(ticket, Fingerprint.of(List.of(fetch("/files/all.pdf" + ticket.query()).bytes())));
      }
      return null;
    };
  }

  private Visitor.Got fetch(String path) {
    long start = System.nanoTime();
    Visitor.Got got = visitor.get(path);
    waits.add(since(start));
    if (got.status() != 200) {
      errors.incrementAndGet();
      say("%d from %s", got.status(), path);
    }
    return got;
  }

  /** The last line of a class histogram is the total that survives a full collection. */
  private static long liveMegabytes(long pid) throws IOException {
    Process jcmd =
        new ProcessBuilder(
                TOOLS.resolve("jcmd").toString(), Long.toString(pid), "GC.class_histogram")
            .start();
    String total = jcmd.inputReader().lines().reduce((earlier, later) -> later).orElseThrow();
    return Long.parseLong(total.replaceFirst(".* ", "")) / 1_000_000;
  }

  private static ProcessBuilder java(String... args) {
    return new ProcessBuilder(
            Stream.concat(Stream.of(TOOLS.resolve("java").toString()), Stream.of(args)).toList())
        .redirectError(ProcessBuilder.Redirect.INHERIT);
  }

  private static double since(long start) {
    return (System.nanoTime() - start) / 1e6;
  }

  private static double rank(List<Double> values, double share) {
    return values.stream().sorted().toList().get((int) (share * values.size()));
  }

  private static void say(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
