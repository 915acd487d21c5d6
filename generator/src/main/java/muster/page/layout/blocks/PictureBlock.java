package muster.page.layout.blocks;

import java.util.List;
import muster.page.Bitmap;
import muster.page.Box;
import muster.page.Mark;
import muster.page.Tag;
import muster.page.layout.Flowable;
import muster.page.layout.Inherited;
import muster.page.layout.Setting;
import muster.page.layout.Strip;
import muster.page.markup.Element;

/** A picture, as wide as its column unless that makes it too tall. */
public record PictureBlock(Bitmap picture, double tallest, Tag tag) implements Flowable {
  static PictureBlock read(Element element, Inherited scope) {
    element.only();
    Bitmap picture = scope.picture(element, "key");
    return new PictureBlock(
        picture, element.size("height", 300, 1), scope.tag().figure(element.required("alt")));
  }

  @Override
  public List<Strip> set(Setting setting, double width) {
    double aspect = picture.aspect();
    double tall = Math.min(Math.min(tallest, 0.9 * setting.pageHeight()), width / aspect);
    double wide = tall * aspect;
    Strip.Painter centred =
        (canvas, x, y, height) ->
            canvas.add(
                new Mark.Image(new Box(x + (width - wide) / 2, y, wide, tall), picture, tag));
    return List.of(new Strip(tall, centred));
  }
}
