package muster.plumbing.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
  @ParameterizedTest
  @CsvSource({
    "Café Noël, cafe-noel",
    "CAFE\u0301_2, cafe-2",
    "../a:b?, a-b",
    "Мой полк, мой-полк",
    "सेना, सेना"
  })
  void aNameIsItsWordsWithHyphens(String words, String name) {
    assertThat(FileNames.of(words)).isEqualTo(name);
    assertThat(FileNames.brief(words, "file")).isEqualTo(name);
  }

  @Test
  void aBriefNameIsNeverLongOrEmpty() {
    assertThat(FileNames.brief("a".repeat(39) + " b", "file")).isEqualTo("a".repeat(39));
    assertThat(FileNames.brief("?!", "file")).isEqualTo("file");
  }
}
