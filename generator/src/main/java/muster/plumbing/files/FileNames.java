package muster.plumbing.files;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes names that any file system takes. "Café Noël" becomes {@code cafe-noel}. */
public final class FileNames {
  private static final int LONGEST = 40;
  private static final Pattern ACCENT = Pattern.compile("(?<=[a-z])\\p{M}+");
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  private FileNames() {}

  /** Only Latin letters lose their accents, since other scripts can't be read without theirs. */
  public static String of(String words) {
    String apart = Normalizer.normalize(words.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    String bare = Normalizer.normalize(ACCENT.matcher(apart).replaceAll(""), Normalizer.Form.NFC);
    return BETWEEN_WORDS
        .splitAsStream(bare)
        .filter(word -> !word.isEmpty())
        .collect(Collectors.joining("-"));
  }

  /** The same for words that may be any length, or have no letter or digit at all. */
  public static String brief(String words, String otherwise) {
    int[] start = words.codePoints().limit(LONGEST).toArray();
    String name = of(new String(start, 0, start.length));
    return name.isEmpty() ? otherwise : name;
  }
}
