package muster.plumbing.files;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileTypeTest {
  @ParameterizedTest
  @CsvSource({
    "raid.YML, YAML, raid",
    "raid.v2.yaml, YAML, raid.v2",
    "game.json.txt, JSON, game",
    "raid.txt, TEXT, raid",
    "army.catz, CATALOGUE, army",
    "yaml, OTHER, yaml",
    "raid., OTHER, raid.",
    "raid.notyaml, OTHER, raid.notyaml",
    "kit.zip/raid, OTHER, kit.zip/raid"
  })
  void aNameIsKnownByItsWholeEnding(String name, FileType type, String stripped) {
    assertThat(FileType.of(name)).isEqualTo(type);
    assertThat(type.strip(name)).isEqualTo(stripped);
  }

  @ParameterizedTest
  @CsvSource({
    "raid.shelf.host.yaml, true",
    "a.HOST.yml, true",
    "ghost.yaml, false",
    "a.host.csv, false"
  })
  void aHostsFileHasBothEndings(String name, boolean hosts) {
    assertThat(FileType.isHostFile(name)).isEqualTo(hosts);
  }
}
