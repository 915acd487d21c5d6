package muster.web.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import muster.sheet.PrintOption;
import muster.source.Diagnostic;
import muster.web.http.Problem;
import muster.web.http.Query;
import muster.web.library.AddressChoices;
import org.jspecify.annotations.Nullable;

/**
 * One control of a form.
 *
 * @param usual its value when the address doesn't give it
 * @param choices empty for one that is typed in
 */
public record Field(
    String name,
    String label,
    String about,
    String placeholder,
    String usual,
    boolean numeric,
    List<Choice> choices,
    String value,
    @Nullable Problem fault) {

  /** One line of a menu. */
  public record Choice(String value, String label) {}

  public static Field typed(
      String name, String label, String about, String placeholder, String usual, boolean numeric) {
    return new Field(name, label, about, placeholder, usual, numeric, List.of(), usual, null);
  }

  public static Field chosen(
      String name, String label, String about, String usual, List<Choice> choices) {
    return new Field(name, label, about, "", usual, false, choices, usual, null);
  }

  /** As a game's address fills it in, with any fault of its own. */
  public Field filled(AddressChoices given) {
    Diagnostic wrong = given.faults.get(name);
    return filled(given.query, wrong == null ? null : new PageWords(given.base).problem(wrong));
  }

  /** A menu shows even a value that it doesn't offer. */
  public Field filled(Query address, @Nullable Problem problem) {
    String typed = address.has(name) ? address.get(name) : usual;
    List<Choice> menu = new ArrayList<>(choices);
    if (!menu.isEmpty() && menu.stream().noneMatch(choice -> choice.value().equals(typed))) {
      menu.add(new Choice(typed, typed));
    }
    return new Field(name, label, about, placeholder, usual, numeric, menu, typed, problem);
  }

  /** As one of several forms on a page. */
  public Field under(String prefix) {
    return new Field(
        prefix + name, label, about, placeholder, usual, numeric, choices, value, fault);
  }

  /** A form without those of these fields that are as usual, and so needn't be in its address. */
  public static Query changed(Query form, List<Field> fields) {
    Query changed = form;
    for (Field field : fields) {
      String typed = form.get(field.name).strip();
      // Anything else that has been emptied is sent on: to take a fact away, or to be explained.
      boolean usual =
          typed.equals(field.usual)
              || (typed.isEmpty() && field.name.equals(PrintOption.SCALE.name()));
      boolean sent = !usual && form.has(field.name);
      changed = sent ? changed.with(field.name, typed) : changed.without(field.name);
    }
    return changed;
  }

  /**
   * What a form with these fields must send back unseen. The faults that none of them shows are
   * added to {@code stray}.
   */
  public static Query carried(AddressChoices given, List<Field> fields, List<Diagnostic> stray) {
    Set<String> shown = fields.stream().map(Field::name).collect(Collectors.toSet());
    given.faults.forEach(
        (name, fault) -> stray.addAll(shown.contains(name) ? List.of() : List.of(fault)));
    return given.query.dropping(name -> shown.contains(name) || given.faults.containsKey(name));
  }
}
