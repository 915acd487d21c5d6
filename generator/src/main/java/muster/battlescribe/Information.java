package muster.battlescribe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import muster.source.Limit;
import muster.source.tree.Tree;

/** The profiles and rules of a selection, and its name, as its modifiers leave them. */
final class Information {
  private static final Pattern NUMBER = Pattern.compile("(?<![\\dDd.])-?\\d+(\\.\\d+)?(?![\\dDd])");

  final List<Tree> profiles = new ArrayList<>();
  final List<Tree> rules = new ArrayList<>();
  private final ArmyList roster;
  private final Selection at;
  private final Set<String> open = new HashSet<>();

  /** Of some elements, such as an entry and the link to it, as seen from a selection. */
  Information(ArmyList roster, Selection at, List<Tree> holders) {
    this.roster = roster;
    this.at = at;
    holders.forEach(this::gather);
  }

  private void gather(Tree holder) {
    for (String list : List.of("profiles", "rules", "infoGroups", "infoLinks")) {
      for (Tree own : holder.all(list)) {
        roster.data.target(own).ifPresent(target -> add(own, target));
      }
    }
  }

  private void add(Tree own, Tree target) {
    List<Terms.Modifier> modifiers = roster.data.terms(own).modifiers();
    String type = target.get("typeName") + target.get("profileTypeName");
    List<Modifying.Grant> changes = roster.modifying.active(modifiers, at, field -> true);
    changes.addAll(roster.modifying.reaching(at, type, field -> true));
    if (Modifying.isHidden(own.is("hidden") || target.is("hidden"), of("hidden", changes))) {
      return;
    }
    Tree head =
        Tree.of(
            target.tag(),
            "id",
            target.get("id"),
            "name",
            name(target.get("name"), changes),
            "hidden",
            "false",
            "publicationId",
            target.get("publicationId"),
            "page",
            text(target.get("page"), of("page", changes)),
            "typeId",
            target.get("typeId") + target.get("profileTypeId"),
            "typeName",
            type);
    if (target.tag().equals("rule")) {
      rules.add(
          head.with(
              Tree.of("description")
                  .saying(text(target.words("description"), of("description", changes)))));
    } else if (target.tag().equals("profile")) {
      profiles.add(
          head.with(
              "characteristics",
              target.all("characteristics").stream().map(one -> figure(one, changes)).toList()));
    } else if (open.add(target.get("id"))) {
      gather(target);
    }
  }

  private static Tree figure(Tree figure, List<Modifying.Grant> changes) {
    String type = figure.get("typeId") + figure.get("characteristicTypeId");
    return Tree.of("characteristic", "name", figure.get("name"), "typeId", type)
        .saying(text(figure.text() + figure.get("value"), of(type, changes)));
  }

  static List<Modifying.Grant> of(String field, List<Modifying.Grant> changes) {
    return changes.stream().filter(change -> change.modifier().field().equals(field)).toList();
  }

  /** With any note that New Recruit would put after it. */
  static String name(String usual, List<Modifying.Grant> changes) {
    String note = text("", of("annotation", changes)).replaceFirst("^[ ,]+", "");
    return text(usual, of("name", changes)) + (note.isEmpty() ? "" : " (" + note + ")");
  }

  static String text(String start, List<Modifying.Grant> changes) {
    String text = start;
    for (Modifying.Grant change : changes) {
      Terms.Modifier modifier = change.modifier();
      String value = modifier.value();
      String join = modifier.element().attributes().getOrDefault("join", " ");
      String old = modifier.element().get("arg");
      int times = (int) Math.min(change.times(), Limit.BOXES.most());
      text =
          switch (modifier.type()) {
            case "set" -> value;
            case "append" -> text + (join + value).repeat(times);
            case "prepend" -> (value + join).repeat(times) + text;
            case "replace" -> old.isEmpty() ? text : text.replace(old, value);
            default ->
                NUMBER
                    .matcher(text)
                    .replaceFirst(
                        found ->
                            Fault.figure(
                                Modifying.number(
                                    Double.parseDouble(found.group()), List.of(change))));
          };
    }
    return text;
  }
}
