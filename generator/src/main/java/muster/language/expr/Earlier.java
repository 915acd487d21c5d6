package muster.language.expr;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A view of a growing list so far. A copy for each entry would be quadratic. */
public final class Earlier extends AbstractList<Value> implements RandomAccess {
  private final List<? extends Value> growing;
  private final int size;

  private Earlier(List<? extends Value> growing) {
    this.growing = growing;
    this.size = growing.size();
  }

  /** {@code growing} may only ever be added to. */
  public static Value in(List<? extends Value> growing) {
    return new Value.Items(new Earlier(growing));
  }

  @Override
  public Value get(int index) {
    return growing.get(Objects.checkIndex(index, size));
  }

  @Override
  public int size() {
    return size;
  }
}
