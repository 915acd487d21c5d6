package muster.sheet.template;

import freemarker.template.TemplateException;
import java.io.IOException;
import java.io.Serializable;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import muster.page.markup.Element;
import muster.page.markup.Markup;
import muster.page.markup.MarkupReader;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Our templates, with any of a user's own in their place. */
public final class Templates {
  /** Parsed once, and only if they are wanted. */
  private static final class Usual {
    static final Templates TEMPLATES = new Templates(null, Duration.ZERO);
  }

  static final String ENDLESS = "Look for a loop that never ends.";
  private static final AtomicLong JOBS = new AtomicLong();

  private final long job = JOBS.incrementAndGet();
  private final @Nullable Path folder;
  private final TemplateSource source;
  private final FreeMarkerSetup freemarker;
  private final Duration patience;

  Templates(@Nullable Path folder, Duration patience) {
    this.folder = folder;
    this.source = new TemplateSource(folder);
    this.freemarker = new FreeMarkerSetup(source);
    this.patience = patience;
  }

  /** Those in a folder, over our own; with no folder, ours alone. */
  public static Templates of(@Nullable Path folder) {
    requireFolder(folder);
    return folder == null
        ? Usual.TEMPLATES
        : new Templates(folder, Duration.ofSeconds(Limit.TEMPLATE_SECONDS.most()));
  }

  /** Refuses a folder of templates that isn't there. */
  public static void requireFolder(@Nullable Path folder) {
    if (folder != null && !Files.isDirectory(folder)) {
      throw Span.named(folder.toString())
          .error(
              "there is no such folder of templates",
              "Give the folder that holds your .ftl files.");
    }
  }

  /** Parses the parts that all our sheets are made of. */
  public static void prepare() {
    Usual.TEMPLATES.fill("parts.ftl", List.of(), Map.of());
  }

  /** One of our own web pages. Markup in its data becomes HTML. */
  public static String html(String name, Record data) {
    return Usual.TEMPLATES.fillOurs(name, TemplateModels.HTML.of(List.of(data), Map.of()));
  }

  /**
   * The first name if the user has such a template, else the second. A mere copy of ours doesn't
   * count, since it would be given a sheet that its author has replaced, and lack its data.
   */
  public String choose(String particular, String general) {
    return isChanged(particular) ? particular : general;
  }

  /** Whether the user has a template of this name that isn't a mere copy of ours. */
  public boolean isChanged(String name) {
    return source.own(name).isPresent()
        && !source
            .read(name)
            .map(SourceFile::text)
            .equals(new TemplateSource(null).read(name).map(SourceFile::text));
  }

  /** What to blame for a fault in a template's output; null if all the templates are ours. */
  public @Nullable Span place(String name) {
    return folder == null ? null : Span.named(source.own(name).orElse(folder).toString());
  }

  /**
   * What a template writes.
   *
   * @param records public records, whose components become its variables
   * @throws InputException if a user's template fails, or passes a limit
   */
  public String fill(String name, List<?> records, Map<String, String> labels) {
    Map<String, Object> data = TemplateModels.SHEET.of(records, labels);
    if (folder == null) {
      return fillOurs(name, data);
    }
    Sandbox.Request request = new Sandbox.Request(job, folder.toString(), name, data);
    return Sandbox.fill(request, Objects.requireNonNull(place(name)), patience);
  }

  /**
   * The sheet that a template writes. Ours only pass drawings on, so those are never written out.
   */
  public Element sheet(String name, List<?> records, Map<String, String> labels) {
    if (folder != null) {
      return MarkupReader.sheet(fill(name, records, labels));
    }
    List<Element> held = new ArrayList<>();
    TemplateModels models = new TemplateModels(markup -> markup.xml(held), Markup::printable);
    return MarkupReader.sheet(fillOurs(name, models.of(records, labels)), held);
  }

  private String fillOurs(String name, Map<String, Object> data) {
    try {
      return run(name, data, Span.NOWHERE, "Roll less, or print some sheets with --only.");
    } catch (IOException | TemplateException e) {
      if (e.getCause() instanceof InputException limit) {
        throw limit;
      }
      throw new IllegalStateException(e);
    }
  }

  /**
   * Fills a user's template in this process, which must be a sandbox. Gives its text or its fault.
   */
  Serializable fillHere(String name, Map<String, Object> data) {
    Span place = Objects.requireNonNull(place(name));
    try {
      return run(name, data, place, ENDLESS);
    } catch (Exception | Error e) {
      return Sandbox.Fault.of(new TemplateErrors(place, source).of(e));
    }
  }

  private String run(String name, Map<String, Object> data, Span place, String hint)
      throws IOException, TemplateException {
    StringBuilder out = new StringBuilder();
    Writer capped =
        new Writer() {
          @Override
          public void write(char[] chars, int from, int length) {
            Limit.TEMPLATE_OUTPUT.check((long) out.length() + length, place, hint);
            out.append(chars, from, length);
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    freemarker.getTemplate(name).process(data, capped);
    return out.toString().strip();
  }
}
