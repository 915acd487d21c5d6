package muster.sheet.content;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import muster.language.expr.Expect;
import muster.language.expr.Value;
import muster.page.markup.ElementKind;
import muster.page.markup.Markup;
import muster.scenario.model.Name;
import muster.scenario.semantics.UnitType;
import muster.sheet.data.Grid;
import org.jspecify.annotations.Nullable;

/** Types of unit as tables. */
final class Profiles {
  private static final int MOST_SHARED_COLUMNS = 8;

  private static final int FEW_FIGURES = 4;
  private static final int LONG_KIT = 120;

  /** Everything about some types. */
  static List<Grid> of(HolderView view, List<UnitType> types) {
    Set<Name> fields = new LinkedHashSet<>();
    types.forEach(type -> fields.addAll(type.profile().keySet()));
    types.forEach(type -> fields.addAll(type.tracks().keySet()));
    List<Grid> grids = of(view, types, List.copyOf(fields), true);
    grids.addAll(new Armoury(view, types).tables());
    return grids;
  }

  /** One table, or if the types have too little in common, one for each set that is alike. */
  static List<Grid> of(HolderView view, List<UnitType> types, List<Name> fields, boolean priced) {
    Map<List<Name>, List<UnitType>> alike = new LinkedHashMap<>();
    for (UnitType type : types) {
      List<Name> own =
          fields.size() <= MOST_SHARED_COLUMNS
              ? fields
              : fields.stream().filter(field -> figure(type, field) != null).toList();
      alike.computeIfAbsent(own, any -> new ArrayList<>()).add(type);
    }
    List<Grid> grids = new ArrayList<>();
    alike.forEach((own, some) -> grids.add(grid(view, some, own, priced)));
    grids.removeIf(grid -> grid.columns().size() == 1 && !priced);
    return grids;
  }

  /** Equipment, then the names of special rules. */
  static Markup kit(HolderView view, UnitType type, Value equipment) {
    List<Markup> parts = Armoury.words(view, type, type.makeup());
    for (Value item : Expect.items(equipment)) {
      parts.add(item instanceof Value.Text ? view.wording.cell(item) : view.wording.value(item));
    }
    for (Name rule : type.unit().special()) {
      Name defined =
          rule.besides(type.inBook()).in(type.book(view.scenario).specialRules()).getKey();
      parts.add(Markup.text(view.title(defined, null)).in(ElementKind.I));
    }
    boolean inline =
        Markup.join("", parts).nodes().stream().allMatch(node -> node.kind().isInline());
    return Markup.join(inline ? ", " : " ", parts);
  }

  private static Grid grid(
      HolderView view, List<UnitType> types, List<Name> fields, boolean priced) {
    GridBuilder<UnitType> grid = new GridBuilder<>(view, types);
    grid.symbols(type -> view.symbol(type.entry()));
    grid.text("type", "score", "left", type -> type.name());
    fields.forEach(field -> grid.figures(field, type -> figure(type, field)));
    grid.fitIfAny("hold", type -> Markup.text(type.capacity() == 0 ? "" : "" + type.capacity()));
    Function<UnitType, Markup> kit = type -> kit(view, type, Value.of(type.equipment()));
    // A long list beside many figures would be squeezed into a tall, thin cell.
    if (fields.size() > FEW_FIGURES
        && types.stream().anyMatch(type -> kit.apply(type).plain().length() > LONG_KIT)) {
      for (UnitType type : types) {
        if (!kit.apply(type).isEmpty()) {
          grid.below.add(
              Markup.join(" ", Markup.text(type.name() + ":").in(ElementKind.B), kit.apply(type)));
        }
      }
    } else {
      grid.fitIfAny("kit", kit);
    }
    if (priced) {
      grid.fitIfAny(
          "cost", type -> Markup.text(type.points().shown() + (isStandIn(type) ? "*" : "")));
    }
    if (priced && types.stream().anyMatch(Profiles::isStandIn)) {
      grid.below.add(view.label("stand_in"));
    }
    return grid.done("");
  }

  private static boolean isStandIn(UnitType type) {
    return type.standIn() && type.points() instanceof Value.Num;
  }

  static @Nullable Value figure(UnitType type, Name field) {
    return type.profile().getOrDefault(field, type.tracks().get(field));
  }
}
