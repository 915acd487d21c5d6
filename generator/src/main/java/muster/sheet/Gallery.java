package muster.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.drawing.Draughtsman;
import muster.drawing.TableMap;
import muster.layout.Artwork;
import muster.model.Picture;
import muster.sheet.data.Illustration;
import muster.source.Sources;
import org.jspecify.annotations.Nullable;

/** The pictures and the map that one sheet has been given. Its markup can name no others. */
final class Gallery implements Artwork {
  static final String MAP = "table";

  private final Sources sources;
  private final Draughtsman draughtsman;
  private final List<Picture> pictures = new ArrayList<>();
  private final Map<String, byte[]> files = new HashMap<>();
  private @Nullable TableMap table;

  Gallery(Sources sources, Draughtsman draughtsman) {
    this.sources = sources;
    this.draughtsman = draughtsman;
  }

  @Nullable Illustration hang(@Nullable Picture picture) {
    if (picture == null) {
      return null;
    }
    if (!pictures.contains(picture)) {
      files.put(Integer.toString(pictures.size()), LookFiles.bytes(sources, picture.file()));
      pictures.add(picture);
    }
    return new Illustration(Integer.toString(pictures.indexOf(picture)), picture.alt());
  }

  void hang(TableMap map) {
    table = map;
  }

  /** The picture whose key is this number. */
  Optional<Picture> numbered(int key) {
    return key < pictures.size() ? Optional.of(pictures.get(key)) : Optional.empty();
  }

  @Override
  public Optional<byte[]> picture(String key) {
    return Optional.ofNullable(files.get(key));
  }

  @Override
  public Optional<String> map(String key, double width, double maxHeight) {
    return table == null || !key.equals(MAP)
        ? Optional.empty()
        : Optional.of(draughtsman.map(table, width, maxHeight));
  }
}
