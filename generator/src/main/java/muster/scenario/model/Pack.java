package muster.scenario.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.scenario.model.campaign.Between;
import muster.scenario.model.campaign.Next;
import muster.scenario.model.host.Player;
import muster.scenario.model.sheets.Look;
import muster.scenario.model.sheets.Picture;
import muster.source.Span;
import org.jspecify.annotations.Nullable;

/** Scenarios gathered for publishing as a book, a booklet and a site. */
@About("A pack: scenarios to publish together with muster pack.")
public record Pack(
    @About("The format version: 1.") @Nullable Integer muster,
    @About("The pack's name, on the cover.") String title,
    @About("A line under the title.") @Nullable String subtitle,
    @About("Who made the pack, on the cover.") @Nullable String credit,
    @About("A picture for the cover.") @Nullable Picture cover,
    @About("Markdown to open the book and the site. It has no placeholders.")
        @Nullable Written introduction,
    @About("The scenarios, in order. A campaign starts with the first.") List<Item> scenarios,
    @About("In a campaign, what carries over from each game to the next.")
        @Nullable Between between,
    @About("Markdown for the last page, after each scenario's own credit.")
        @Nullable Written credits,
    @About("Markdown that says what readers may do with the pack.") @Nullable Written licence,
    @About("a4 or letter, unless --paper says otherwise.") @Nullable Written paper,
    @About("A folder of your own templates, beside this file or below it.")
        @Nullable Written templates,
    @About(
            "Colour, fonts, logo and labels of the pack's own pages. Each scenario keeps its own look.")
        @Nullable Look look,
    Span span) {

  /** One scenario of a pack. */
  @About("A scenario in a pack. Its name alone is enough, and gives one rolled game.")
  public record Item(
      @About("A YAML file beside the pack or below it, or the name of a bundled scenario.")
          @Shorthand
          Written scenario,
      @About("Its name in this pack, such as to tell two versions apart.") @Nullable String title,
      @About("Markdown for its opening page.") @Nullable Written note,
      @About("Values for its options.") Map<Name, Written> options,
      @About(
              "Who plays each side, for --handouts: a name, or several. Name: Group, Group gives one some groups.")
          Map<Name, List<Written>> players,
      @About("Files of a host's own facts, as for --with.") List<Written> with,
      @About(
              "The seed of its game, or a list of seeds for a game each. Unless you say, Muster makes one and keeps to it.")
          @Key("seed")
          List<Written> seeds,
      @About("This many games, with the seeds SEED-1, SEED-2 and so on.") @Nullable Integer games,
      @About("Yes for sheets to roll by hand. With no seed or games, nothing else is printed.")
          boolean blank,
      @About(
              "Makes the pack a campaign. The title of the entry that follows, or results such as red wins, each with a title, a list to choose from, or end.")
          Next next,
      @About("In a campaign, what happens after this game, where that differs from the pack's.")
          @Nullable Between between,
      @About("In a campaign, the side of the first game that each of this game's sides plays for.")
          Map<Name, Name> sides,
      Span span) {
    public List<Player> seated() {
      List<Player> all = new ArrayList<>();
      players.forEach(
          (side, names) ->
              names.forEach(one -> all.add(Player.read(one.text(), side, one.span()))));
      return all;
    }
  }

  public boolean isCampaign() {
    return scenarios.stream().anyMatch(item -> !item.next.isEmpty());
  }
}
