package muster.publish.pack;

/** Told how far a long job has come. */
public interface Progress {
  Progress NONE = (what, done, total) -> {};

  void at(String what, int done, int total);
}
