package muster.scenario.imports.text;

import muster.plumbing.yaml.Yaml;

/**
 * What an importer makes of its files.
 *
 * @param licence empty if they state none
 */
public record Draft(Yaml.Keyed scenario, String summary, String licence) {}
