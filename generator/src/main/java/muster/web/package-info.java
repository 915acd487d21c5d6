/**
 * The pages of {@code muster serve}: a thin front over the facade, for one computer's own browser.
 */
@NullMarked
package muster.web;

import org.jspecify.annotations.NullMarked;
