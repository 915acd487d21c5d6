package muster.sheet;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import muster.game.Recipe;
import muster.scenario.model.Name;
import muster.scenario.model.Written;
import muster.source.NearMiss;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * How a game is printed. None of it changes a roll.
 *
 * @param chosen what was typed for each {@link PrintOption}, by its name
 * @param templates a folder whose templates are used in place of those of the same name
 * @param only the sheets wanted, by file name, family or holder; empty for all
 */
public record PrintOptions(Map<String, String> chosen, @Nullable Path templates, Set<String> only) {
  public static final PrintOptions USUAL = new PrintOptions(Map.of(), null, Set.of());

  public <T> T get(PrintOption<T> option) {
    return option.reader().apply(chosen.getOrDefault(option.name(), option.usual())).orElseThrow();
  }

  public PrintOptions with(PrintOption<?> option, String typed) {
    return with(option, typed, Span.NOWHERE);
  }

  /** A value that the option doesn't take is refused at {@code span}. */
  public PrintOptions with(PrintOption<?> option, String typed, Span span) {
    if (option.reader().apply(typed).isEmpty()) {
      throw span.error(option.name() + " can't be " + typed, option.accepts());
    }
    Map<String, String> more = new HashMap<>(chosen);
    more.put(option.name(), typed);
    return new PrintOptions(Map.copyOf(more), templates, only);
  }

  /** What was chosen that differs from the usual, in the order of the options. */
  public Map<String, String> unusual() {
    Map<String, String> unusual = new LinkedHashMap<>();
    PrintOption.ALL.stream()
        .filter(option -> !get(option).equals(USUAL.get(option)))
        .forEach(option -> unusual.put(option.name(), typed(option)));
    return unusual;
  }

  /** An option's value, spelt as its menu has it. */
  public String typed(PrintOption<?> option) {
    return IntStream.range(0, option.menu().size() / 2)
        .mapToObj(i -> option.menu().get(2 * i))
        .filter(value -> option.reader().apply(value).equals(Optional.of(get(option))))
        .findFirst()
        .orElseGet(() -> Objects.requireNonNull(chosen.get(option.name())));
  }

  /** With the others' choices and templates wherever these have none. */
  public PrintOptions over(PrintOptions others) {
    Map<String, String> all = new HashMap<>(others.chosen);
    all.putAll(chosen);
    return new PrintOptions(
        Map.copyOf(all), templates == null ? others.templates : templates, only);
  }

  public PrintOptions withTemplates(Path folder) {
    return new PrintOptions(chosen, folder, only);
  }

  public PrintOptions withOnly(List<String> sheets) {
    return new PrintOptions(chosen, templates, Collections.unmodifiableSet(new TreeSet<>(sheets)));
  }

  /** With the choices that a game remembers, wherever these have none. */
  public PrintOptions over(Recipe recipe) {
    return orElse(recipe.hosting().printing());
  }

  /** With each of these, by name, that hasn't been chosen already. */
  public PrintOptions orElse(Map<Name, Written> others) {
    PrintOptions all = this;
    for (Map.Entry<Name, Written> other : others.entrySet()) {
      Name name = other.getKey();
      List<String> known = PrintOption.ALL.stream().map(PrintOption::name).toList();
      int at = known.stream().map(Name::of).toList().indexOf(name);
      if (at < 0) {
        throw name.error(
            "there is no way of printing called " + name.typed(), NearMiss.hint(name.key(), known));
      }
      if (!chosen.containsKey(known.get(at))) {
        all = all.with(PrintOption.ALL.get(at), other.getValue().text(), other.getValue().span());
      }
    }
    return all;
  }
}
