package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import muster.scenario.model.Audience;
import muster.scenario.model.Name;
import muster.scenario.model.sheets.Lookups;

/** Traces look-ups: their numbers, which are rolled, and their words, which are printed. */
record LookupTracer(Definitions definitions) {

  Type numbers(Name name, Lookups lookups, Site site) {
    Tracer tracer = definitions.tracer;
    tracer.rolls(site, lookups.span());
    tracer.trace(lookups.forEach(), site.unrolled());
    for (Name set : above(name)) {
      tracer.use(new Definition(Meaning.VALUE, set.key()), site, lookups.span());
    }
    return new Type.ListOf(new Type.Fields(fields(lookups)));
  }

  /** The sets from whose numbers those of this one follow on. */
  private List<Name> above(Name name) {
    return definitions.scenario.lookups().keySet().stream()
        .takeWhile(set -> !set.equals(name))
        .toList();
  }

  /** On a sheet whose site this is. */
  void words(Name name, Site sheet) {
    Audience holder = Objects.requireNonNull(sheet.holder());
    if (Stream.concat(Stream.of(name), above(name).stream())
        .anyMatch(set -> !holder.sees(definitions.resolution.audience(set.key())))) {
      definitions.report.error(
          name.span(),
          name + " is a secret from this sheet's holder",
          "Move it to a sheet with for: umpire.");
    }
    Lookups lookups = definitions.scenario.lookups().get(name);
    if (lookups == null) {
      return;
    }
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
