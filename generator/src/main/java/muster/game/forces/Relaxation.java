package muster.game.forces;

import java.util.Arrays;
import java.util.List;

/**
 * Asks whether the inequalities could be met even with fractions of units, by the simplex method
 * with bounds and Bland's rule. It sees collisions among several limits that the search would take
 * an age to exhaust. A "no" is checked against the inequalities themselves, so rounding can cost
 * time but never a legal force.
 */
final class Relaxation {
  private static final double TINY = 1e-9;

  private final List<Inequality> inequalities;
  private final Completion.Range range;
  private final int offers;

  // Variables are the offers' counts, then the inequalities' sums. Each row of the tableau gives a
  // basic variable in terms of the free ones.
  private final double[][] tableau;
  private final int[] basic;
  private final int[] free;
  private final double[] scale;
  private final double[] value;
  private int pivots;

  Relaxation(List<Inequality> inequalities, Completion.Range range) {
    this.inequalities = inequalities;
    this.range = range;
    offers = range.least.length;
    int rows = inequalities.size();
    tableau = new double[rows][offers];
    basic = new int[rows];
    free = new int[offers];
    scale = new double[rows];
    value = new double[offers + rows];
    for (int i = 0; i < offers; i++) {
      free[i] = i;
      value[i] = range.least[i];
    }
    for (int row = 0; row < rows; row++) {
      long[] factors = inequalities.get(row).factors;
      basic[row] = offers + row;
      scale[row] = Arrays.stream(factors).mapToDouble(Math::abs).reduce(1, Math::max);
      for (int i = 0; i < offers; i++) {
        tableau[row][i] = factors[i] / scale[row];
        value[offers + row] += tableau[row][i] * value[i];
      }
    }
  }

  long work() {
    return (pivots + 2L) * (offers + 4) * basic.length;
  }

  boolean isImpossible() {
    for (; pivots < 20 * value.length; pivots++) {
      int row = -1;
      for (int r = 0; r < basic.length; r++) {
        if (Math.abs(error(basic[r])) > TINY && (row < 0 || basic[r] < basic[row])) {
          row = r;
        }
      }
      if (row < 0) {
        return false;
      }
      double error = error(basic[row]);
      int column = -1;
      for (int c = 0; c < offers; c++) {
        int variable = free[c];
        boolean canMove =
            tableau[row][c] * error < 0
                ? value[variable] < most(variable)
                : value[variable] > least(variable);
        if (canMove
            && Math.abs(tableau[row][c]) > TINY
            && (column < 0 || variable < free[column])) {
          column = c;
        }
      }
      if (column < 0) {
        return proves(row);
      }
      pivot(row, column, error);
    }
    return false;
  }

  private double least(int variable) {
    return variable < offers ? range.least[variable] : Double.NEGATIVE_INFINITY;
  }

  private double most(int variable) {
    return variable < offers
        ? range.most[variable]
        : inequalities.get(variable - offers).most / scale[variable - offers];
  }

  /** How far above its most the variable is, or, if negative, how far below its least. */
  private double error(int variable) {
    return value[variable] - Math.max(least(variable), Math.min(most(variable), value[variable]));
  }

  private void pivot(int row, int column, double error) {
    double[] pivotRow = tableau[row];
    double factor = pivotRow[column];
    int leaving = basic[row];
    for (int r = 0; r < basic.length; r++) {
      value[basic[r]] -= tableau[r][column] * error / factor;
    }
    value[leaving] = error > 0 ? most(leaving) : least(leaving);
    value[free[column]] -= error / factor;
    for (int c = 0; c < offers; c++) {
      pivotRow[c] = c == column ? 1 / factor : -pivotRow[c] / factor;
    }
    for (int r = 0; r < basic.length; r++) {
      double times = tableau[r][column];
      if (r != row && times != 0) {
        tableau[r][column] = 0;
        for (int c = 0; c < offers; c++) {
          tableau[r][c] += times * pivotRow[c];
        }
      }
    }
    basic[row] = free[column];
    free[column] = leaving;
  }

  /** Whether the blend of inequalities that the stuck row names is broken all over the range. */
  private boolean proves(int row) {
    double[] blend = new double[offers];
    double slack = 0;
    double size = 0;
    for (int c = 0; c <= offers; c++) {
      int source = (c < offers ? free[c] : basic[row]) - offers;
      if (source >= 0) {
        double share = (c < offers ? Math.abs(tableau[row][c]) : 1) / scale[source];
        Inequality inequality = inequalities.get(source);
        slack += share * inequality.most;
        for (int i = 0; i < offers; i++) {
          blend[i] += share * inequality.factors[i];
          size += share * Math.abs(inequality.factors[i]) * range.most[i];
        }
      }
    }
    for (int i = 0; i < offers; i++) {
      slack -= blend[i] * (blend[i] > 0 ? range.least[i] : range.most[i]);
    }
    return slack < -1e-12 * (1 + size);
  }
}
