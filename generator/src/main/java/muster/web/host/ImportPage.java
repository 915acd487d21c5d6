package muster.web.host;

import java.util.List;
import java.util.stream.Stream;
import muster.service.Importing;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.http.Refusal;
import muster.web.http.Reply;
import muster.web.http.Request;
import muster.web.http.Upload;
import muster.web.library.AddressChoices;
import muster.web.library.ScenarioLibrary;

/** Turns rosters, catalogues or dice tables into a scenario in the served folder. */
public record ImportPage(
    String file,
    String summary,
    List<String> omissions,
    List<Problem> problems,
    String play,
    String edit) {
  /** One at a time, because a large file takes many times its size to read. */
  public static synchronized Reply of(ScenarioLibrary library, Request request) {
    Upload upload = Upload.of(request.requireOwnPage());
    List<String> choices =
        Stream.of(upload.fields().get("choose").split(";", -1))
            .map(String::strip)
            .filter(name -> !name.isEmpty())
            .toList();
    Importing.Outcome done = Importing.write(upload.files(), choices, library.folder().writer());
    String file = done.file().toString();
    Query address = Query.EMPTY.with(AddressChoices.SCENARIO, file);
    List<Problem> problems;
    String play = "";
    try {
      problems = Problem.all(library.find(file).setup().warnings());
      play = address.at("/game");
    } catch (Refusal unsound) {
      problems = unsound.problems();
    }
    return Reply.page(
        200,
        "imported",
        new ImportPage(
            file, done.summary(), done.omissions(), problems, play, address.at("/edit")));
  }
}
