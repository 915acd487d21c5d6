package muster.battlescribe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import muster.source.Span;
import muster.source.tree.Tree;
import muster.source.tree.TreeReader;
import muster.source.tree.TreeWriter;
import org.junit.jupiter.api.Test;

/** The evaluator, on what real games use and the conformance suite leaves out. */
class ArmyListTest {
  private static final String SYSTEM =
      """
      <gameSystem id="sys" name="Game"><costTypes><costType id="pts" name="pts" defaultCostLimit="1000"/></costTypes>
      <categoryEntries><categoryEntry id="lead" name="Leader"/><categoryEntry id="led" name="Led"/></categoryEntries>
      <forceEntries><forceEntry id="host" name="Host"><categoryLinks><categoryLink id="l" targetId="led"><constraints>
      <constraint id="share" type="max" value="30" field="limit::pts" scope="roster" percentValue="true"/>
      </constraints></categoryLink></categoryLinks></forceEntry></forceEntries></gameSystem>""";

  /** The first Chief leads. His men are then Led, and he makes their axes heavier. */
  private static final String ARMY =
      """
      <catalogue id="cat" name="Army" gameSystemId="sys"><selectionEntries>
      <selectionEntry id="chief" name="Chief" type="model"><costs><cost typeId="pts" value="50"/></costs><modifiers>
        <modifier type="add" field="category" value="lead" scope="root-entry"><conditions>
          <condition type="lessThan" value="1" field="selections" scope="force" childId="lead" shared="true"/>
        </conditions></modifier>
        <modifier type="add" field="category" value="led" scope="force" affects="entries.men"><conditions>
          <condition type="instanceOf" field="selections" scope="self" childId="lead"/></conditions></modifier>
        <modifier type="increment" field="s" value="1" scope="force" affects="entries.recursive.profiles.Weapon"/>
      </modifiers></selectionEntry>
      <selectionEntry id="men" name="Men" type="unit"><costs><cost typeId="pts" value="100"/></costs><modifiers>
        <modifier type="increment" field="pts" value="10"><repeats>
          <repeat value="1" repeats="1" field="selections" scope="roster" childId="chief" shared="true"/>
        </repeats></modifier></modifiers>
        <selectionEntries><selectionEntry id="axe" name="Axe" type="upgrade"><costs><cost typeId="pts" value="0.1"/></costs>
          <constraints><constraint id="few" type="max" value="2" field="selections" scope="force" includeChildSelections="true"/></constraints>
          <profiles><profile id="p" name="Axe" typeName="Weapon"><characteristics>
          <characteristic name="Damage" typeId="s">D6+1</characteristic></characteristics></profile></profiles>
        </selectionEntry></selectionEntries></selectionEntry>
      </selectionEntries></catalogue>""";

  private final GameData data =
      new GameData(
          Stream.of(SYSTEM, ARMY)
              .map(
                  xml ->
                      new GameData.DataFile(
                          new TreeReader().read(xml, Span.NOWHERE).orElseThrow(), Span.NOWHERE))
              .toList());
  private final Tree catalogue = data.catalogues().get(0);
  private final ArmyList list = new ArmyList(data, catalogue);
  private final Editing editing = new Editing(list);
  private final Selection force = list.addForce(list.top, list.kinds(list.top).get(0), catalogue);
  private final Entry chief = force.menu.options().get(0);
  private final Entry men = force.menu.options().get(1);
  private final Entry axe = men.options().get(0);

  @Test
  void aShareIsOfTheLimit() {
    Stream.of(chief, men, men, men).forEach(entry -> editing.select(force, entry));
    assertThat(list.faults())
        .map(Fault::wording)
        .containsExactly("the army may have at most 300 pts in Led, and has 330");
    list.limit(0, 1100);
    assertThat(list.faults()).isEmpty();
    list.limit(0, -1);
    assertThat(list.faults()).isEmpty();
  }

  @Test
  void aModifierReachesOtherUnits() {
    editing.select(editing.select(force, men), axe);
    assertThat(TreeWriter.xml(new RosterWriter(list).roster("A"))).contains(">D6+1<");
    List<Selection> chiefs = List.of(editing.select(force, chief), editing.select(force, chief));
    assertThat(TreeWriter.xml(new RosterWriter(list).roster("A"))).contains(">D6+3<");
    assertThat(chiefs).map(one -> one.is("lead")).containsExactly(true, false);
  }

  @Test
  void afterAnyChangesAndUndoingItAgreesWithSumsWorkedAfresh() {
    Random random = new Random(1);
    for (int step = 0; step < 2_000; step++) {
      int mark = list.mark();
      List<Selection> all = force.all();
      Selection picked = all.get(random.nextInt(all.size()));
      if (picked.isForce() || random.nextInt(10) > all.size()) {
        editing.select(force, random.nextBoolean() ? chief : men);
      } else if (picked.is("men") && random.nextBoolean()) {
        editing.select(picked, axe);
      } else {
        editing.deselect(picked);
      }
      if (random.nextInt(4) == 0) {
        list.faults();
        list.undo(mark);
      }
      int chiefs = force.taken(chief).size();
      int units = force.taken(men).size();
      int axes =
          force.all().stream().filter(one -> one.is("axe")).mapToInt(Selection::number).sum();
      double ofMen = units * (100 + 10 * chiefs) + axes / 10.0;
      assertThat(list.cost(0)).isCloseTo(50 * chiefs + ofMen, within(1e-6));
      assertThat(list.faults())
          .hasSize(
              (axes > 2 ? 1 : 0)
                  + (chiefs > 0 && ofMen > 300 ? 1 : 0)
                  + (50 * chiefs + ofMen > 1000 ? 1 : 0));
    }
  }
}
