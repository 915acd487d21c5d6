package muster.web.host;

import java.util.List;
import java.util.stream.Stream;
import muster.service.Importing;
import muster.web.http.Problem;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.ScenarioLibrary;

/** Turns rosters, catalogues or dice tables into a scenario in the served folder. */
public record ImportPage(
    String file, String summary, List<String> omissions, List<Problem> problems, boolean sound) {
  /** One at a time, because a large file takes many times its size to read. */
  public static synchronized Reply of(ScenarioLibrary library, Request request) {
    Upload upload = Upload.of(request.requireOwnPage());
    List<String> choices =
        Stream.of(upload.fields().get("choose").split(";", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList();
    Importing.Outcome done = Importing.write(upload.files(), choices, library.folder.writer);
    String file = done.file().toString();
    List<Problem> problems;
    boolean sound = true;
    try {
      problems = Problem.all(library.find(file).setup().warnings());
    } catch (Refusal unsound) {
      problems = unsound.problems();
      sound = false;
    }
    ImportPage page = new ImportPage(file, done.summary(), done.omissions(), problems, sound);
    return Reply.page(200, "imported", page);
  }
}
