package muster.plumbing.files;

import java.text.Normalizer;
import java.util.Locale;

/** Makes names that any file system takes. "Café Noël" becomes {@code cafe-noel}. */
public final class FileNames {
  private static final int LONGEST = 40;

  private FileNames() {}

  /** Only Latin letters lose their accents, since other scripts can't be read without theirs. */
  public static String of(String words) {
    String bare =
        Normalizer.normalize(words.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
            .replaceAll("(?<=[a-z])\\p{M}+", "");
    return Normalizer.normalize(bare, Normalizer.Form.NFC)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
        .replaceAll("^-|-$", "");
  }

  /** The same for words that may be any length, or have no letter or digit at all. */
  public static String brief(String words, String otherwise) {
    int[] start = words.codePoints().limit(LONGEST).toArray();
    String name = of(new String(start, 0, start.length));
    return name.isEmpty() ? otherwise : name;
  }
}
