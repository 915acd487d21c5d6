package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.Map;
import muster.scenario.model.Audience;
import org.jspecify.annotations.Nullable;

/**
 * Where an expression stands.
 *
 * @param owner the definition that it is part of, if any
 * @param holder who holds the sheet that it is on, if it is on one
 * @param open whether fields may be in reach that {@code locals} doesn't list
 */
record Site(
    @Nullable Definition owner,
    @Nullable Audience holder,
    boolean hasDice,
    Map<String, Type> locals,
    boolean open) {
  /** In a question or on the command line. */
  static final Site ASKING = new Site(null, null, true, Map.of(), false);

  /** Worked out from a finished game. */
  static final Site AFTERWARDS = new Site(null, null, false, Map.of(), false);

  static Site in(Definition owner) {
    return new Site(owner, null, true, Map.of(), false);
  }

  static Site sheetFor(Audience holder) {
    return new Site(null, holder, false, Map.of(), false);
  }

  /** Part of the same definition, where nothing is in reach and nothing may be rolled. */
  Site unrolled() {
    return new Site(owner, null, false, Map.of(), false);
  }

  Site with(String name, Type type) {
    return with(Map.of(name, type));
  }

  Site with(Map<String, Type> more) {
    Map<String, Type> all = new LinkedHashMap<>(locals);
    all.putAll(more);
    return new Site(owner, holder, hasDice, all, open);
  }

  /** With an entry's fields in reach. */
  Site inside(Type entry) {
    return new Site(
        owner, holder, hasDice, with(entry.fields()).locals, open || entry == Type.Plain.UNKNOWN);
  }

  /** With a member as {@code it}, and its fields in reach. */
  Site about(Type member) {
    return with("it", member).inside(member);
  }

  /** Going through a list, or counting up to a number. */
  Site through(Type list) {
    return with("number", Type.Plain.NUMBER).about(list.member());
  }
}
