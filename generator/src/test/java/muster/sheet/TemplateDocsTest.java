package muster.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import muster.page.markup.Markup;
import muster.sheet.content.Content;
import muster.sheet.data.Masthead;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateDocsTest {
  private static String manual() throws IOException {
    return Files.readString(Path.of("docs/templates.md"));
  }

  private static void gather(java.lang.reflect.Type type, Set<Class<?>> found) {
    if (type instanceof java.lang.reflect.ParameterizedType list) {
      gather(list.getActualTypeArguments()[0], found);
    } else if (type instanceof Class<?> record
        && record.isRecord()
        && record != Markup.class
        && found.add(record)) {
      Stream.of(record.getRecordComponents()).forEach(part -> gather(part.getGenericType(), found));
    }
  }

  @Test
  void everyPartOfTheDataIsDescribed() throws IOException {
    String manual = manual();
    Set<Class<?>> records = new LinkedHashSet<>();
    gather(Masthead.class, records);
    Stream.of(Content.class.getPermittedSubclasses()).forEach(content -> gather(content, records));
    for (Class<?> record : records) {
      String described =
          Content.class.isAssignableFrom(record)
              ? manual.substring(manual.indexOf("## Variables"), manual.indexOf("## Data"))
              : manual
                  .lines()
                  .filter(line -> line.startsWith("| " + record.getSimpleName() + " |"))
                  .findFirst()
                  .orElse("");
      for (RecordComponent part : record.getRecordComponents()) {
        assertThat(described).as(record.getSimpleName()).contains("`" + part.getName() + "`");
      }
    }
  }

  @Test
  void theExampleTemplatePrints(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("roster.ftl"), manual().split("```(ftl)?", -1)[1]);
    PrintOptions options = PrintOptions.USUAL.withTemplates(folder).withOnly(List.of("roster"));
    assertThat(Kits.text(Kits.kit(Kits.roll(Kits.convoy()), options), "roster-raiders"))
        .contains("Zarquon")
        .doesNotContain("400 of 400");
  }

  @Test
  void theExamplesOfSheetsPrint() throws IOException {
    String[] parts = Files.readString(Path.of("docs/sheets.md")).split("```(yaml)?", -1);
    assertThat(Kits.names(Kits.kit(parts[1])))
        .containsExactly("rules", "roster-raiders", "alarm-log");
    assertThat(Kits.text(Kits.kit(parts[parts.length - 2]), "rules"))
        .contains("Regeln", "Alle", "Partie");
  }
}
