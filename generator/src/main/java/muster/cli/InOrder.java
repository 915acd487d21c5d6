package muster.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Does numbered jobs on every core, and hands over their results in order, a few at a time. */
final class InOrder {
  private InOrder() {}

  /** Runs {@code job} for 1 to {@code count}. The first failure, in that order, ends the run. */
  static <T> void run(int count, IntFunction<T> job, Consumer<T> take) {
    int cores = Runtime.getRuntime().availableProcessors();
    ExecutorService pool = Executors.newFixedThreadPool(Math.min(cores, count));
    Deque<CompletableFuture<T>> running = new ArrayDeque<>();
    try {
      for (int next = 1; next <= count || !running.isEmpty(); ) {
        if (next <= count && running.size() < 2 * cores) {
          int number = next++;
          running.add(CompletableFuture.supplyAsync(() -> job.apply(number), pool));
        } else {
          take.accept(running.remove().join());
        }
      }
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    } finally {
      pool.shutdownNow();
    }
  }
}
