package muster.page.drawing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import muster.game.ground.placement.Piece;
import muster.game.ground.placement.Placed;
import muster.game.ground.placement.Placer;
import muster.language.dice.DiceStream;
import muster.language.geometry.Bounds;
import muster.language.geometry.Edge;
import muster.language.geometry.Point;
import muster.language.geometry.Shape;
import muster.page.drawing.map.TableMap;
import muster.page.drawing.map.TableMap.Arc;
import muster.page.drawing.map.TableMap.EntryPoint;
import muster.page.drawing.map.TableMap.Marker;
import muster.page.drawing.terrain.Scenery;
import muster.scenario.model.ground.Style;
import muster.source.Span;

/** Maps of the kinds that scenarios ask for. */
final class SampleMaps {
  static final TableMap.Words ENGLISH =
      new TableMap.Words(
          "Map of the table",
          "N",
          "Entry point, measured from the west or south edge",
          "Arc of sight",
          "{count} have no label",
          "Turn",
          "Turn of arrival",
          "Front",
          Style::word);
  static final ReaderUnits INCHES = new ReaderUnits(72, 1, length -> figure(length) + "\"");
  static final ReaderUnits CENTIMETRES =
      new ReaderUnits(72 / 2.54, 1, length -> figure(length) + " cm");

  private SampleMaps() {}

  static List<TableMap> all(int seed) {
    return List.of(hillside(seed), harbour(), beaches(), landing(), countryside());
  }

  static TableMap hillside(int seed) {
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < 28; i++) {
      Piece.Form form = i < 6 ? Piece.Form.POINT : i < 16 ? Piece.Form.PATCH : Piece.Form.CIRCLE;
      List<Shape> inside =
          List.of(i < 6 ? new Shape.Circle(new Point(18, 18), 3) : box(1, 1, 35, 35));
      pieces.add(
          new Piece(
              "piece",
              DiceStream.of("s" + seed, "p" + i),
              form,
              i < 16 ? 5 : 1.2,
              3,
              null,
              null,
              inside,
              List.of(),
              List.of(),
              1,
              false,
              Piece.Purpose.NONE));
    }
    List<Placed> placed = Placer.place(36, 36, pieces, "\"", Span.NOWHERE);
    List<Area> areas = new ArrayList<>();
    placed
        .subList(6, 16)
        .forEach(rock -> areas.add(new Area("Rocks", Style.ROCKS, rock.shape(), "")));
    placed
        .subList(16, 28)
        .forEach(hole -> areas.add(new Area("Foxhole", Style.HOLE, hole.shape(), "")));
    List<Marker> men =
        IntStream.range(0, 6)
            .mapToObj(
                i ->
                    marker(
                        "A" + (i + 1),
                        i == 0 ? "Officer" : "Marine",
                        Style.UNIT,
                        placed.get(i).shape(),
                        0,
                        null,
                        null,
                        "",
                        null))
            .toList();
    List<EntryPoint> entries =
        IntStream.range(0, 20)
            .mapToObj(
                i ->
                    new EntryPoint(
                        Integer.toString(i + 1),
                        Edge.values()[i / 5],
                        i / 5 % 3 == 0 ? i % 5 * 7.2 : 36 - i % 5 * 7.2))
            .toList();
    return map(36, 36, INCHES, areas, men, entries);
  }

  static TableMap harbour() {
    List<Area> areas =
        List.of(
            new Area("Harbour", Style.WATER, box(0, 0, 72, 48), ""),
            new Area("North quay", Style.QUAY, box(16, 40, 72, 48), ""),
            new Area("South quay", Style.QUAY, box(22, 0, 72, 6), ""),
            new Area("Oil jetty", Style.QUAY, box(56, 22, 72, 25), ""),
            new Area("Warehouse", Style.BUILDING, box(44, 43, 55, 47), ""),
            new Area("Warehouse", Style.BUILDING, box(58, 43, 69, 47), ""),
            new Area("Exit", Style.EDGE, line(0, 0, 0, 48), ""));
    List<Marker> markers = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Point at = new Point(34 + i % 2 * 22, i < 2 ? 8 : 38);
      markers.add(
          marker(
              "FR" + (i + 1),
              "Freighter",
              Style.SHIP,
              Shape.rectangle(at, 3, i == 3 ? 16 : 12, 270),
              -1,
              270.0,
              null,
              "",
              null));
      markers.add(
          marker(
              "W" + (i + 1),
              "Watchman",
              Style.UNIT,
              new Shape.Spot(at.offset(4, 0, 0)),
              1,
              i < 2 ? 315.0 : 180.0,
              new Arc(90, 6),
              "",
              null));
    }
    for (int i = 0; i < 4; i++) {
      markers.add(
          marker(
              "P" + (i + 1),
              "Patrolman",
              Style.UNIT,
              new Shape.Spot(new Point(25 + i * 14, i % 2 == 0 ? 42 : 3)),
              1,
              90.0 * i,
              new Arc(90, 6),
              "",
              null));
    }
    markers.add(
        marker(
            "Launch",
            "Patrol boat",
            Style.SHIP,
            Shape.rectangle(new Point(66, 28), 1.5, 5, 270),
            1,
            270.0,
            null,
            "",
            null));
    markers.add(
        marker(
            "K", "Kayaks", Style.UNIT, new Shape.Spot(new Point(3, 12)), 0, 90.0, null, "", null));
    return map(72, 48, INCHES, areas, markers, List.of());
  }

  static TableMap beaches() {
    List<Area> areas =
        new ArrayList<>(List.of(new Area("The Channel", Style.WATER, box(0, 12, 180, 120), "")));
    for (int i = 0; i < 3; i++) {
      areas.add(
          new Area(
              "Beach " + (char) ('A' + i),
              Style.SAND,
              box(60 * i, 0, 60 * i + 60, 12),
              i + 1 + " CP"));
    }
    areas.add(new Area("Pier", Style.QUAY, box(40, 10, 44, 40), ""));
    areas.add(new Area("British enter and leave", Style.EDGE, line(0, 120, 180, 120), ""));
    Marker enemy =
        marker("Germans enter", "", Style.EDGE, line(180, 30, 180, 110), 1, 270.0, null, "", null);
    return map(180, 120, CENTIMETRES, areas, List.of(enemy), List.of());
  }

  static TableMap landing() {
    List<Area> areas =
        List.of(
            new Area("Sea", Style.WATER, box(0, 0, 96, 40), ""),
            new Area("Beach", Style.SAND, box(0, 40, 96, 50), ""),
            new Area("Dunes", Style.DUNES, box(0, 50, 96, 56), ""),
            new Area("Far slope", Style.ROUGH, box(0, 56, 96, 60), ""),
            new Area("Fort's lane", Style.HATCHED, box(0, 0, 12, 40), ""),
            new Area("Fort's lane", Style.HATCHED, box(84, 0, 96, 40), ""),
            new Area("30\" line", Style.LINE, line(0, 10, 96, 10), ""),
            new Area("36\" line", Style.LINE, line(0, 4, 96, 4), ""),
            new Area("French limit", Style.LINE, line(0, 46, 96, 46), ""));
    List<Marker> markers = new ArrayList<>();
    for (int i = 0; i < 13; i++) {
      Point at =
          i < 11 ? new Point(4.5 + i * 8.7, 6 + i * 7 % 3) : new Point(26 + (i - 11) * 44, 2);
      markers.add(
          marker(
              i < 11 ? "B" + (i + 1) : "Cutter " + (i - 10),
              i < 11 ? "Landing boat" : "Cutter",
              Style.SHIP,
              Shape.rectangle(at, 1.4, 3.5, 0),
              0,
              0.0,
              null,
              "",
              null));
    }
    for (int i = 0; i < 3; i++) {
      markers.add(
          marker(
              "O" + (i + 1),
              "Objective",
              Style.OBJECTIVE,
              new Shape.Spot(new Point(20 + 27 * i, 53)),
              -1,
              null,
              null,
              "",
              null));
      markers.add(
          marker(
              "F" + (i + 1),
              "Battalion",
              Style.UNIT,
              Shape.rectangle(new Point(12 + 27 * i, 48), 6, 1.5, 180),
              1,
              180.0,
              null,
              "",
              null));
    }
    return map(96, 60, INCHES, areas, markers, List.of());
  }

  /** Every style, as an area and as a line. */
  static TableMap countryside() {
    List<Area> areas = new ArrayList<>();
    for (Style style : EnumSet.complementOf(EnumSet.of(Style.NONE))) {
      int x = 1 + style.ordinal() % 10 * 7;
      int y = 3 + style.ordinal() / 10 * 8;
      if (style != Style.ARROW) {
        areas.add(new Area(style.word(), style, box(x, y, x + 5, y + 4), ""));
      }
      areas.add(new Area("", style, line(x, y - 2, x + 5, y - 2), ""));
    }
    return map(72, 48, INCHES, areas, List.of(), List.of());
  }

  private static Shape box(double west, double south, double east, double north) {
    return new Bounds(west, south, east, north).shape();
  }

  private static Shape line(double fromX, double fromY, double toX, double toY) {
    return new Shape.Line(List.of(new Point(fromX, fromY), new Point(toX, toY)));
  }

  private static String figure(double length) {
    return BigDecimal.valueOf(Math.round(length * 10), 1).stripTrailingZeros().toPlainString();
  }

  record Area(String title, Style style, Shape shape, String note) {}

  static Marker marker(
      String label,
      String title,
      Style style,
      Shape shape,
      int side,
      Double facing,
      Arc arc,
      String note,
      Emblem symbol) {
    return new Marker(label, title, style, shape, side, facing, arc, note, symbol, "");
  }

  /** An area is named on the map if no other has its title. */
  static TableMap map(
      double width,
      double depth,
      ReaderUnits units,
      List<Area> areas,
      List<Marker> pieces,
      List<EntryPoint> entries) {
    List<Marker> markers = new ArrayList<>();
    for (Area area : areas) {
      boolean named = areas.stream().filter(other -> other.title.equals(area.title)).count() == 1;
      markers.add(
          new Marker(
              named ? area.title : "",
              named ? "" : area.title,
              area.style,
              area.shape,
              Marker.NO_SIDE,
              area.note));
    }
    markers.addAll(pieces);
    List<Scenery> scenery =
        areas.stream()
            .filter(area -> area.style.isTerrain())
            .map(area -> new Scenery(area.style, area.shape))
            .toList();
    return new TableMap(
        width,
        depth,
        new Bounds(0, 0, width, depth),
        null,
        0,
        units,
        ENGLISH,
        new TableMap.Ground(Style.NONE, 1, scenery, ""),
        0,
        List.of("Red", "Blue", "Green"),
        markers,
        entries);
  }
}
