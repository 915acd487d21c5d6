package muster.work;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers the results that were used last. Threads may share one. */
public final class Recent<K, V> {
  private final int most;
  private final Map<K, V> kept = new LinkedHashMap<>(16, 0.75f, true);

  public Recent(int most) {
    this.most = most;
  }

  public synchronized @Nullable V find(K key) {
    return kept.get(key);
  }

  public synchronized void keep(K key, V value) {
    kept.put(key, value);
    if (kept.size() > most) {
      kept.remove(kept.keySet().iterator().next());
    }
  }
}
