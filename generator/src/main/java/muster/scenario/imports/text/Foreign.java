package muster.scenario.imports.text;

import java.text.Normalizer;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import muster.language.expr.Builtin;
import muster.language.expr.Parser;
import muster.source.Typing;

/** Makes another program's text fit to be a name or prose of ours. */
public final class Foreign {
  private static final Pattern UNPRINTED =
      Pattern.compile(
          "\\^\\^|[\\p{Cc}\\p{Cf}\\p{Co}\\p{Cn}\\uFE0F\\uFFFD\\x{10000}-\\x{10FFFF}&&[^\\s]]");

  /** The ornaments and shapes that our fonts lack. */
  private static final Pattern STRANGE =
      Pattern.compile(
          "[[\\p{So}&&[\\u0590-\\u1FBC\\u214A-\\u214F\\u218A-\\u218F\\u2C00-\\uFFFF]]\\u2312-\\u245F\\u246A-\\u24FF\\u269D\\u26B9-\\u2700\\u2705\\u270A\\u270B"
              + "\\u2728\\u274C\\u274E\\u2753-\\u2755\\u2757\\u275F\\u2760\\u2795-\\u2797\\u27B0\\u27BF-\\u27E5\\u27EC-\\u27EF\\u2900-\\u2A7C\\u2AA1-\\u2AFF\\u2B1B-\\u2B1E\\u2B25-\\u2B52\\u2B55-\\u2BFF]");

  /** Some games measure in shapes, so each keeps its shape. These go by a word of its name. */
  private static final List<String> LOOKALIKES =
      List.of("SQUARE ■", "CIRCLE ●", "DIAMOND ◆", "TRIANGLE ▲", "STAR ★", "POSITION ⊕");

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern MARKS = Pattern.compile("[\\\\`\\[\\]<>_*]|\\$(?=\\{)|^[#+-](?= )");
  private static final Pattern BOLD = Pattern.compile("\\\\\\*\\\\\\*(?=\\S)(.+?)\\\\\\*\\\\\\*");

  private Foreign() {}

  /** On one line, and with nothing that our fonts lack but the letters of other scripts. */
  public static String plain(String text) {
    return line(text).replace("${", "$ {");
  }

  private static String line(String text) {
    String printed =
        UNPRINTED.matcher(Normalizer.normalize(text, Normalizer.Form.NFC)).replaceAll("");
    return SPACES
        .matcher(STRANGE.matcher(printed).replaceAll(Foreign::lookalike))
        .replaceAll(" ")
        .strip();
  }

  private static String lookalike(MatchResult strange) {
    String name = Character.getName(strange.group().charAt(0));
    return LOOKALIKES.stream()
        .map(pair -> pair.split(" ", 2))
        .filter(pair -> name.contains(pair[0]))
        .map(pair -> pair[1])
        .findFirst()
        .orElse("•");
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
