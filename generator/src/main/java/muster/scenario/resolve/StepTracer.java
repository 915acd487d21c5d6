package muster.scenario.resolve;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.scenario.model.Name;
import muster.scenario.model.Step;
import muster.scenario.resolve.Type.Plain;

/** Traces what stands under {@code generate}, in the way that the generator will roll it. */
record StepTracer(Definitions definitions, Tracer tracer) {

  Type step(Step step, Site site) {
    tracer.expect(Plain.TRUTH, step.when(), site);
    Site inside = step.repeats() ? repeated(step, site) : site;
    Type made = body(step, inside);
    tracer.expect(Plain.TRUTH, step.until(), inside.about(made));
    boolean list = step.repeats() || made instanceof Type.ListOf;
    if (step.label() == null && step.place() == null) {
      return step.repeats() ? new Type.ListOf(made) : made;
    }
    Type entry = step.repeats() ? made : made.member();
    entry = entry.with(entry instanceof Type.Fields ? Map.of() : Map.of("name", entry));
    entry = entry.with(step.label() == null ? Map.of() : Map.of("label", Plain.TEXT));
    Site placing = step.repeats() ? inside : site.through(entry);
    entry = entry.with(definitions.places.place(step.place(), placing.inside(entry)));
    return list ? new Type.ListOf(entry) : entry;
  }

  /** The types of the fields, each traced with those above it in reach. */
  Map<String, Type> fields(Map<Name, Step> each, Site site) {
    Map<String, Type> fields = new LinkedHashMap<>();
    each.forEach((name, field) -> fields.put(name.key(), step(field, site.with(fields))));
    return fields;
  }

  private Site repeated(Step step, Site site) {
    tracer.expect(Plain.NUMBER, step.repeat(), site);
    step.start().values().forEach(start -> tracer.trace(start, site));
    List<String> fields = Name.keys(step.each().keySet());
    if (!fields.isEmpty()) {
      step.start().keySet().forEach(name -> definitions.known(name, "field under each", fields));
    }
    Type entry = fields.isEmpty() ? Plain.UNKNOWN : Type.having(fields);
    Site inside =
        site.with(
            Map.of("number", Plain.NUMBER, "previous", entry, "earlier", new Type.ListOf(entry)));
    return step.forEach() == null
        ? inside
        : inside.about(tracer.trace(step.forEach(), site).member());
  }

  private Type body(Step step, Site site) {
    Type value = tracer.trace(step.value(), site).or(tracer.prose(step.text(), site));
    if (step.load() != null) {
      Type lot = tracer.trace(step.load(), site).member();
      Type carrier = tracer.trace(step.onto(), site).member();
      for (Type type : List.of(lot, carrier)) {
        if (step.match() != null && type.isCertain()) {
          definitions.known(
              step.match(), "field of both lots and carriers", type.fields().keySet());
        }
      }
      tracer.rolls(site, step.span());
      return new Type.ListOf(lot.with(Map.of("carrier", Plain.TEXT, "left_behind", Plain.TEXT)));
    }
    if (step.value() != null || step.text() != null) {
      return value;
    }
    return step.each().isEmpty() && step.forEach() != null
        ? site.locals().getOrDefault("it", Plain.UNKNOWN)
        : new Type.Fields(fields(step.each(), site));
  }
}
