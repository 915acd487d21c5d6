package muster.scenario.rules;

import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.scenario.model.Written;
import muster.scenario.resolve.Resolution;
import muster.source.Diagnostic;
import muster.source.Hint;
import muster.source.NearMiss;
import muster.source.Report;
import muster.source.Span;
import muster.source.Typing;

/** Each line under {@code accept} names a kind of warning that there is. */
final class Acceptances implements Check {
  @Override
  public void inspect(Resolution names, Report report) {
    for (Written accept : names.scenario().accept()) {
      String code = code(accept);
      if (!Diagnostic.CODES.contains(code)) {
        Span word = accept.span().within(accept.text(), 0, code.length());
        Hint hint = NearMiss.hint(word, code, Diagnostic.CODES);
        report.error(accept.span(), "there is no warning called " + code, hint);
      }
    }
  }

  static boolean covers(Written accept, Diagnostic warning) {
    String[] words = words(accept);
    return code(accept).equals(warning.code())
        && (words.length == 1
            || Stream.of(Typing.plain(warning.subject()), Typing.key(warning.subject()))
                .anyMatch(
                    Pattern.compile("\\b" + Pattern.quote(Typing.key(words[1])) + "\\b")
                        .asPredicate()));
  }

  private static String code(Written accept) {
    return Typing.key(words(accept)[0]).replace('_', '-');
  }

  private static String[] words(Written accept) {
    return accept.text().strip().split("[\\s:]+", 2);
  }
}
