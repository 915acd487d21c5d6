package muster.scenario.model.host;

import muster.scenario.model.About;
import muster.scenario.model.Shorthand;
import muster.scenario.model.Written;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Some like pieces of terrain. */
@About("A terrain piece of yours. Its size alone is enough.")
public record OwnPiece(
    @About(
            "Its width, as in 8\", or its width and length, as in 6 x 9\". The scenario's own, if left out.")
        @Shorthand
        @Nullable Written size,
    @About("How many you have. One, if left out.") @Nullable Written count,
    @About("What the map calls it.") @Nullable String name,
    Span span) {
  public String words() {
    return ":" + HostFacts.text(size) + ":" + HostFacts.text(count) + ":" + name;
  }
}
