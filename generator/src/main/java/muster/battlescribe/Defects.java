package muster.battlescribe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.source.InputException;
import muster.source.Limit;
import muster.source.Span;
import muster.source.tree.Tree;

/**
 * Finds what makes an entry unusable: a circle of links, a broken link that it must follow, or a
 * price or limit that is no number.
 */
public final class Defects {

  private static final String NEWER =
      "Fetch a newer copy of the catalogue, or take the link out of it.";

  private final GameData data;

  /** Those from which no circle can be reached. */
  private final Set<Tree> sound = Collections.newSetFromMap(new IdentityHashMap<>());

  private final Set<Entry> passed = new HashSet<>();

  public Defects(GameData data) {
    this.data = data;
  }

  /** Throws an error that names the entry, if it is unusable. */
  public void refuse(Entry entry) {
    if (!passed.contains(entry)) {
      Span file = data.span(entry.file);
      if (entry.kind == Entry.Kind.SELECTION) {
        follow(entry.own, new ArrayList<>(), file);
      }
      for (Tree figure :
          Stream.concat(entry.both("costs").stream(), entry.both("constraints").stream())
              .toList()) {
        if (figure.isGarbled("value")) {
          throw file.error(
              entry.name
                  + " has a "
                  + figure.tag()
                  + " of "
                  + figure.get("value")
                  + ", which is no number",
              "Fetch a newer copy of the catalogue, or mend that value in it.");
        }
      }
      for (Tree link : broken(entry)) {
        if (link.all("constraints").stream()
            .anyMatch(one -> one.get("type").equals("min") && one.number("value") > 0)) {
          throw leadsNowhere(entry, link);
        }
      }
      passed.add(entry);
    }
  }

  /** The links among an entry's options that lead nowhere. */
  public List<Tree> broken(Entry entry) {
    List<Tree> links = new ArrayList<>(entry.both("entryLinks"));
    links.removeIf(link -> data.target(link).isPresent());
    entry.children().stream()
        .filter(
            child ->
                child.kind == Entry.Kind.GROUP
                    && data.reaches(child.own, "broken", link -> data.target(link).isEmpty()))
        .forEach(group -> links.addAll(broken(group)));
    return links;
  }

  public InputException leadsNowhere(Entry holder, Tree link) {
    String name = link.get("name").isBlank() ? link.get("targetId") : link.get("name");
    return data.span(holder.file)
        .error(
            holder.name
                + " has a link to "
                + name
                + " that leads nowhere: no file has an entry with the id "
                + link.get("targetId"),
            NEWER);
  }

  @SuppressWarnings("ReferenceEquality")
  private void follow(Tree element, List<Tree> path, Span file) {
    if (sound.contains(element)) {
      return;
    }
    boolean again = path.stream().anyMatch(above -> above == element);
    path.add(element);
    if (again) {
      Stream<String> names =
          path.stream().filter(one -> one.get("targetId").isEmpty()).map(one -> one.get("name"));
      throw file.error(
          "these links go round in a circle: " + names.collect(Collectors.joining(" has ")), NEWER);
    }
    Limit.CHAIN.check(
        path.size(), file, "The links of " + path.get(0).get("name") + " are nested too deeply.");
    data.find(element.get("targetId")).ifPresent(target -> follow(target, path, file));
    Entry.LISTS.forEach(list -> element.all(list).forEach(inner -> follow(inner, path, file)));
    path.remove(path.size() - 1);
    sound.add(element);
  }
}
