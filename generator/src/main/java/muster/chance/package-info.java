/**
 * Works out the exact distribution of an expression in a scenario, rolling nothing. It keeps only
 * the fields that are used, folds lists as they grow, and settles a named roll first wherever two
 * parts share it.
 */
@NullMarked
package muster.chance;

import org.jspecify.annotations.NullMarked;
