package muster.source;

/** Who may see a warning about a game that has secrets. */
public enum Secrecy {
  /** It may give a secret away. Every warning is so until its maker says otherwise. */
  UMPIRE_ONLY,
  PUBLIC
}
