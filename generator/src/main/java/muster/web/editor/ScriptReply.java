package muster.web.editor;

import java.util.List;
import java.util.function.Supplier;
import muster.plumbing.Json;
import muster.plumbing.files.FileType;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.web.http.Reply;

/** Answers for the editor's scripts, which read JSON. */
public final class ScriptReply {
  private ScriptReply() {}

  static Reply of(int status, Json answer) {
    return Reply.text(status, FileType.JSON, answer.text(false));
  }

  /** The reply, or else the problems that stopped it. */
  public static Reply attempt(Supplier<Reply> work) {
    try {
      return work.get();
    } catch (InputException e) {
      return of(400, problems(e.diagnostics()));
    }
  }

  static Json.Fields problems(List<Diagnostic> problems) {
    return Json.fields().with("problems", Json.list(problems.stream().map(Diagnostic::json)));
  }
}
