package muster.source;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A key or a flag that a diagnostic speaks of, so that a form can show its own label for it. */
public sealed interface Mention {
  /** As the diagnostic spells it. */
  String typed();

  /** An option, a force or a value. */
  record Key(String typed) implements Mention {}

  /** A flag by itself. Its name has no hyphens before it. */
  record Flag(String name) implements Mention {
    @Override
    public String typed() {
      return "--" + name;
    }
  }

  /** Advice to give an option a value. */
  record Setting(String option, String value) implements Mention {
    @Override
    public String typed() {
      return "--set " + option + "=" + value;
    }
  }

  /** Advice to reroll a force or a value. */
  record Reroll(String key) implements Mention {
    @Override
    public String typed() {
      return "--reroll " + key;
    }
  }

  /** Those in a warning that a scenario's author wrote, who has only words to give them in. */
  static List<Mention> inAuthorsWords(String text) {
    return Pattern.compile(
            "--set (\\w+)=(\\S+?)(?=[,.;]?(?:\\s|$))|--reroll (\\w+)|--([a-z-]+)|\\b\\w+_\\w+\\b")
        .matcher(text)
        .results()
        .map(Mention::of)
        .toList();
  }

  private static Mention of(MatchResult found) {
    if (found.group(1) != null) {
      return new Setting(found.group(1), found.group(2));
    } else if (found.group(3) != null) {
      return new Reroll(found.group(3));
    }
    return found.group(4) != null ? new Flag(found.group(4)) : new Key(found.group());
  }
}
