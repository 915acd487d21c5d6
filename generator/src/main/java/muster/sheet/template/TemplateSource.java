package muster.sheet.template;

import freemarker.cache.TemplateLoader;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import muster.plumbing.JarFiles;
import muster.plumbing.files.FileType;
import muster.source.Decoding;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Report;
import muster.source.SourceFile;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Finds a template in the user's folder, or else among our own. It reads nothing else. */
final class TemplateSource implements TemplateLoader {
  private static final Pattern NAME =
      Pattern.compile("(?:[\\p{L}\\p{N}_-][\\p{L}\\p{N}_. -]*/)*[^/\\\\:]+");

  private final @Nullable Path folder;

  TemplateSource(@Nullable Path folder) {
    this.folder = folder;
  }

  /** The user's own file of this name, if there is one that really lies in their folder. */
  Optional<Path> own(String name) {
    if (folder == null || !NAME.matcher(name).matches() || !FileType.TEMPLATE.matches(name)) {
      return Optional.empty();
    }
    try {
      Path file = folder.resolve(name);
      if (!Files.isRegularFile(file)) {
        return Optional.empty();
      } else if (!file.toRealPath().startsWith(folder.toRealPath())) {
        throw new InputException(
            Span.named(file.toString()),
            "this template is a link to a file outside its folder",
            "Put a copy of the file in its place.");
      }
      return Optional.of(file);
    } catch (InvalidPathException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw unreadable(folder.resolve(name));
    }
  }

  /** A template's text, under the name that messages give it. */
  Optional<SourceFile> read(String name) {
    Optional<Path> own = own(name);
    if (own.isPresent()) {
      return own.map(TemplateSource::read);
    }
    String ours = "/muster/templates/" + name;
    return NAME.matcher(name).matches()
            && (FileType.TEMPLATE.matches(name) || FileType.MARKUP_TEMPLATE.matches(name))
            && JarFiles.has(ours)
        ? Optional.of(new SourceFile(name, JarFiles.text(ours)))
        : Optional.empty();
  }

  private static SourceFile read(Path file) {
    try {
      Limit.FILE_BYTES.check(
          Files.size(file), Span.named(file.toString()), "Use a smaller template.");
      return Decoding.decode(file.toString(), Files.readAllBytes(file), new Report());
    } catch (IOException e) {
      throw unreadable(file);
    }
  }

  private static InputException unreadable(Path file) {
    return Span.named(file.toString())
        .error("this template can't be read", "Check that you may open it.");
  }

  @Override
  public @Nullable Object findTemplateSource(String name) {
    return read(name).orElse(null);
  }

  @Override
  public long getLastModified(Object source) {
    return 0;
  }

  @Override
  public Reader getReader(Object source, String encoding) {
    return new StringReader(((SourceFile) source).text());
  }

  @Override
  public void closeTemplateSource(Object source) {}
}
