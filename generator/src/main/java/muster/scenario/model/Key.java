package muster.scenario.model;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A component's key in YAML, where that isn't its own name in snake case. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
  String value();

  /**
   * A record of two components that is written under one key. A plain value goes to the first, and
   * keys of the author's choosing go to the second.
   */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.TYPE)
  @interface Mixed {
    /** Whether it is sound with both, given as a list. */
    boolean both();
  }

  /** An expression in whose place one of an enum's words may stand, as itself. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.RECORD_COMPONENT)
  @interface OneOf {
    Class<? extends Enum<?>> value();
  }
}
