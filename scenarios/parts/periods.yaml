# The units and rules of battle.yaml, for three periods. They are Muster's own, and have not been played.
# A price is 18 × √(attack × stamina) × (0.7 + 0.3 × speed), to the nearest 5:
#   attack   0.6 × its mean hits in a fight, + its mean hits by shooting × (0.4 + 0.15 × range), all against 4+
#   stamina  the mean number of dice that it takes to destroy it
#   speed and range are counted in moves of foot troops
# Mounted, Heavy and Vehicle then take off a tenth each, and any other trait adds a tenth.
lists:
  # How far foot troops move: an eighth of the table's depth, or more on a wide table or in a short game.
  scale:
    - ${max(table_depth / 8 exactly, table_width / 12 exactly) * (if options.turns = blank then 1 else max(1, 9 / options.turns exactly)) rounded}

units:
  spearmen:
    {name: Spearmen, symbol: spearmen, points: 75, tags: [troops, ancient, core], tracks: {hits: 5},
     profile: {move: '${scale[1]}', range: –, shoot: –, fight: 3, hit_on: 5+, traits: Steady}}
  warband:
    {name: Warband, symbol: swordsmen, points: 70, tags: [troops, ancient, core], tracks: {hits: 5},
     profile: {move: '${scale[1]}', range: –, shoot: –, fight: 4, hit_on: 4+, traits: Charge}}
  heavy_foot:
    {name: Armoured foot, symbol: guards, points: 95, tags: [troops, ancient, elite], tracks: {hits: 6},
     profile: {move: '${scale[1]}', range: –, shoot: –, fight: 5, hit_on: 5+, traits: –}}
  archers:
    {name: Archers, symbol: archers, points: 75, tags: [troops, ancient, support], tracks: {hits: 4},
     profile: {move: '${scale[1]}', range: '${3 * scale[1]}', shoot: 4, fight: 2, hit_on: 4+, traits: –}}
  javelinmen:
    {name: Javelinmen, symbol: skirmishers, points: 50, tags: [troops, ancient, light], tracks: {hits: 3},
     profile: {move: '${1.5 * scale[1]}', range: '${scale[1]}', shoot: 2, fight: 1, hit_on: 4+, traits: Nimble}}
  knights:
    {name: Heavy horse, symbol: knights, points: 80, tags: [troops, ancient, fast], tracks: {hits: 4},
     profile: {move: '${1.5 * scale[1]}', range: –, shoot: –, fight: 4, hit_on: 5+, traits: 'Charge, Mounted'}}
  light_horse:
    {name: Horse archers, symbol: cavalry, points: 65, tags: [troops, ancient, fast], tracks: {hits: 3},
     profile: {move: '${2 * scale[1]}', range: '${1.5 * scale[1]}', shoot: 2, fight: 2, hit_on: 4+, traits: 'Nimble, Mounted'}}
  line:
    {name: Line infantry, symbol: infantry, points: 105, tags: [troops, musket, core], tracks: {hits: 6},
     profile: {move: '${scale[1]}', range: '${2 * scale[1]}', shoot: 4, fight: 3, hit_on: 4+, traits: Steady}}
  militia:
    {name: Militia, symbol: infantry, points: 65, tags: [troops, musket, core], tracks: {hits: 4},
     profile: {move: '${scale[1]}', range: '${2 * scale[1]}', shoot: 3, fight: 2, hit_on: 4+, traits: –}}
  grenadiers:
    {name: Grenadiers, symbol: guards, points: 125, tags: [troops, musket, elite], tracks: {hits: 7},
     profile: {move: '${scale[1]}', range: '${2 * scale[1]}', shoot: 4, fight: 5, hit_on: 4+, traits: Steady}}
  riflemen:
    {name: Skirmishers, symbol: skirmishers, points: 70, tags: [troops, musket, light], tracks: {hits: 3},
     profile: {move: '${1.5 * scale[1]}', range: '${2.5 * scale[1]}', shoot: 2, fight: 1, hit_on: 5+, traits: Nimble}}
  hussars:
    {name: Hussars, symbol: cavalry, points: 60, tags: [troops, musket, fast], tracks: {hits: 4},
     profile: {move: '${2 * scale[1]}', range: –, shoot: –, fight: 3, hit_on: 4+, traits: 'Charge, Mounted'}}
  cuirassiers:
    {name: Cuirassiers, symbol: knights, points: 80, tags: [troops, musket, fast], tracks: {hits: 4},
     profile: {move: '${1.5 * scale[1]}', range: –, shoot: –, fight: 4, hit_on: 5+, traits: 'Charge, Mounted'}}
  battery:
    {name: Artillery, symbol: battery, points: 75, tags: [troops, musket, support], tracks: {hits: 4},
     profile: {move: '${scale[1]}', range: '${6 * scale[1]}', shoot: 3, fight: 1, hit_on: 4+, traits: 'Heavy, Canister'}}
  rifles:
    {name: Rifle platoon, symbol: infantry, points: 90, tags: [troops, ww2, core], tracks: {hits: 5},
     profile: {move: '${scale[1]}', range: '${2 * scale[1]}', shoot: 4, fight: 4, hit_on: 4+, traits: –}}
  engineers:
    {name: Assault engineers, symbol: engineers, points: 100, tags: [troops, ww2, elite], tracks: {hits: 5},
     profile: {move: '${scale[1]}', range: '${scale[1]}', shoot: 4, fight: 5, hit_on: 4+, traits: Piercing}}
  machine_guns:
    {name: Machine guns, symbol: gunner, points: 65, tags: [troops, ww2, support], tracks: {hits: 3},
     profile: {move: '${scale[1]}', range: '${4 * scale[1]}', shoot: 5, fight: 1, hit_on: 4+, traits: Heavy}}
  mortars:
    {name: Mortars, symbol: artillery, points: 65, tags: [troops, ww2, support], tracks: {hits: 3},
     profile: {move: '${scale[1]}', range: '${6 * scale[1]}', shoot: 3, fight: 1, hit_on: 4+, traits: 'Heavy, Indirect'}}
  anti_tank:
    {name: Anti-tank guns, symbol: anti_tank, points: 60, tags: [troops, ww2, support], tracks: {hits: 3},
     profile: {move: '${scale[1]}', range: '${5 * scale[1]}', shoot: 3, fight: 1, hit_on: 4+, traits: 'Heavy, Piercing'}}
  armoured_cars:
    {name: Armoured cars, symbol: recce, points: 85, tags: [troops, ww2, fast], tracks: {hits: 3},
     profile: {move: '${2 * scale[1]}', range: '${3 * scale[1]}', shoot: 3, fight: 1, hit_on: 5+, traits: 'Nimble, Vehicle'}}
  tanks:
    {name: Tanks, symbol: armour, points: 150, tags: [troops, ww2, fast], tracks: {hits: 3},
     profile: {move: '${1.5 * scale[1]}', range: '${4 * scale[1]}', shoot: 4, fight: 3, hit_on: 6+, traits: 'Piercing, Vehicle'}}

rules:
  - heading: Each turn
    when: not own_armies
    text: |
      ${attacker} takes a go, and then ${defender} does. After both goes, score and tick off the turn. In your go:

      1. **Move** any of your units, one at a time.
      2. **Shoot** with any that didn't charge.
      3. **Fight** each charge, in the order that you choose.
  - heading: Units and measuring
    when: not own_armies
    text: >
      Units are counters, or blocks of figures all of one size, up to ${stride * 2 / 3 rounded} wide. Measure between nearest edges, or to a marker's centre, at any time.
      A unit is in the ground under its centre.
      ${if period = ww2 then 'It sees and shoots all round.' else 'Its front is all that lies within 45° of straight ahead of its centre.'}
  - heading: Moving
    when: not own_armies
    text: |
      - A unit's centre goes up to its **Move** along any path.${if period = ww2 then '' else ' It ends facing any way. Turning counts as moving.'}
      - It may pass through friends, but not end on one. Unless it charges, it can't get any closer to an enemy than 1".
      - To **charge**, move it to touch one enemy that it could see${if period = ww2 then '' else ' in its front'} before it moved. Several may charge the same one.
  - heading: Shooting
    when: not own_armies
    text: |
      - Pick an enemy in **Range** and in sight${if period = ww2 then '' else ', with its centre in your front'}, that hasn't just been charged. Roll the unit's **Shoot** dice, or half if it moved.
      - **Sight** runs from centre to centre. It passes through no more than ${reach} of trees or buildings, and not over a hill that neither unit is on. Other units block it, unless either is on a hill.
  - heading: Fighting
    when: not own_armies
    text: |
      1. Each charger rolls its **Fight** dice. The target rolls its own at the same time, against one charger${if period = ww2 then '' else ', or half if any began outside its front'}.
      2. A side with no unit left in the fight loses. Otherwise the one that scored fewer hits does, or on a tie the chargers.
      3. Each loser backs ${reach} directly away from the nearest winner${if period = ww2 then '' else ', without turning'}, whatever friends or slow ground it meets. If it must stop short, at closed ground, the table's edge or 1" from another enemy, it takes one more hit.
  - heading: Hits
    when: not own_armies
    text: |
      - Each die that equals or beats the target's **Hit on** crosses off one of its boxes. With none left, it is **destroyed**.
      - You need 1 more if the target is in **cover**, or on a hill that you aren't on. It is never 2 more, and a 6 always hits.
      - Add any extra dice first. Halve only once, and round up.
      - Once in your go, straight after any one of your units rolls, you may **reroll** its misses.
  - heading: Traits
    when: not own_armies and period != ww2
    text: |
      - **Nimble:** shoots all round, with all its dice even if it moved.
      - **Charge:** 2 more dice when it charges a unit that isn't in cover.
      - **Steady:** chargers that began in its front get no Charge dice.
      - **Mounted:** never has cover. Half Fight dice if it or its enemy is in slow ground.
  - when: not own_armies and period = musket
    text: |
      - **Heavy:** never charges. Can't shoot if it moved.
      - **Canister:** 2 more Shoot dice at ${stride * 1.5} or less.
  - heading: Traits
    when: not own_armies and period = ww2
    text: |
      - **Nimble:** shoots with all its dice even if it moved.
      - **Heavy:** never charges. Can't shoot if it moved.
      - **Indirect:** may shoot at an enemy that any friend can see.
      - **Piercing:** treats a Vehicle's Hit on as 4+, in a fight too.
      - **Vehicle:** never has cover. Half Fight dice if it or its enemy is in slow ground.
