/** The page that rolls a mission on fresh ground, and keeps or rerolls its parts. */
@org.jspecify.annotations.NullMarked
package muster.web.missions;
