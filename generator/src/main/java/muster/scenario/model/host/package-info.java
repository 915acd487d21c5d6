/** What a host gives with {@code --with}: facts that decide a game, players, paper and a story. */
@org.jspecify.annotations.NullMarked
package muster.scenario.model.host;
