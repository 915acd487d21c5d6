package muster.battlescribe;

import java.util.ArrayList;
import java.util.List;
import muster.source.tree.Tree;
import org.jspecify.annotations.Nullable;

/**
 * Which other selections a modifier changes. New Recruit added this, and the newest games rely on
 * it. It writes one as in {@code self.entries.recursive.ID.profiles.Weapon}.
 *
 * @param scope where it starts from
 * @param self whether that selection itself is changed
 * @param levels how far below that it goes
 * @param only the ids that a selection must have
 * @param profiles the type of profile that is changed, if it isn't the selection that is
 */
record Affects(
    String scope, boolean self, int levels, List<String> only, @Nullable String profiles) {
  /** Null for a modifier of its own entry alone. */
  static @Nullable Affects of(Tree modifier) {
    String scope = modifier.get("scope");
    if (scope.isEmpty() && modifier.get("affects").isEmpty()) {
      return null;
    }
    String[] halves = modifier.get("affects").split("\\.?profiles\\.?", 2);
    List<String> words = new ArrayList<>(List.of(halves[0].split("\\.", -1)));
    boolean below = words.contains("entries");
    boolean self = !below || words.contains("self");
    int levels = words.contains("recursive") ? Integer.MAX_VALUE : below ? 1 : 0;
    words.removeAll(List.of("", "self", "entries", "recursive", "forces"));
    return new Affects(
        scope.isEmpty() ? "self" : scope,
        self,
        levels,
        words,
        halves.length > 1 ? halves[1] : null);
  }

  /** Whether it changes a selection that is so many levels below its start. */
  boolean covers(Selection target, int level) {
    return (level == 0 ? self : level <= levels) && only.stream().allMatch(target::is);
  }
}
