package muster.page.layout.blocks;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.page.Box;
import muster.page.layout.Flow;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;

/** Room for a map, which the caller draws to measure so that its labels keep their size. */
record MapSpace(Element element, Inherited scope, Map<Box, Drawing> drawn) implements Flowable {
  private static final double LARGE_PRINT = 10;
  private static final double ENLARGEMENT = 1.3;

  /** The type goes down to its least before a map is made lower than this. */
  private static final double LEGIBLE = 235;

  static MapSpace read(Element element, Inherited scope) {
    element.only();
    element.required("key");
    return new MapSpace(element, scope, new HashMap<>());
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double page = setting.pageHeight();
    if (scope.framed()) {
      return drawing(setting, width, Math.min(element.size("height", width, 1), 0.9 * page))
          .set(setting, width);
    }
    // The map gives way to the rest of the sheet only once the type is down to a modest size.
    double most = Math.min(page, element.size("height", page, 1));
    Drawing whole = drawing(setting, width, most);
    double wanted = whole.height() * whole.scale(width, most);
    boolean modest = setting.size() <= setting.size(0) + 1;
    double share = modest ? 0.45 : element.has("height") ? 0.75 : width > page ? 0.94 : 0.8;
    double legible = setting.size() > setting.size(0) ? Math.min(most, LEGIBLE) : 0;
    double least = Math.min(wanted, Math.max(legible, most * share));
    Strip.Painter map =
        (canvas, x, y, height) -> {
          Drawing drawing = height >= wanted - Flow.SLACK ? whole : drawing(setting, width, height);
          drawing.paint(canvas, x, y, width, drawing.scale(width, height));
        };
    return List.of(new Strip(least, map).stretching(wanted - least, false));
  }

  /** In large print it is drawn for less room and enlarged, so that its labels grow too. */
  private Drawing drawing(Setting setting, double width, double height) {
    double zoom = setting.size(0) > LARGE_PRINT && width > 300 ? ENLARGEMENT : 1;
    return drawn.computeIfAbsent(
        new Box(0, 0, width, height),
        room -> Drawing.read(map(width / zoom, height / zoom), scope, zoom));
  }

  private Element map(double width, double height) {
    String key = element.get("key");
    String hint = "Check the key, and that the scenario describes its table.";
    Optional<Element> map = scope.tools().artwork().map(key, width, height);
    return map.orElseThrow(() -> element.wrong("there is no map " + key, hint));
  }
}
