package muster.game.cargo;

/** What became of one lot. */
public sealed interface Stowage {
  /** In the hold with this index. */
  record Aboard(int hold) implements Stowage {}

  /** In no hold. */
  record LeftBehind(Reason reason) implements Stowage {}

  /** Why a lot is left behind. */
  enum Reason {
    /** No hold carries its kind or belongs to its group. */
    NO_HOLD_TAKES_IT("No hold here takes it", "left_not_taken"),
    /** It is larger than any hold that would take it. */
    TOO_BIG("Too big for any hold here", "left_too_big"),
    /** Other lots have the room. */
    NO_ROOM("No room left", "left_no_room");

    /** Saved games and expressions have these very words. Sheets print the label. */
    public final String text;

    public final String label;

    Reason(String text, String label) {
      this.text = text;
      this.label = label;
    }
  }
}
