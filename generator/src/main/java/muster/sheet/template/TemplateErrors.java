package muster.sheet.template;

import freemarker.core.InvalidReferenceException;
import freemarker.core.ParseException;
import freemarker.template.MalformedTemplateNameException;
import freemarker.template.TemplateException;
import freemarker.template.TemplateNotFoundException;
import muster.source.InputException;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Words what went wrong in a user's template, at its line. */
record TemplateErrors(Span template, TemplateSource source) {
  private static final String MANUAL = "docs/templates.md says what a template may use.";

  InputException of(Throwable fault) {
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof InputException ours) {
        return ours;
      }
      if (cause instanceof ParseException e) {
        return new InputException(
            place(e.getTemplateName(), e.getLineNumber(), e.getColumnNumber()),
            "this template can't be read: " + gist(e.getEditorMessage()),
            "Check the tags and brackets on this line and those before it.");
      }
    }
    if (fault instanceof StackOverflowError) {
      return template.error(
          "this template calls or nests itself too deeply",
          "Look for a macro or an include that never stops calling itself.");
    }
    if (fault instanceof OutOfMemoryError) {
      return outOfMemory(template);
    }
    if (!(fault instanceof TemplateException e)) {
      return template.error("this template does something that templates may not do", MANUAL);
    }
    Span place = place(e.getTemplateSourceName(), e.getLineNumber(), e.getColumnNumber());
    if (e.getCause() instanceof TemplateNotFoundException
        || e.getCause() instanceof MalformedTemplateNameException) {
      return place.error(
          "there is no such template",
          "A template can include only .ftl files in its own folder or below it.");
    }
    if (e instanceof InvalidReferenceException) {
      return place.error(
          "this sheet has nothing called " + e.getBlamedExpressionString(),
          "Check its spelling, or test it first with ??. " + MANUAL);
    }
    String said = e.getMessageWithoutStackTop();
    return said.contains("security reasons") || said.contains("?api")
        ? place.error("a template can't use Java", MANUAL)
        : place.error("this can't be worked out: " + gist(said), MANUAL);
  }

  static InputException outOfMemory(Span template) {
    return template.error(
        "this template used up the memory", "Look for text or a list that keeps growing.");
  }

  /** The first sentence, without the names of FreeMarker's own classes. */
  private static String gist(String message) {
    return message
        .replaceAll(" \\((?:wrapper: |[\\w.]+ wrapped into )[^)]*\\)", "")
        .replaceAll("(?s)(?:\\. |:?\\n).*", "")
        .replaceAll("\\b(?:java|freemarker)\\.[\\w.$]+:? ?", "")
        .strip();
  }

  private Span place(@Nullable String name, @Nullable Integer line, @Nullable Integer column) {
    SourceFile file = name == null ? null : source.read(name).orElse(null);
    if (file == null || line == null || column == null || line < 1) {
      return template;
    }
    int at = file.text().lines().limit(line - 1L).mapToInt(text -> text.length() + 1).sum();
    return file.span(at + Math.max(0, column - 1), at + column);
  }
}
