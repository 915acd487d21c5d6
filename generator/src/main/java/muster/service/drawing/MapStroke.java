package muster.service.drawing;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.game.ground.Board;
import muster.game.ground.Feature;
import muster.language.geometry.Point;
import muster.plumbing.yaml.Yaml;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Style;
import muster.scenario.read.yaml.Node;
import muster.scenario.read.yaml.YamlEdit;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Typing;

/**
 * One thing that an author does on the map, as a change to the text.
 *
 * @param game what the text rolls before the change
 * @param said what they did, under {@code do}, and the details of it
 */
public record MapStroke(String text, Game game, Map<String, String> said) {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,6}(\\.\\d{1,20})?");
  private static final Set<String> WORDED = Set.of("title", "side", "level", "border");

  /** The text afterwards, and the piece that has been added, if one has. */
  public record Outcome(String text, String added) {}

  public Outcome outcome() {
    YamlEdit edit = new YamlEdit(text);
    return switch (said("do")) {
      case "zone" -> zone(edit, style(), said("title"), drawn());
      case "unit" -> unit(edit);
      default -> new Outcome(changed(edit).text(), "");
    };
  }

  private YamlEdit changed(YamlEdit edit) {
    return switch (said("do")) {
      case "table" -> onMap(onMap(edit, "width"), "depth").set(List.of("map", "ground"), "grass");
      case "ground", "picture" -> onMap(edit, said("do"));
      case "landscape" -> landscape(edit);
      case "points" -> moved(edit, piece(edit));
      case "size" ->
          edit.set(
              DrawnPiece.under(piece(edit).path(), "size"), lengths().of(points().get(0)).flow());
      case "facing" -> worded(edit, piece(edit).path(), "facing");
      case "remove" -> edit.remove(piece(edit).path());
      default -> {
        if (!WORDED.contains(said("do"))) {
          throw misunderstood();
        }
        yield worded(edit, piece(edit).path(), said("do"));
      }
    };
  }

  private YamlEdit onMap(YamlEdit edit, String key) {
    return worded(edit, List.of("map"), key);
  }

  /** With no words the key goes, but for a title: with none, a zone is named after its key. */
  private YamlEdit worded(YamlEdit edit, List<String> path, String key) {
    return said(key).isEmpty() && !key.equals("title")
        ? edit.remove(DrawnPiece.under(path, key))
        : edit.set(DrawnPiece.under(path, key), Yaml.of(said(key)).flow());
  }

  private Yaml.Keyed drawn() {
    List<Point> points = points();
    Yaml.Keyed zone = Yaml.keyed().with("side", said("side"));
    if (points.size() > 1) {
      return zone.with(said("form").equals("line") ? "line" : "corners", lengths().of(points));
    }
    zone.with("at", lengths().of(points.get(0)));
    // One click for an area gives a piece of a usual size.
    double inch = board().inch() * (style().kind == Style.Kind.STRUCTURE ? 0.35 : 1);
    return said("form").equals("corners")
        ? zone.with("size", lengths().of(new Point(10 * inch, 7 * inch)))
        : zone;
  }

  private Outcome zone(YamlEdit edit, Style style, String title, Yaml.Keyed shape) {
    Set<String> taken = new HashSet<>(board().values().keySet());
    taken.addAll(Name.keys(game.scenario().values()));
    String typed = Typing.key(edit.text());
    int number = 1;
    while (taken.contains(style.word() + "_" + number)
        || typed.contains(style.word() + "_" + number)) {
      number++;
    }
    List<String> path = DrawnPiece.under(DrawnPiece.ZONES, style.word() + "_" + number);
    Yaml.Keyed zone = Yaml.keyed();
    zone.values().put("title", Yaml.of(title));
    return new Outcome(
        edit.set(path, zone.with("style", style.word()).and(shape).flow()).text(),
        String.join("/", path));
  }

  private YamlEdit landscape(YamlEdit edit) {
    Board rolled = RolledZones.roll(board(), said("country"), said("dice"));
    YamlEdit laid = edit.set(List.of("map", "ground"), rolled.ground().word());
    for (Feature one : rolled.zones()) {
      laid =
          new YamlEdit(
              zone(laid, one.style(), one.title(), RolledZones.shape(one, rolled, lengths()))
                  .text());
    }
    return laid;
  }

  /** Only the figures that differ are typed again. */
  private YamlEdit moved(YamlEdit edit, DrawnPiece piece) {
    List<Point> was = piece.points();
    List<Point> now = points();
    List<String> path = DrawnPiece.under(piece.path(), piece.key());
    int first = 0;
    while (first < Math.min(was.size(), now.size())
        && was.get(first).distanceTo(now.get(first)) < 0.01) {
      first++;
    }
    if (now.size() != was.size()) {
      return now.size() > was.size()
          ? edit.insert(path, first, lengths().of(now.get(first)).flow())
          : edit.remove(DrawnPiece.under(path, "" + first));
    }
    YamlEdit moved = edit;
    for (int i = first; i < now.size(); i++) {
      for (int axis = 0; axis < 2; axis++) {
        ToDoubleFunction<Point> along = axis == 0 ? Point::x : Point::y;
        double to = along.applyAsDouble(now.get(i));
        List<String> figure =
            switch (piece.key()) {
              case "at" -> DrawnPiece.under(path, "" + axis);
              case "x" -> DrawnPiece.under(piece.path(), axis == 0 ? "x" : "y", "" + i);
              default -> DrawnPiece.under(path, "" + i, "" + axis);
            };
        if (Math.abs(to - along.applyAsDouble(was.get(i))) >= 0.01) {
          moved = moved.set(figure, lengths().of(to).flow());
        }
      }
    }
    return moved;
  }

  /** Places one of a line's units, which leaves the force as it was, or adds a unit to it. */
  private Outcome unit(YamlEdit edit) {
    ForceLines force =
        ForceLines.all(edit.root()).stream()
            .filter(one -> one.key().equals(said("force")))
            .findFirst()
            .orElseThrow(MapStroke::misunderstood);
    int size = force.lines().size();
    int line =
        IntStream.range(0, size).filter(i -> said("line").equals("" + i)).findFirst().orElse(size);
    int left = line == size ? 0 : force.unplaced(line);
    Yaml place = place(points().get(0), force.key());
    String whole =
        Yaml.keyed()
            .with("unit", line == size ? said("unit") : force.unit(line))
            .with("place", place)
            .flow();
    List<String> path = DrawnPiece.under(force.path(), "" + line);
    YamlEdit placed;
    if (left == 1) {
      placed =
          force.lines().get(line) instanceof Node.Pairs
              ? edit.set(DrawnPiece.under(path, "place"), place.flow())
              : edit.set(path, whole);
    } else if (DrawnPiece.find(edit.root(), force.path()).isEmpty()) {
      placed = edit.set(force.path(), "[" + whole + "]");
    } else {
      placed =
          (left == 0 ? edit : edit.set(DrawnPiece.under(path, "count"), "" + (left - 1)))
              .insert(force.path(), line, whole);
    }
    return new Outcome(placed.text(), String.join("/", DrawnPiece.under(path, "place")));
  }

  /** It is as large as the others of its force, and faces across the table. */
  private Yaml place(Point at, String force) {
    Board board = board();
    Point size =
        board.placed().stream()
            .filter(one -> one.source().equals(force) && one.size().size() == 2)
            .map(one -> new Point(one.size().get(0), one.size().get(1)))
            .findFirst()
            .orElse(new Point(4 * board.inch(), 1.5 * board.inch()));
    Point clear = board.table().grown(-Math.max(size.x(), size.y()) / 2).clamp(at);
    return Yaml.keyed()
        .with("at", lengths().of(clear))
        .with("size", lengths().of(size))
        .with("facing", at.y() < board.depth() / 2 ? "north" : "south");
  }

  private DrawnPiece piece(YamlEdit edit) {
    return DrawnPiece.all(edit.root(), board()).stream()
        .filter(piece -> piece.id().equals(said("piece")))
        .findFirst()
        .orElseThrow(MapStroke::misunderstood);
  }

  private List<Point> points() {
    List<String> figures = List.of(said("points").split("[ ,]", -1));
    if (figures.size() % 2 != 0 || !figures.stream().allMatch(NUMBER.asMatchPredicate())) {
      throw misunderstood();
    }
    return IntStream.range(0, figures.size() / 2)
        .mapToObj(
            i ->
                new Point(
                    Double.parseDouble(figures.get(2 * i)),
                    Double.parseDouble(figures.get(2 * i + 1))))
        .toList();
  }

  private Style style() {
    return Style.named(said("style")).orElseThrow(MapStroke::misunderstood);
  }

  private TypedLengths lengths() {
    return new TypedLengths(board().measure());
  }

  private Board board() {
    return Optional.ofNullable(game.board()).orElseThrow(MapStroke::misunderstood);
  }

  private String said(String name) {
    return said.getOrDefault(name, "").strip();
  }

  private static InputException misunderstood() {
    return Span.NOWHERE.error("the text has changed since the map was drawn", "Try that again.");
  }
}
