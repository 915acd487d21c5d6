package muster.web.library;

import muster.publish.Kit;
import muster.web.http.Query;

/** A page as a template shows it. Its {@code name} is as it goes in an address. */
public record PageView(String name, String title, boolean secret, int width, int height) {
  public static PageView of(Kit.Leaf leaf) {
    String name = Query.encode(leaf.name());
    return new PageView(name, leaf.title(), leaf.isPrivate(), leaf.width(), leaf.height());
  }
}
