package muster.scenario.model.host;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.scenario.model.About;
import muster.scenario.model.Name;
import muster.scenario.model.Scenario;
import muster.scenario.model.Side;
import muster.source.Span;

/** Someone who plays. */
@About("A player.")
public record Player(
    @About("Their name.") String name,
    @About("Their side, or umpire.") Name side,
    @About("The groups that they command, where several share a side.") List<Name> groups,
    Span span) {
  private static final Pattern GROUPED =
      Pattern.compile("([^:()]*+)(?::(.*+)|\\((.*)\\)\\s*+)", Pattern.DOTALL);

  /**
   * Reads {@code Ann}, {@code Ann=red}, and either with groups: {@code Ann: Guards, Horse} or
   * {@code Ann (Guards, Horse)}. {@code side} is for one that names none.
   */
  public static Player read(String typed, Name side, Span span) {
    int equals = typed.lastIndexOf('=');
    String rest = typed.substring(equals + 1);
    Matcher grouped = GROUPED.matcher(rest);
    List<Name> groups = List.of();
    if (grouped.matches()) {
      rest = grouped.group(1);
      groups =
          Stream.of(Objects.requireNonNullElse(grouped.group(2), grouped.group(3)).split(",", -1))
              .filter(group -> !group.isBlank())
              .map(group -> Name.of(group.strip(), span))
              .toList();
    }
    return equals < 0
        ? new Player(rest.strip(), side, groups, span)
        : new Player(typed.substring(0, equals).strip(), Name.of(rest.strip(), span), groups, span);
  }

  /** As {@link #read} takes it, without the side. */
  public String typed() {
    return groups.isEmpty()
        ? name
        : groups.stream().map(Name::typed).collect(Collectors.joining(", ", name + " (", ")"));
  }

  /** The key of their side, which may have been given by its printed name. */
  public Name sideIn(Scenario scenario) {
    return Side.called(side.typed(), scenario.sideNames()).orElse(side);
  }
}
