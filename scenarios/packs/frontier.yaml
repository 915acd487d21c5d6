muster: 1
title: Frontier
subtitle: A border war in three to five battles
credit: A campaign of Muster's own. It has not been played
licence: This campaign comes with Muster, under the Apache License, version 2.0.
introduction: |
  Two armies, one border, and a month of evenings. Three victories win the war. Failing that, it goes
  to the side with more of them, and then to the side with more points.

  Whoever wins a battle chooses or forces the next. Each army keeps its survivors, and gets back most of what it
  lost, so a beaten army is weaker but never helpless. A side that falls two behind gets to lay an ambush.

between:
  carry: [red_army, blue_army, period]
  repair: 50%
  replace: 75%
  promote:
    Hardened: {after: 2, with: {hits: +1}}

scenarios:
  - title: The Border
    scenario: battle
    options: {mission: meeting, ground: farmland}
    note: Both armies crossed the frontier on the same night. Whoever wins this morning decides where the war is fought.
    next:
      either side wins: [The River, The Heights]
      draw: The Heights

  - title: The River
    scenario: battle
    options: {mission: river_crossing, ground: valley, attacker: winner}
    note: The beaten army has fallen back behind a river, and there are just three ways over it.
    next: &second
      either side has 2 wins: The Ambush
      otherwise: The Supply Road

  - title: The Heights
    scenario: battle
    options: {mission: ridge, ground: moor, attacker: winner}
    note: One army has dug in on the high ground that bars the way inland. The other must have it.
    next: *second

  - title: The Ambush
    scenario: battle
    options: {mission: ambush, ground: moor, attacker: loser}
    note: Two victories have made the pursuers careless. Their enemy has one chance left, and has picked the place for it.
    next:
      either side has 3 wins: end
      otherwise: The Stronghold

  - title: The Supply Road
    scenario: battle
    options: {mission: convoy, ground: farmland, attacker: winner}
    note: Neither army can finish the other, and one has outrun its bread. The wagons must get through.
    next: The Stronghold

  - title: The Stronghold
    scenario: battle
    options: {mission: storm, ground: coast, attacker: winner}
    note: Every road in the province ends at this port. The army that holds it can dictate the peace.
    next:
      either side leads by 2 wins: end
      otherwise: The Last Field

  - title: The Last Field
    scenario: battle
    options: {mission: pitched_battle, ground: valley}
    note: Winter is coming, and the envoys are already on the road. What is held tonight will be kept.
