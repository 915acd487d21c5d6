package muster;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final int MOST_FILES = 25;
  private static final JavaClasses MAIN =
      new ClassFileImporter()
          .importUrl(Muster.class.getProtectionDomain().getCodeSource().getLocation());

  /** Each may use only those before it. The empty name is the facade. */
  private static final List<String> ORDER =
      List.of(
          "plumbing",
          "source",
          "language.dice",
          "language.geometry",
          "language.expr",
          "battlescribe",
          "scenario.catalogue scenario.imports",
          "scenario.model",
          "scenario.read",
          "scenario.semantics",
          "scenario.resolve",
          "scenario.armies",
          "scenario.exact",
          "scenario.rules",
          "game",
          "page",
          "sheet",
          "publish",
          "service",
          "",
          "web",
          "cli");

  @Test
  void dependenciesRunOneWay() {
    for (int i = 0; i < ORDER.size() - 1; i++) {
      String[] later =
          ORDER.subList(i + 1, ORDER.size()).stream()
              .flatMap(ArchitectureTest::patterns)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAnyPackage(patterns(ORDER.get(i)).toArray(String[]::new))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(MAIN);
    }
    classes()
        .should()
        .resideInAnyPackage(
            ORDER.stream().flatMap(ArchitectureTest::patterns).toArray(String[]::new))
        .orShould()
        .haveSimpleName("package-info")
        .check(MAIN);
  }

  @ParameterizedTest
  @CsvSource({
    "org.yaml.., scenario.read.yaml",
    "org.apache.pdfbox.., page.pdf",
    "org.apache.commons.cli.., cli",
    "org.commonmark.., sheet.prose",
    "com.sun.net.httpserver.., web"
  })
  void eachLibraryStaysInItsPackage(String library, String home) {
    noClasses()
        .that()
        .resideOutsideOfPackage(pattern(home))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(MAIN);
  }

  @Test
  void theFrontsLeaveScenariosAndPagesToTheService() {
    noClasses()
        .that()
        .resideInAnyPackage("muster", "muster.cli..", "muster.web..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("muster.language..", "muster.scenario..", "muster.page..")
        .check(MAIN);
  }

  /** A hint's makers, a saved game and a template's sandbox only pass the words on. */
  @Test
  void onlyCodeThatShowsADiagnosticReadsItsWords() {
    Set<String> words =
        Set.of(
            "Diagnostic.message",
            "Diagnostic.hint",
            "Diagnostic.toString",
            "Hint.words",
            "InputException.getMessage");
    assertThat(
            MAIN.stream()
                .filter(
                    type ->
                        type.getAccessesFromSelf().stream()
                            .anyMatch(
                                access ->
                                    words.contains(
                                        access.getTargetOwner().getSimpleName()
                                            + "."
                                            + access.getName())))
                .map(JavaClass::getSimpleName))
        .containsExactlyInAnyOrder(
            "Diagnostic",
            "Hint",
            "InputException",
            "NearMiss",
            "Omissions",
            "Problem",
            "PageWords",
            "Format2",
            "Fault");
  }

  @Test
  void onlyReadingAndTemplateDataUseReflection() {
    noClasses()
        .that()
        .resideOutsideOfPackage("muster.scenario.read")
        .and()
        .haveNameNotMatching(".*\\.TemplateModels(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect..")
        .check(MAIN);
    // Keys can make any record from named values, so the reader must use it for nothing else.
    classes()
        .that()
        .haveFullyQualifiedName("muster.scenario.read.Keys")
        .should()
        .bePackagePrivate()
        .check(MAIN);
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.(Binder|ImportMerger|Keys|Rewriter)(\\$.*)?")
        .should()
        .callMethod(
            "muster.scenario.read.Keys", "make", Object[].class.getName(), "muster.source.Span")
        .check(MAIN);
  }

  @Test
  void onlyFileTypeReadsAFilesEnding() throws IOException {
    Pattern reading =
        Pattern.compile(
            "(?i)(endsWith\\(\"|\\\\\\.\\(?)\\.?(ya\\??ml|json|pdf|zip|png|jpe?\\??g|csv|txt|xlsx|ftl|html|ros|cat|gst|ttf)\\b|\\\\\\.\\[\\^\\.]");
    assertThat(
            List.of(
                "name.endsWith(\".pdf\")",
                "name.matches(\".*\\\\.ya?ml\")",
                "name.replaceFirst(\"\\\\.[^.]*$\", \"\")"))
        .allMatch(reading.asPredicate());
    try (Stream<Path> files = Files.walk(Path.of("generator/src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readAllLines(file).stream().filter(reading.asPredicate()))
            .as(file.toString())
            .isEmpty();
      }
    }
  }

  @Test
  void eachClassHasANameOfItsOwn() {
    assertThat(
            MAIN.stream()
                .filter(JavaClass::isTopLevelClass)
                .map(JavaClass::getSimpleName)
                .filter(name -> !name.equals("package-info")))
        .doesNotHaveDuplicates();
  }

  @Test
  void eachFolderIsSmallAndSaysItsJob() throws IOException {
    try (Stream<Path> all = Files.walk(Path.of("generator/src/main/java/muster"))) {
      for (Path folder : all.filter(Files::isDirectory).toList()) {
        assertThat(folder.toFile().list((in, name) -> name.endsWith(".java")))
            .as(folder.toString())
            .contains("package-info.java")
            .hasSizeLessThanOrEqualTo(MOST_FILES);
      }
    }
  }

  @Test
  void noTemplateOrLogicNamesAScenario() throws IOException {
    assertThat(Muster.bundled()).hasSizeGreaterThan(3);
    String names = "(?is).*\\b(" + String.join("|", Muster.bundled()) + ")\\b.*";
    try (Stream<Path> files =
        Stream.concat(
            Files.walk(Path.of("templates")), Files.walk(Path.of("generator/src/main/java")))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        // The examples in --help may name one.
        assertThat(Files.readAllLines(file))
            .as(file.toString())
            .noneMatch(line -> !line.contains("\"muster ") && line.matches(names));
      }
    }
  }

  private static String pattern(String name) {
    return name.isEmpty() ? "muster" : "muster." + name + "..";
  }

  private static Stream<String> patterns(String names) {
    return Stream.of(names.split(" ")).map(ArchitectureTest::pattern);
  }
}
