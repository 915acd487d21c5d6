package muster.web.form;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.service.GameSetup;
import muster.service.hosting.HostView;
import muster.source.Diagnostic;
import muster.source.Mention;
import muster.web.http.Problem;
import muster.web.library.AddressChoices;

/** Puts a form's labels in place of the flags and keys that authors and messages speak of. */
public record PageWords(Map<String, String> titles) {

  public PageWords(GameSetup setup) {
    this(HostView.titles(setup));
  }

  public List<Problem> problems(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(this::problem).toList();
  }

  /** With no line of YAML, which a host can't change from the form. */
  public Problem problem(Diagnostic diagnostic) {
    String message = labelled(diagnostic.message(), diagnostic);
    String hint = labelled(diagnostic.hint(), diagnostic);
    return new Problem(diagnostic.severity().word(), message, hint, "", "");
  }

  /** What to call an option, a force or a value. A key of one word reads well as it is. */
  private String called(String key) {
    return key.contains("_") && titles.containsKey(key) ? quoted(title(key)) : key;
  }

  private String labelled(String text, Diagnostic diagnostic) {
    Map<String, String> labels = new HashMap<>();
    diagnostic.mentions().forEach(mention -> labels.put(mention.typed(), label(mention)));
    if (labels.isEmpty()) {
      return text;
    }
    // The longest goes first, since one may be the start of another.
    String any =
        labels.keySet().stream()
            .sorted(Comparator.comparingInt(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|", "(?<!\\w)(?:", ")(?!\\w)"));
    return Pattern.compile(any)
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(labels.getOrDefault(found.group(), "")));
  }

  private String label(Mention mention) {
    if (mention instanceof Mention.Setting set) {
      return quoted(title(set.option()) + ": " + set.value());
    } else if (mention instanceof Mention.Reroll reroll) {
      return "the reroll of " + quoted(title(reroll.key()));
    } else if (mention instanceof Mention.Flag flag) {
      return AddressChoices.printOption(flag.name())
          .map(option -> quoted(option.label()))
          .orElse(flag.name().equals("with") ? quoted("Your own things") : flag.typed());
    }
    return called(mention.typed());
  }

  private String title(String key) {
    return titles.getOrDefault(key, key);
  }

  private static String quoted(String label) {
    return "“" + label + "”";
  }
}
