package muster.scenario.model.sheets;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** A scenario's own look. */
@About("A look of your own.")
public record Look(
    @About("The whole design: plain, period with a serif face, or manual like a field manual.")
        @Nullable Theme theme,
    @About("The accent colour: a name such as navy, or six hex digits in quotes such as '#1f4e79'.")
        @Nullable Written colour,
    @About("A picture for the title band.") @Nullable Picture logo,
    @About("A TrueType file for the text.") @Nullable Written font,
    @About("A TrueType file for bold text.") @Nullable Written boldFont,
    @About("A TrueType file for headings.") @Nullable Written headingFont,
    @About("TrueType files for characters that the others lack.") List<Written> extraFonts,
    @About("The language of the text, such as en or de.") @Nullable Written language,
    @About("Your own words for the fixed labels of the sheets.") Map<Name, String> labels,
    Span span) {
  /** Every font file that it names. */
  public List<Written> fontFiles() {
    Stream<Written> main = Stream.of(font, boldFont, headingFont).filter(Objects::nonNull);
    return Stream.concat(extraFonts.stream(), main).toList();
  }

  /** A design for the sheets. */
  public enum Theme {
    PLAIN,
    PERIOD,
    MANUAL
  }
}
