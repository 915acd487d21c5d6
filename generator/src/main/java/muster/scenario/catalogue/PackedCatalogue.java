package muster.scenario.catalogue;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.battlescribe.GameData;
import muster.battlescribe.buying.CatalogueUnits;
import muster.plumbing.Cache;
import muster.plumbing.Zip;
import muster.source.InputException;
import muster.source.Span;
import muster.source.Unzipping;
import muster.source.tree.Tree;
import muster.source.tree.TreeReader;
import muster.source.tree.TreeWriter;

/** A catalogue with all that it draws on, in the form in which a scenario holds it. */
public final class PackedCatalogue {
  private static final int LINE = 2_000;

  /** By the lines that they unpack from, of which a large catalogue has 300. */
  private static final Cache<List<String>, CatalogueUnits> OPENED =
      new Cache<>(800, (lines, any) -> lines.size() + 20);

  private PackedCatalogue() {}

  public static CatalogueUnits open(List<String> lines, Span span) {
    return OPENED.get(lines, () -> unpack(lines, span));
  }

  /** As lines of text. */
  static List<String> pack(CatalogueUnits army) {
    GameData data = army.data();
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (Tree file : data.drawnOn(army.catalogue(), link -> true)) {
      String name = data.span(file).file().name().replaceFirst("^.*[/\\\\]", "");
      files.put(
          files.containsKey(name) ? files.size() + name : name,
          TreeWriter.xml(file).getBytes(StandardCharsets.UTF_8));
    }
    List<String> lines =
        Base64.getMimeEncoder(LINE, new byte[] {'\n'})
            .encodeToString(Zip.of("", files))
            .lines()
            .toList();
    OPENED.put(lines, army);
    return lines;
  }

  private static CatalogueUnits unpack(List<String> lines, Span span) {
    InputException damaged =
        span.error("this catalogue's data is damaged", "Import the catalogue again.");
    Map<String, byte[]> zipped;
    try {
      zipped = Unzipping.files(Base64.getDecoder().decode(String.join("", lines)), span);
    } catch (IllegalArgumentException | InputException e) {
      throw damaged;
    }
    TreeReader reader = new TreeReader();
    List<GameData.DataFile> files = new ArrayList<>();
    zipped.forEach(
        (name, bytes) ->
            files.add(
                new GameData.DataFile(
                    reader
                        .read(new String(bytes, StandardCharsets.UTF_8), span)
                        .orElseThrow(() -> damaged),
                    Span.named(name))));
    if (!files.get(0).root().tag().equals("catalogue")) {
      throw damaged;
    }
    return CatalogueUnits.of(files);
  }
}
