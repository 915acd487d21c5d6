package muster.language.dice;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * The rolls of one name in one game: SplitMix64, seeded by a hash of the seed and the name. The JDK
 * doesn't promise its bounded draws from one version to the next, and saved seeds depend on every
 * line here.
 */
public final class DiceStream {
  private static final ThreadLocal<MessageDigest> SHA =
      ThreadLocal.withInitial(DigestUtils::getSha256Digest);

  private long state;

  private DiceStream(long state) {
    this.state = state;
  }

  public static DiceStream of(String seed, String name) {
    return new DiceStream(ByteBuffer.wrap(hash("dice-v1", seed, name)).getLong());
  }

  /** SHA-256 over each part as its length and its NFC UTF-8 bytes. */
  public static byte[] hash(String... parts) {
    MessageDigest digest = SHA.get();
    for (String part : parts) {
      byte[] bytes = part.getBytes(StandardCharsets.UTF_8);
      if (bytes.length != part.length()) {
        bytes = Normalizer.normalize(part, Normalizer.Form.NFC).getBytes(StandardCharsets.UTF_8);
      }
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return digest.digest();
  }

  /** A fair roll from 1 to {@code faces}. */
  public int roll(int faces) {
    return (int) below(faces) + 1;
  }

  /** A fair draw from 0 up to, but not including, {@code bound}. */
  public long below(long bound) {
    while (true) {
      long bits = next() >>> 1;
      long value = bits % bound;
      if (bits - value + (bound - 1) >= 0) {
        return value;
      }
    }
  }

  /** A fair draw from 0 up to, but not including, 1. */
  public double fraction() {
    return (next() >>> 11) * 0x1.0p-53;
  }

  /** The items in a random order. The first few don't depend on how many are used. */
  public <T> List<T> shuffled(List<T> items) {
    List<T> order = new ArrayList<>(items);
    for (int i = 0; i < order.size() - 1; i++) {
      Collections.swap(order, i, i + (int) below(order.size() - i));
    }
    return order;
  }

  private long next() {
    state += 0x9E3779B97F4A7C15L;
    long z = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }
}
