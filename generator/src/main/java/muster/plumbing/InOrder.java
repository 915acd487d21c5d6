package muster.plumbing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** Does jobs on every core, and hands over their results in order, a few at a time. */
public final class InOrder {
  /** About what one kit needs while it is made. A small heap gets fewer threads. */
  private static final long BYTES_A_THREAD = 32_000_000;

  private static final class Worker extends Thread {
    Worker(Runnable work) {
      super(work, "muster worker");
      setDaemon(true);
    }
  }

  private InOrder() {}

  /** Runs {@code job} for 1 to {@code count}. The first failure, in that order, ends the run. */
  public static <T> void run(int count, IntFunction<T> job, Consumer<T> take) {
    Runtime runtime = Runtime.getRuntime();
    long room = runtime.maxMemory() / BYTES_A_THREAD;
    int threads = (int) Math.min(Math.min(count, runtime.availableProcessors()), room);
    // Inside another run's job, every core is busy already.
    if (threads <= 1 || Thread.currentThread() instanceof Worker) {
      for (int number = 1; number <= count; number++) {
        take.accept(job.apply(number));
      }
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads, Worker::new);
    Deque<CompletableFuture<T>> running = new ArrayDeque<>();
    try {
      for (int next = 1; next <= count || !running.isEmpty(); ) {
        if (next <= count && running.size() < 3 * threads) {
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
      running.forEach(waiting -> waiting.cancel(false));
      pool.shutdown();
    }
  }
}
