package muster.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import muster.sheet.PrintOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own, in a folder that holds one small scenario. */
abstract class Serving {
  static final String RAID =
      """
      title: The <script>alert(1)</script> raid
      about: '"><img src=x onerror=alert(2)>'
      options:
        turns: {about: How <b>long</b> it lasts, default: 3, min: 1, max: 9}
      sides: {red: Red}
      units: {scout: {name: Scout}}
      forces:
        patrol: {side: red, units: [{unit: scout, count: D6}]}
      generate:
        wind: D100
        waves:
          for: umpire
          repeat: 2 * turns
          each: {turn: number / 2 rounded up}
      rules:
        - text: The wind is ${wind}. Move 10".
      sheets:
        plan:
          for: umpire
          sections:
            - rows: waves
              fold_by: turn
              columns:
                Wave: "**wave-${number}** <u>x</u>"
            - slips:
                for_each: 2
                title: Slip ${number}
                sections:
                  - text: inside-${number}
      """;

  /** Two secret armies, a warning for everyone and one for the umpire, and a sequel. */
  static final String CLASH =
      """
      title: Clash
      options:
        points: {default: 100, min: 1, max: 500}
        night_turns: {default: 4, min: 1, max: 30}
        scale: {default: 1, min: 0.25, max: 2}
      sides: {red: Red, blue: Blue}
      units:
        foot:
          name: Foot
          points: 10
          profile: {move: ___}
          tracks: {hits: 3}
          models: [{name: Soldier, min: 4, max: 8, points: 2}]
        gun: {name: Gun, points: 30}
      forces:
        red_army: {side: red, for: red, label: R, buy: &list {budget: points, from: [foot, gun], limits: [{of: gun, max: 1}, {of: foot, min: 2}]}}
        blue_army: {side: blue, for: blue, label: B, buy: *list}
      generate:
        sum: {value: 2D6, show: no}
        fog: {value: D6, when: night_turns > 20}
        traitor: {value: D6 + sum, for: umpire}
      map: {width: 48", depth: 36", scale: scale}
      warnings:
        - {when: night_turns < 3, text: 'That is short. Use --set night_turns=5, or raise night_turns.'}
        - {when: night_turns < 3 and traitor > 0, text: The traitor is restless.}
      rules:
        - text: Move 10". The fog is ${fog}.
      hands_on: {to: Clash, forces: {red_army: red_army}}
      takes: {from: Clash, forces: [red_army]}
      """;

  @TempDir Path root;
  Path home;
  Server server;
  Visitor visitor;
  private final List<String> bugs = Collections.synchronizedList(new ArrayList<>());

  @BeforeEach
  void start() throws IOException {
    home = Files.createDirectory(root.resolve("home"));
    Files.writeString(home.resolve("raid.yaml"), RAID);
    start(PrintOptions.USUAL);
  }

  void start(PrintOptions printing) {
    start(0, printing);
  }

  void start(int port, PrintOptions printing) {
    server = Server.start(port, home, printing, bugs::add);
    visitor = new Visitor(server.addressWithKey());
  }

  @AfterEach
  void stop() {
    server.close();
    assertThat(bugs).isEmpty();
  }
}
