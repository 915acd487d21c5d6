package muster.web.form;

import java.util.List;
import java.util.Optional;
import muster.source.Diagnostic;
import muster.source.InputException;
import muster.source.Origin;
import muster.web.http.Query;
import muster.web.library.AddressChoices;
import muster.web.library.KitCache;

/** Finds the field without which a game that can't be rolled or printed could have been. */
public final class RollFault {
  private static final int MOST_TRIED = 8;

  private RollFault() {}

  /** Gives the fault to that field, if there is one. If there is none, its problems come back. */
  public static List<Diagnostic> blame(
      KitCache games, AddressChoices choices, InputException failure) {
    Diagnostic fault = failure.diagnostics().get(0);
    Optional<String> field =
        fault.origin() == Origin.SEED
            ? Optional.of(AddressChoices.SEED)
            : Form.of(choices).all().stream()
                .map(Field::name)
                .filter(name -> choices.query.has(name) && !name.equals(AddressChoices.SEED))
                .limit(MOST_TRIED)
                .filter(name -> works(games, choices.query.without(name)))
                .findFirst();
    field.ifPresent(name -> choices.faults.put(name, fault));
    return field.isPresent() ? List.of() : failure.diagnostics();
  }

  private static boolean works(KitCache games, Query address) {
    try {
      games.at(address);
      return true;
    } catch (InputException e) {
      return false;
    }
  }
}
