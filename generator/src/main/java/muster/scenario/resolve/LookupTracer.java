package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.Map;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Lookups;

/** Traces look-ups: their numbers, which are rolled, and their words, which are printed. */
record LookupTracer(Definitions definitions) {

  Type numbers(Name name, Lookups lookups, Site site) {
    Tracer tracer = definitions.tracer;
    tracer.rolls(site, lookups.span());
    tracer.trace(lookups.forEach(), site.unrolled());
    definitions.scenario.lookups().keySet().stream()
        .takeWhile(above -> !above.equals(name))
        .forEach(
            above -> tracer.use(new Definition(Meaning.VALUE, above.key()), site, lookups.span()));
    return new Type.ListOf(new Type.Fields(fields(lookups)));
  }

  /** On a sheet whose site this is. */
  void words(Lookups lookups, Site sheet) {
    Tracer tracer = definitions.tracer;
    Site site = sheet.through(tracer.trace(lookups.forEach(), sheet)).with(fields(lookups));
    tracer.prose(lookups.title(), site);
    for (Lookups.Reading reading : lookups.readings().values()) {
      tracer.prose(reading.text(), site);
      tracer.trace(reading.side(), site);
      tracer.prose(reading.each(), site.about(tracer.trace(reading.units(), site).member()));
    }
  }

  private static Map<String, Type> fields(Lookups lookups) {
    Map<String, Type> fields = new LinkedHashMap<>();
    lookups.readings().keySet().forEach(reading -> fields.put(reading.key(), Type.Plain.NUMBER));
    return fields;
  }
}
