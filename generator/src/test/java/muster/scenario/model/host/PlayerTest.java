package muster.scenario.model.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import muster.scenario.model.Name;
import muster.service.Opening;
import muster.service.hosting.Teams;
import muster.source.Span;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
Ann                      | Ann                 | red
Ann=blue                 | Ann                 | blue
Ann = blue:Moore, Coote  | Ann (Moore, Coote)  | blue
Ann=blue (Moore)         | Ann (Moore)         | blue
Ann (Moore,Coote)        | Ann (Moore, Coote)  | red
Ann: Moore, 1st (Light)  | Ann (Moore, 1st (Light)) | red
A=B: C=blue              | A=B: C              | blue
""")
  void everySpellingReadsTheSame(String typed, String shown, String side) {
    Player player = Player.read(typed, Name.of("red"), Span.NOWHERE);
    assertThat(player.typed()).isEqualTo(shown);
    assertThat(player.side().key()).isEqualTo(side);
  }

  @Test
  void aLineOfPlayersIsRefusedWhereAGroupCouldBeAName() {
    Teams teams = new Teams(Opening.named("aboukir"));
    assertThat(teams.set("british", "Ann: Moore, Bob (Coote); Cy").recipe().hosting().players())
        .map(Player::typed)
        .containsExactly("Ann (Moore)", "Bob (Coote)", "Cy");
    assertThatThrownBy(() -> teams.set("british", "Ann: Moore, Coote"))
        .hasMessageContaining("can't be told apart");
  }
}
