package muster.layout;

import java.util.List;

/** A picture, as wide as its column unless that makes it too tall. */
record Illustration(Picture picture, double tallest, Tag tag) implements Block {
  static Illustration read(Element element, Scope scope) {
    element.only();
    Picture picture =
        scope.press().gallery().find(element.required("key"), element, scope.press().artwork());
    return new Illustration(
        picture, element.size("height", 300, 1), scope.tag().figure(element.required("alt")));
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double aspect = picture.aspect();
    double tall = Math.min(Math.min(tallest, 0.9 * setting.pageHeight()), width / aspect);
    return List.of(
        new Strip(
            tall,
            (canvas, x, y, height) ->
                canvas.add(
                    new Mark.Image(
                        new Box(x + (width - tall * aspect) / 2, y, tall * aspect, tall),
                        picture,
                        tag))));
  }
}
