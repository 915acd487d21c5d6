muster: 1
title: The Muster Collection
subtitle: Eight scenarios and a campaign, ready to play
licence: |
  The words and layout of this pack come with Muster, under the Apache License, version 2.0. The
  designs and the rule books that they name belong to their authors and publishers.
credits: |
  The first four scenarios are other people's designs, retold in our own words. *Naval Strike*, *Roliça*,
  *The Crossroads*, *Battle* and *Frontier* are our own work, and have not been played.
introduction: |
  Eight games for an evening each: a night fight in the Falklands, a raid by kayak, a landing under
  fire, an evacuation and the air strike that follows it, a rearguard in Portugal, a meeting engagement for any period,
  and a battle that is different every time. *Frontier* then links such battles into a war.

  The dice that set each game up have already been rolled, so you can print its sheets and lay the
  table. Some of the scenarios need a rule book as well; each says so under *What to bring*. Where a
  design is silent we have made a ruling, marked with a dagger and explained in the notes after the rules.
  Change any that your group plays differently.

  Muster can roll a fresh game of any of them.
# Anyone can read these seeds here. For secrets that stay secret, copy this pack and change them.
scenarios:
  - scenario: tumbledown
    seed: bd732c7c
    games: 1
  - {scenario: hancock, seed: a8221eed}
  - {scenario: aboukir, seed: 7dd61df4}
  - scenario: dunkirk
    seed: 5099dde9
    games: 1
    note: The ships that get away are the targets in *Naval Strike*, which comes next.
  - {scenario: naval-strike, seed: f7beb506}
  - {scenario: rolica, seed: 3c1e90ab}
  - scenario: crossroads
    seed: 2204f077
    games: 1
  - {scenario: battle, seed: 6e41c2d7}
  - frontier
