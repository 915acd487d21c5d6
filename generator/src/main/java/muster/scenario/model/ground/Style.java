package muster.scenario.model.ground;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.source.Typing;

/** What something on the map is, and so how it is drawn. Usual sizes are in inches. */
public enum Style {
  WATER(Kind.WATER, 2),
  SEA(Kind.WATER, 2),
  LAKE(Kind.WATER, 2),
  RIVER(Kind.WATER, 3),
  STREAM(Kind.WATER, 1),
  SAND(Kind.LAND, 2),
  DUNES(Kind.LAND, 3),
  GRASS(Kind.LAND, 2),
  MOOR(Kind.LAND, 2),
  SNOW(Kind.LAND, 2),
  HILL(Kind.HILL, 6),
  RIDGE(Kind.HILL, 6),
  GULLY(Kind.WILD, 2),
  CLIFF(Kind.WILD, 1),
  WOODS(Kind.WILD, 2),
  PINES(Kind.WILD, 2),
  PALMS(Kind.WILD, 2),
  ROCKS(Kind.WILD, 2),
  ROUGH(Kind.WILD, 2),
  MARSH(Kind.WILD, 2),
  PITS(Kind.WILD, 2),
  FIELD(Kind.PLOT, 2),
  ORCHARD(Kind.PLOT, 2),
  VINEYARD(Kind.PLOT, 2),
  QUAY(Kind.PLOT, 1),
  MINEFIELD(Kind.PLOT, 2),
  ROAD(Kind.WAY, 1.5),
  TRACK(Kind.WAY, 1),
  RAILWAY(Kind.WAY, 1),
  BRIDGE(Kind.CROSSING, 2),
  FORD(Kind.CROSSING, 2),
  HEDGE(Kind.BARRIER, 0.5),
  WALL(Kind.BARRIER, 0.4),
  FENCE(Kind.BARRIER, 0.25),
  TRENCH(Kind.BARRIER, 1),
  WIRE(Kind.BARRIER, 0.75),
  STAKES(Kind.BARRIER, 0.75),
  VILLAGE(Kind.SETTLEMENT, 6),
  TOWN(Kind.SETTLEMENT, 6),
  RUINS(Kind.SETTLEMENT, 6),
  BUILDING(Kind.STRUCTURE, 1.5),
  FORT(Kind.STRUCTURE, 1.5),
  HOLE(Kind.STRUCTURE, 1),
  CHURCH(Kind.LANDMARK, 3),
  TEMPLE(Kind.LANDMARK, 3.5),
  WINDMILL(Kind.LANDMARK, 2.5),
  MILL(Kind.LANDMARK, 2.5),
  TOWER(Kind.LANDMARK, 2),
  CASTLE(Kind.LANDMARK, 6),
  FARM(Kind.LANDMARK, 4.5),
  CAMP(Kind.LANDMARK, 4.5),
  BUNKER(Kind.LANDMARK, 2),
  HATCHED(Kind.MARKING, 0),
  OUTLINE(Kind.MARKING, 0),
  LINE(Kind.MARKING, 0),
  ARROW(Kind.MARKING, 0),
  /** Only its title, written at its place. */
  LABEL(Kind.MARKING, 0),
  /** A bold, arrowed stretch of table edge where forces both enter and leave. */
  EDGE(Kind.GATE, 0),
  ENTRY(Kind.GATE, 0),
  EXIT(Kind.GATE, 0),
  OBJECTIVE(Kind.PIECE, 0),
  UNIT(Kind.PIECE, 0),
  SHIP(Kind.PIECE, 0),
  /** Not drawn at all. */
  NONE(Kind.MARKING, 0);

  /** Styles that behave alike. The scenery comes first. */
  public enum Kind {
    WATER,
    LAND,
    HILL,
    WILD,
    PLOT,
    WAY,
    CROSSING,
    BARRIER,
    SETTLEMENT,
    STRUCTURE,
    LANDMARK,
    MARKING,
    GATE,
    PIECE
  }

  private static final Set<Style> RESERVED =
      EnumSet.of(
          WATER, SAND, DUNES, HILL, WOODS, ROCKS, ROUGH, MARSH, FIELD, ROAD, BUILDING, QUAY, WALL,
          HOLE, GRASS, MOOR, FORT, HATCHED, OUTLINE, LINE, EDGE, OBJECTIVE, UNIT, SHIP, NONE);

  public final Kind kind;

  /** The width of a line of it, or the length of a landmark, where its author gives none. */
  public final double usual;

  Style(Kind kind, double usual) {
    this.kind = kind;
    this.usual = usual;
  }

  /**
   * Whether its word always means the style. A stored scenario may use any other word for a field
   * or a table.
   */
  public boolean isReserved() {
    return RESERVED.contains(this);
  }

  /** Whether it is scenery, and not a marking or a piece. */
  public boolean isTerrain() {
    return kind.compareTo(Kind.MARKING) < 0;
  }

  /** Whether it is a piece that is played with, and so is drawn as a symbol. */
  public boolean isPiece() {
    return kind == Kind.PIECE;
  }

  /** Whether an area of it has no straight sides. */
  public boolean isNatural() {
    return kind.compareTo(Kind.WILD) <= 0 || this == VILLAGE;
  }

  /** Whether a line of it bends, where a wall would turn a corner. */
  public boolean flows() {
    return isNatural() || kind == Kind.WAY || this == ARROW || this == LABEL;
  }

  /** Whether houses and trees keep off it. */
  public boolean isKeptClear() {
    return kind == Kind.WATER
        || (isTerrain() && kind.compareTo(Kind.WAY) >= 0 && kind != Kind.SETTLEMENT);
  }

  /** Whether a rolled landscape has it as a line that roads must cross. */
  public boolean isWatercourse() {
    return this == RIVER || this == STREAM || this == GULLY;
  }

  /** Whether a rolled landscape can have it. */
  public boolean canBeRolled() {
    return switch (kind) {
      case WATER -> this != WATER;
      case LAND -> this == DUNES;
      case WILD -> this != CLIFF;
      case HILL, PLOT, SETTLEMENT, LANDMARK -> true;
      default -> this == ROAD || this == TRACK;
    };
  }

  /** Whether a dry run counts a walk through it double. */
  public boolean isSlow() {
    return kind == Kind.WILD
        || blocksSight()
        || this == VINEYARD
        || this == DUNES
        || this == STREAM;
  }

  /** Whether troops in it have cover. */
  public boolean givesCover() {
    return isSlow() && this != MARSH && this != DUNES && this != STREAM;
  }

  /** Whether it is trees or buildings. A hill blocks sight too. */
  public boolean blocksSight() {
    return switch (this) {
      case WOODS, PINES, PALMS, ORCHARD, BUILDING, FORT -> true;
      default -> kind == Kind.SETTLEMENT || kind == Kind.LANDMARK;
    };
  }

  /** As an author writes it. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static List<String> words() {
    return Stream.of(values()).map(Style::word).toList();
  }

  /** In the singular or the plural. */
  public static Optional<Style> named(String typed) {
    String key = Typing.key(typed);
    List<String> spellings = List.of(key, key + "s", key.replaceFirst("s$", ""));
    return Stream.of(values()).filter(style -> spellings.contains(style.word())).findFirst();
  }
}
