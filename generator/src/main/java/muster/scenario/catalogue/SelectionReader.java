package muster.scenario.catalogue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import muster.battlescribe.ProfileKinds;
import muster.source.Limit;
import muster.source.tree.Tree;

/** Reads one selection of a roster as models and their kit. Profiles and rules go in the book. */
record SelectionReader(ArmyBook book) {
  static boolean fights(Tree selection) {
    return isModel(selection)
        || selection.all("profiles").stream().anyMatch(ProfileKinds::fights)
        || selection.all("selections").stream().anyMatch(SelectionReader::fights);
  }

  private static int number(Tree selection) {
    return (int) Math.max(1, Math.min(Limit.BOXES.most(), selection.number("number")));
  }

  private static boolean isModel(Tree selection) {
    return selection.get("type").equals("model");
  }

  /**
   * Some catalogues call their men upgrades. Their names show it, or the group that they are in.
   */
  private static boolean isMan(Tree selection, List<Tree> siblings) {
    String group = selection.get("entryGroupId");
    return ProfileKinds.isMan(selection.get("name"))
        || (words(selection).contains("officer") && !selection.all("selections").isEmpty())
        || (!group.isEmpty()
            && siblings.stream()
                .anyMatch(other -> isModel(other) && other.get("entryGroupId").equals(group)));
  }

  /** Whether its name tells of a choice, and not only of what is inside it. */
  private static boolean isChosen(Tree selection) {
    List<String> words = words(selection);
    return !selection.get("entryGroupId").isEmpty()
        && selection.all("selections").stream()
            .allMatch(inner -> Collections.disjoint(words, words(inner)));
  }

  private static List<String> words(Tree selection) {
    return List.of(selection.get("name").toLowerCase(Locale.ROOT).split("\\P{L}+"));
  }

  private static int models(Tree selection) {
    return (isModel(selection) ? number(selection) : 0)
        + selection.all("selections").stream().mapToInt(SelectionReader::models).sum();
  }

  private Component own(Tree selection, boolean gear) {
    Component made = new Component(selection.get("name"));
    book.equip(made, selection.all("profiles"), selection.all("rules"), gear);
    return made;
  }

  /** A selection with all that is inside it as the kit of one. */
  Component flat(Tree selection) {
    Component made = own(selection, true);
    boolean holds =
        !selection.all("selections").isEmpty()
            && made.weapons.isEmpty()
            && !made.special.contains(made.name);
    boolean paid = selection.all("costs").stream().anyMatch(cost -> cost.number("value") > 0);
    if (holds && (paid || isChosen(selection))) {
      made.equipment.put(made.name, 1);
    }
    for (Tree inner : selection.all("selections")) {
      made.absorb(flat(inner), Math.max(1, number(inner) / number(selection)));
    }
    return made;
  }

  Component unit(Tree selection) {
    Component unit = own(selection, false);
    addModels(selection.all("selections"), isModel(selection), unit, unit);
    if (isModel(selection) || unit.models.isEmpty()) {
      unit.models.add(0, new Component(unit.name).times(number(selection)));
    }
    unit.models.forEach(model -> model.boxes = model.boxes == 0 ? unit.boxes : model.boxes);
    return unit;
  }

  /** Gives the unit each model among some selections. Gear goes to {@code owner}. */
  private void addModels(List<Tree> selections, boolean ofModel, Component owner, Component unit) {
    for (Tree inner : selections) {
      List<Tree> below = inner.all("selections").stream().filter(one -> models(one) > 0).toList();
      boolean fights = inner.all("profiles").stream().anyMatch(ProfileKinds::fights);
      // Some catalogues give the profile and the gear to an entry, and under it just a number of
      // models.
      boolean counted =
          !isModel(inner)
              && fights
              && below.size() == 1
              && below.get(0).all("profiles").isEmpty()
              && below.get(0).all("selections").isEmpty();
      boolean man =
          !ofModel
              && !counted
              && (isMan(inner, selections)
                  || (inner.get("type").equals("unit") && below.isEmpty()));
      if (isModel(inner)
          || man
          || counted
          || (fights && below.isEmpty() && !ofModel && !owner.fights)) {
        Component model = own(inner, false).times(number(counted ? below.get(0) : inner));
        unit.models.add(model);
        List<Tree> rest = new ArrayList<>(inner.all("selections"));
        if (counted) {
          rest.removeAll(below);
        }
        addModels(rest, counted || isModel(inner) || isMan(inner, selections), model, unit);
      } else if (below.isEmpty()
          && (ofModel
              || inner.all("selections").stream()
                  .noneMatch(one -> isMan(one, List.of()) || (!owner.fights && fights(one))))) {
        int each = owner.count;
        (number(inner) % each == 0 || number(inner) == 1 ? owner : unit)
            .absorb(flat(inner), number(inner) % each == 0 ? number(inner) / each : number(inner));
      } else {
        Component between = own(inner, false);
        between.name = isChosen(inner) ? between.name : owner.name;
        owner.absorb(between, 1);
        addModels(inner.all("selections"), false, owner, unit);
      }
    }
  }
}
