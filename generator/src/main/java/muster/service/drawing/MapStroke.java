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
import muster.language.geometry.Bounds;
import muster.language.geometry.Point;
import muster.plumbing.yaml.Yaml;
import muster.scenario.model.Name;
import muster.scenario.model.ground.Style;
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

  /** The text afterwards, and the piece that has been added, if one has. */
  public record Outcome(String text, String added) {}

  public Outcome outcome() {
    YamlEdit edit = new YamlEdit(text);
    return switch (said("do")) {
      case "zone" ->
          zone(edit, style(), style() == Style.OUTLINE ? zoneOf(said("side")) : "", drawn());
      case "unit" -> placed(edit);
      default -> new Outcome(changed(edit).text(), "");
    };
  }

  private YamlEdit changed(YamlEdit edit) {
    return switch (said("do")) {
      case "table" -> onMap(onMap(edit, "width"), "depth").set(List.of("map", "ground"), "grass");
      case "ground", "picture" -> onMap(edit, said("do"));
      case "heading" -> edit.set(List.of("title"), Yaml.of(said("heading")).flow());
      case "title" -> named(edit, piece(edit));
      case "side" -> sided(edit, piece(edit));
      case "landscape" -> landscape(edit);
      case "points" -> moved(edit, piece(edit));
      case "size" ->
          edit.set(
              DrawnPiece.under(piece(edit).path(), "size"), lengths().of(points().get(0)).flow());

      case "dismiss" -> edit.remove(piece(edit).line());
      case "remove" -> edit.remove(piece(edit).path());
      case "facing", "level", "border" -> worded(edit, piece(edit).path(), said("do"));
      default -> throw misunderstood();
    };
  }

  private YamlEdit onMap(YamlEdit edit, String key) {
    return worded(edit, List.of("map"), key);
  }

  /** A zone keeps an empty title, or it would be named after its key. */
  private YamlEdit named(YamlEdit edit, DrawnPiece piece) {
    List<String> line = piece.line();
    String words = Yaml.of(said("title")).flow();
    if (!piece.feature().isUnit()) {
      return edit.set(DrawnPiece.under(piece.path(), "title"), words);
    }
    return said("title").isEmpty()
        ? edit.remove(DrawnPiece.under(line, "name"))
        : edit.set(DrawnPiece.under(line, "name"), words);
  }

  /** A zone that is named after its side is named after the new one. */
  private YamlEdit sided(YamlEdit edit, DrawnPiece piece) {
    YamlEdit sided = worded(edit, piece.path(), "side");
    return piece.feature().style() == Style.OUTLINE
            && piece.typed("title").equals(zoneOf(piece.feature().side()))
        ? sided.set(DrawnPiece.under(piece.path(), "title"), Yaml.of(zoneOf(said("side"))).flow())
        : sided;
  }

  private String zoneOf(String side) {
    return game.scenario().sideNames().getOrDefault(Name.of(side), "Deployment") + " zone";
  }

  /** With no words, the key goes. */
  private YamlEdit worded(YamlEdit edit, List<String> path, String key) {
    return said(key).isEmpty()
        ? edit.remove(DrawnPiece.under(path, key))
        : edit.set(DrawnPiece.under(path, key), Yaml.of(said(key)).flow());
  }

  private Yaml.Keyed drawn() {
    List<Point> points = points();
    Yaml.Keyed zone = Yaml.keyed().with("side", said("side"));
    if (said("form").equals("x")) {
      Bounds box = Bounds.around(points);
      return style().isTerrain()
          ? zone.with("at", lengths().of(box.centre()))
              .with("size", lengths().of(new Point(box.width(), box.depth())))
          : zone.with("x", lengths().of(new Point(box.west(), box.east())))
              .with("y", lengths().of(new Point(box.south(), box.north())));
    } else if (points.size() > 1) {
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

  private Outcome placed(YamlEdit edit) {
    return ForceLines.all(edit.root()).stream()
        .filter(force -> force.key().equals(said("force")))
        .findFirst()
        .map(
            force ->
                new UnitPlacing(force, board(), points().get(0))
                    .in(edit, said("line"), said("unit")))
        .orElseThrow(MapStroke::misunderstood);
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
