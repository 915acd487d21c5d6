package muster.plumbing;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Collection;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** Twenty hex digits that differ whenever any of some files does. */
public final class Fingerprint {
  private Fingerprint() {}

  public static String of(Collection<byte[]> files) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (byte[] file : files) {
      digest.update((file.length + ":").getBytes(StandardCharsets.UTF_8));
      digest.update(file);
    }
    return HexFormat.of().formatHex(digest.digest(), 0, 10);
  }
}
