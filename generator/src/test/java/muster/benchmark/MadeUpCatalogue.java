package muster.benchmark;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes a made-up game system and catalogue in BattleScribe's form. */
public final class MadeUpCatalogue {
  private MadeUpCatalogue() {}

  /** A platoon has one or two leaders, two to six sections, and at most one tank. */
  public static String system() {
    return """
        <gameSystem id="sys" name="Mud and Bayonets" revision="1">
        <costTypes><costType id="pts" name="pts"/></costTypes>
        <categoryEntries><categoryEntry id="hq" name="Leaders"/><categoryEntry id="foot" name="Infantry"/>
        <categoryEntry id="tank" name="Tanks"/></categoryEntries>
        <forceEntries><forceEntry id="platoon" name="Platoon"><categoryLinks>
        <categoryLink id="l1" targetId="hq">%s</categoryLink>
        <categoryLink id="l2" targetId="foot">%s</categoryLink>
        <categoryLink id="l3" targetId="tank">%s</categoryLink>
        </categoryLinks></forceEntry></forceEntries>
        <sharedSelectionEntries><selectionEntry id="lmg" name="LMG" type="upgrade">%s
        <profiles><profile id="p" name="LMG" typeName="Weapon"><characteristics>
        <characteristic name="Range">36"</characteristic><characteristic name="Type">Team</characteristic>
        </characteristics></profile></profiles></selectionEntry></sharedSelectionEntries>
        </gameSystem>
        """
        .formatted(limits(1, 2), limits(2, 6), limits(0, 1), cost(20));
  }

  /**
   * Every third unit is of one category. Unit n has 2 to 3 + n % 5 men at 10 points each, and may
   * have an LMG. It is Green, or Veteran for 15 more. A force has two of it at most.
   */
  public static String army(int units, long seed) {
    Random random = new Random(seed);
    return IntStream.range(0, units)
        .mapToObj(n -> unit(n, 5 + random.nextInt(60)))
        .collect(
            Collectors.joining(
                "",
                "<catalogue id='cat' name='Ruritania' revision='1' gameSystemId='sys'><selectionEntries>",
                "</selectionEntries></catalogue>"));
  }

  private static String unit(int n, int price) {
    return """
        <selectionEntry id="u%1$d" name="Unit %1$d" type="unit">%2$s
        <constraints><constraint id="m%1$d" field="selections" scope="force" type="max" value="2"/></constraints>
        <categoryLinks><categoryLink id="c%1$d" targetId="%3$s" primary="true"/></categoryLinks>
        <selectionEntries><selectionEntry id="man%1$d" name="Man" type="model">%4$s%5$s</selectionEntry></selectionEntries>
        <entryLinks><entryLink id="g%1$d" targetId="lmg" type="selectionEntry">%6$s</entryLink></entryLinks>
        <selectionEntryGroups><selectionEntryGroup id="q%1$d" name="Quality">%7$s<selectionEntries>
        <selectionEntry id="v%1$d" name="Veteran" type="upgrade">%8$s</selectionEntry>
        <selectionEntry id="r%1$d" name="Green" type="upgrade"/>
        </selectionEntries></selectionEntryGroup></selectionEntryGroups>
        </selectionEntry>
        """
        .formatted(
            n,
            cost(price),
            n % 3 == 0 ? "hq" : n % 3 == 1 ? "foot" : "tank",
            cost(10),
            limits(2, 3 + n % 5),
            limits(0, 1),
            limits(1, 1),
            cost(15));
  }

  private static String cost(int points) {
    return "<costs><cost name='pts' typeId='pts' value='" + points + ".0'/></costs>";
  }

  private static String limits(int min, int max) {
    return """
        <constraints><constraint id="min" field="selections" scope="parent" type="min" value="%d"/>
        <constraint id="max" field="selections" scope="parent" type="max" value="%d"/></constraints>"""
        .formatted(min, max);
  }
}
