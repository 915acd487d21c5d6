package muster.cli.system;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;

/** A console on Windows, which shows bytes in a code page of its own, and seldom in UTF-8. */
public final class WindowsConsole {
  private static final Map<String, String> PLAIN =
      Map.ofEntries(
          Map.entry("‘’′", "'"),
          Map.entry("“”„", "\""),
          Map.entry("‐‑–—−", "-"),
          Map.entry("≥", ">="),
          Map.entry("≤", "<="),
          Map.entry("≠", "!="),
          Map.entry("≈", "~"),
          Map.entry("→", "->"),
          Map.entry("×", "x"),
          Map.entry("⁄", "/"),
          Map.entry("†‡•·", "*"),
          Map.entry("█▉▊▋▌", "#"),
          Map.entry("▍▎▏", "|"));

  private WindowsConsole() {}

  /** The code page of {@code stdout} or {@code stderr}, unless that goes to a file or a pipe. */
  public static Optional<Charset> of(String stream, Properties system) {
    // From Java 19 the property has no prefix, and is the native encoding if there is no console.
    String later = system.getProperty(stream + ".encoding");
    boolean console = later != null && !later.equals(system.getProperty("native.encoding"));
    return Optional.ofNullable(
            system.getProperty("sun." + stream + ".encoding", console ? later : null))
        .map(name -> name.equals("cp65001") ? "UTF-8" : name)
        .map(name -> Charset.isSupported(name) ? Charset.forName(name) : StandardCharsets.US_ASCII);
  }

  /** With a plain sign for each that the code page lacks. A letter that it lacks shows as ?. */
  public static byte[] encode(String text, Charset page) {
    if (page.equals(StandardCharsets.UTF_8)) {
      return text.getBytes(page);
    }
    CharsetEncoder encoder = page.newEncoder();
    return text.codePoints()
        .mapToObj(Character::toString)
        .map(sign -> encoder.canEncode(sign) ? sign : plain(sign))
        .collect(Collectors.joining())
        .getBytes(page);
  }

  /** An accent is never just dropped, which would show one seed as another. */
  private static String plain(String sign) {
    String plain = Normalizer.normalize(sign, Normalizer.Form.NFKC);
    for (Map.Entry<String, String> signs : PLAIN.entrySet()) {
      plain = plain.replaceAll("[" + signs.getKey() + "]", signs.getValue());
    }
    return plain;
  }
}
