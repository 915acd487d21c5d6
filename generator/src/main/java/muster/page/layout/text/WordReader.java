package muster.page.layout.text;

import java.util.ArrayList;
import java.util.List;
import muster.page.Face;
import muster.page.Metrics;
import muster.page.Tag;
import muster.page.layout.Inherited;
import muster.page.layout.Palette;
import muster.page.markup.Element;
import muster.page.markup.ElementKind;
import muster.source.Limit;
import org.jspecify.annotations.Nullable;

/** Reads inline markup into measured words. */
final class WordReader {

  private static final int BOX_NUMBER_INK = 0x606060;

  /** Where some text starts, and how it is set. An object's run holds its piece. */
  private record Run(int start, TextStyle style, @Nullable InlinePiece object) {}

  private final Metrics metrics;
  private final StringBuilder text = new StringBuilder();
  private final List<Run> runs = new ArrayList<>();
  private int run;

  private final Palette palette;

  private WordReader(Inherited scope) {
    this.metrics = scope.tools().metrics();
    this.palette = scope.palette();
  }

  static List<Word> read(List<Element> content, TextStyle style, Inherited scope) {
    WordReader reader = new WordReader(scope);
    content.forEach(element -> reader.gather(element, style));
    return reader.words();
  }

  private void gather(Element element, TextStyle style) {
    switch (element.kind()) {
      case WORDS -> letters(element, style);
      case BR -> {
        element.only();
        dropSpace();
        text.append('\n');
      }
      case BLANK -> object(InlinePiece.Blank.read(element), style, element);
      case BOXES -> boxes(element, style);
      default -> {
        if (!element.kind().isInline()) {
          throw element.wrong(
              element + " can't go in a line of text", "Close the paragraph first.");
        }
        if (element.is(ElementKind.SUP)) {
          dropSpace();
        }
        TextStyle inner = style.within(element, palette);
        element.children().forEach(child -> gather(child, inner));
      }
    }
  }

  private void letters(Element element, TextStyle style) {
    runs.add(new Run(text.length(), style, null));
    String cleaned = Characters.cleaned(element.text());
    for (int i = 0; i < cleaned.length(); i++) {
      char c = cleaned.charAt(i);
      if (c != ' ' || !(text.isEmpty() || text.charAt(text.length() - 1) <= ' ')) {
        text.append(c);
      }
    }
  }

  private void dropSpace() {
    if (!text.isEmpty() && text.charAt(text.length() - 1) == ' ') {
      text.setLength(text.length() - 1);
      while (runs.get(runs.size() - 1).start() > text.length()) {
        runs.remove(runs.size() - 1);
      }
    }
  }

  private void object(InlinePiece piece, TextStyle style, Element element) {
    element.only();
    runs.add(new Run(text.length(), style, piece));
    text.append(Characters.OBJECT);
  }

  private void boxes(Element element, TextStyle style) {
    int count = element.whole("count", 1, 0, Limit.BOXES.most());
    int crossed = element.whole("crossed", 0, 0, count);
    int group = element.whole("group", 5, 1, Limit.BOXES.most());
    int from = element.whole("from", 1, -9_999, 9_999);
    boolean numbered = element.flag("numbered");
    List<ShortText> labels = new ArrayList<>();
    double widest = 0;
    for (int i = 0; i < count; i++) {
      String label = numbered ? Integer.toString(from + i) : "";
      double ems = Characters.width(label, Face.REGULAR, metrics);
      labels.add(new ShortText(label, Face.REGULAR, BOX_NUMBER_INK, ems));
      widest = Math.max(widest, ems);
    }
    Tag tag = style.tag().figure((crossed == 0 ? "" : crossed + " ☒, ") + (count - crossed) + " ☐");
    InlinePiece.Boxes all = new InlinePiece.Boxes(labels, crossed, widest, tag);
    for (int i = 0; i < count; i += group) {
      object(all.part(i, Math.min(count, i + group)), style, element);
    }
  }

  private List<Word> words() {
    dropSpace();
    List<Word> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == ' ' && !Characters.binds(text, i))) {
        List<InlinePiece> pieces = pieces(start, i);
        words.add(new Word(pieces, c == ' ' ? measured(" ", runAt(i), 1) : null, c == '\n', null));
        start = i + 1;
      } else if (i > start && Characters.breaksBefore(text, i)) {
        List<InlinePiece> pieces = pieces(start, i);
        // The gap between groups of boxes is what makes them countable at a glance.
        InlinePiece.Letters gap = c == Characters.OBJECT ? measured(" ", runAt(i), 2) : null;
        boolean soft = text.charAt(i - 1) == Characters.SOFT_HYPHEN;
        words.add(new Word(pieces, gap, false, soft ? measured("-", runAt(i - 1), 1) : null));
        start = i;
      }
    }
    if (start < text.length()) {
      words.add(new Word(pieces(start, text.length()), null, false, null));
    }
    return words;
  }

  private List<InlinePiece> pieces(int start, int end) {
    List<InlinePiece> pieces = new ArrayList<>(1);
    for (int from = start; from < end; ) {
      Run here = runAt(from);
      int to = run + 1 < runs.size() ? Math.min(end, runs.get(run + 1).start()) : end;
      InlinePiece object = here.object();
      pieces.add(
          object != null
              ? object
              : measured(Characters.printed(text.substring(from, to)), here, 1));
      from = to;
    }
    return pieces;
  }

  /** Indexes are asked for in order, so the search carries on from the last. */
  private Run runAt(int index) {
    while (run + 1 < runs.size() && runs.get(run + 1).start() <= index) {
      run++;
    }
    return runs.get(run);
  }

  private InlinePiece.Letters measured(String letters, Run in, double times) {
    return new InlinePiece.Letters(
        letters, in.style(), times * Characters.width(letters, in.style().face(), metrics));
  }
}
