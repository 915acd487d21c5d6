package muster.scenario.read;

import java.util.Set;
import muster.scenario.model.Scenario;

/**
 * One file of a scenario, read by itself.
 *
 * @param titled whether its title is its own, and no stand-in
 * @param below the paths of all that it imports, directly or not
 */
record ScenarioPart(String path, Scenario scenario, boolean titled, Set<String> below) {}
