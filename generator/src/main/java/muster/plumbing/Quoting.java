package muster.plumbing;

/** Writes text so that a YAML file takes it as one value. */
public final class Quoting {
  private Quoting() {}

  /** In whichever of YAML's quotes need the least escaping. */
  public static String yaml(String text) {
    return text.indexOf('"') < 0 && text.indexOf('\\') < 0 ? '"' + text + '"' : singly(text);
  }

  /** In YAML's single quotes, where a backslash means nothing. */
  public static String singly(String text) {
    return "'" + text.replace("'", "''") + "'";
  }
}
