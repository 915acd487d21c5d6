package muster.scenario.imports.text;

import java.text.Normalizer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import muster.language.expr.Builtin;
import muster.language.expr.Parser;
import muster.source.Typing;

/** Makes another program's text fit to be a name or prose of ours. */
public final class Foreign {
  private static final Pattern UNPRINTED =
      Pattern.compile(
          "\\^\\^|[\\p{Cc}\\p{Cf}\\p{Co}\\p{Cn}\\uFE0F\\uFFFD\\x{10000}-\\x{10FFFF}&&[^\\s]]|[\\p{So}&&[\\u0590-\\u1FFF\\u2C00-\\uFFFF]]");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern MARKS = Pattern.compile("[\\\\`\\[\\]<>_*]|\\$(?=\\{)|^[#+-](?= )");
  private static final Pattern BOLD = Pattern.compile("\\\\\\*\\\\\\*(?=\\S)(.+?)\\\\\\*\\\\\\*");

  private Foreign() {}

  /** On one line, without what no font has. */
  public static String plain(String text) {
    return line(text).replace("${", "$ {");
  }

  private static String line(String text) {
    String composed = Normalizer.normalize(text, Normalizer.Form.NFC);
    return SPACES.matcher(UNPRINTED.matcher(composed).replaceAll("")).replaceAll(" ").strip();
  }

  /** Printing as it reads, but for words between double stars, which are bold. */
  public static String prose(String text) {
    return BOLD.matcher(MARKS.matcher(line(text)).replaceAll("\\\\$0")).replaceAll("**$1**");
  }

  /** A name that expressions can use: of letters, digits and underscores. */
  public static String key(String name, String otherwise) {
    String key = Typing.key(plain(name).replaceAll("[^\\p{L}\\p{N}]+", " ").strip());
    key = key.substring(0, Math.min(key.length(), 50));
    if (key.isEmpty()) {
      return otherwise;
    }
    boolean taken = Parser.isReserved(key) || Builtin.names().contains(key);
    return Character.isLetter(key.charAt(0)) && !taken ? key : otherwise + "_" + key;
  }

  /** The name, or else the first with a number after it, whose key {@code take} accepts. */
  public static String unique(String name, String form, Predicate<String> take) {
    String tried = name;
    for (int n = 2; !take.test(Typing.key(tried)); n++) {
      tried = form.formatted(name, n);
    }
    return tried;
  }
}
