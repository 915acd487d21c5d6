package muster.sheet.content;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import muster.page.Bitmap;
import muster.page.drawing.Drawings;
import muster.page.drawing.Emblem;
import muster.page.drawing.Emblems;
import muster.page.drawing.map.MapDrawing;
import muster.page.drawing.map.TableMap;
import muster.page.layout.Artwork;
import muster.page.markup.Element;
import muster.page.markup.Markup;
import muster.scenario.model.Written;
import muster.scenario.model.sheets.Picture;
import muster.scenario.model.sheets.Symbol;
import muster.sheet.data.Illustration;
import muster.source.Sources;
import org.jspecify.annotations.Nullable;

/** The pictures and the map that one sheet has been given. Its markup can name no others. */
public final class SheetArtwork implements Artwork {
  public static final String MAP = "table";

  /** The same map as a picture, with no measurements and no key. */
  private static final String SCENE = "scene";

  /** Its ground alone, filling the room. */
  public static final String GROUND = "ground";

  private final Sources sources;
  private final Drawings drawings;
  private final List<Picture> pictures = new ArrayList<>();
  private @Nullable MapDrawing table;

  public SheetArtwork(Sources sources, Drawings drawings) {
    this.sources = sources;
    this.drawings = drawings;
  }

  public @Nullable Illustration hang(@Nullable Picture picture) {
    return picture == null ? null : new Illustration(key(picture), picture.alt());
  }

  public String key(Picture picture) {
    if (!pictures.contains(picture)) {
      pictures.add(picture);
    }
    return keyOf(picture);
  }

  /** The same on every sheet, so that sheets can share a page. */
  private String keyOf(Picture picture) {
    return Long.toString(
        sources.files().keySet().stream()
            .takeWhile(file -> !file.equals(picture.file().text()))
            .count());
  }

  /** A symbol, which is an error if there is none of its name. */
  public Emblem emblem(Symbol symbol) {
    Written name = symbol.name();
    Picture picture = symbol.picture();
    if (picture != null && name == null) {
      return Emblem.picture(key(picture), LookFiles.picture(sources, picture).aspect());
    }
    if (name == null || picture != null) {
      throw symbol
          .span()
          .error(
              "a symbol has either a name or a picture",
              "Write it as in symbol: infantry, or symbol: {picture: {file: tank.png, alt: A tank}}.");
    }
    return Emblems.named(name.text(), name.span());
  }

  Markup drawn(Emblem emblem, int side, double width, double height, String description) {
    return Markup.of(drawings.symbol(emblem, side, width, height, description));
  }

  /** The key of a picture that prose names, if it was read with the scenario. */
  Optional<String> inProse(Picture typed) {
    String name = typed.file().text().replaceFirst("^\\./", "");
    return sources.files().keySet().stream()
        .filter(path -> ("/" + path).endsWith("/" + name))
        .min(Comparator.comparingInt(String::length))
        .map(path -> key(new Picture(new Written(path, typed.span()), typed.alt(), typed.span())));
  }

  void hang(TableMap map) {
    table = new MapDrawing(map, drawings);
  }

  @Override
  public Optional<Bitmap> picture(String key) {
    return pictures.stream()
        .filter(one -> key.equals(keyOf(one)))
        .findFirst()
        .map(one -> LookFiles.picture(sources, one));
  }

  @Override
  public Optional<Element> map(String key, double width, double maxHeight) {
    if (table != null && key.equals(GROUND)) {
      return Optional.of(table.tile(width, maxHeight));
    } else if (table != null && key.equals(SCENE)) {
      return Optional.of(table.scene(width, maxHeight));
    }
    return table == null || !key.equals(MAP)
        ? Optional.empty()
        : Optional.of(table.withKey(width, maxHeight));
  }
}
