package muster.layout;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Remembers the last few pictures, so that a logo is decoded once and not for every sheet. */
final class Gallery {
  private static final int KEPT = 4;

  private final Map<ByteBuffer, Picture> recent = new HashMap<>();

  synchronized Picture find(String key, Element place, Artwork artwork) {
    byte[] file =
        artwork
            .picture(key)
            .orElseThrow(
                () ->
                    Picture.refused(
                        key, "is not among the scenario's pictures", "Check its name.", place));
    Picture picture = recent.get(ByteBuffer.wrap(file));
    if (picture == null) {
      picture = Picture.read(file, key, place);
      if (recent.size() == KEPT) {
        recent.clear();
      }
      recent.put(ByteBuffer.wrap(file.clone()), picture);
    }
    return picture;
  }
}
