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
    text: |
      ${attacker} takes a go, and then ${defender} does. In your go:

      1. **Move** any of your units, one at a time.
      2. **Shoot** with any that didn't charge.
      3. **Fight** wherever units touch.

      Then both sides score, and you tick off the turn.
    when: not own_armies
  - heading: Units and measuring
    text: >
      A unit is a counter, or a block of figures no wider than ${stride * 2 / 3 rounded}. Measure between nearest edges, whenever you like.
      A unit is in the ground that is under its centre.
      ${if period = ww2 then 'It sees and shoots all round, and has no flank.' else 'Its front is all that lies within 45° of straight ahead, from its centre.'}
    when: not own_armies
  - heading: Moving
    text: |
      - A unit goes up to its **Move** along any path, measured at its centre, and ends facing any way.
      - It may pass through friends, but not end on one. It stays 1" from the enemy unless it charges.
      - To **charge**, move it to touch one enemy that it could see${if period = ww2 then '' else ' in its front'} before it moved. Several may charge the same one.
    when: not own_armies
  - heading: Shooting
    text: |
      - Pick an enemy in **Range** and in sight${if period = ww2 then '' else ', with its centre in your front'}. You can't shoot at a unit that has been charged in this go.
      - Roll the unit's **Shoot** dice, or half of them, rounded up, if it moved. A dash means that it can't shoot.
      - **Sight** is a line from centre to centre. Other units block it, unless either end is on a hill. Ground that either end is in never blocks it.
    when: not own_armies
  - heading: Fighting
    text: |
      1. Each charger rolls its **Fight** dice. At the same time the target rolls its own, against one charger.${if period = ww2 then '' else ' It rolls half, rounded up, if any charger began outside its front.'}
      2. The side that scored fewer hits loses. On a tie, the chargers lose.
      3. Each loser that is left backs ${reach} straight away, through any friends. If an enemy, closed ground or the table's edge stops it short, it takes one more hit, and the winners step 1" back.
    when: not own_armies
  - heading: Hits
    text: |
      - Each die that equals or beats the target's **Hit on** is a hit. Cross off a box for each. With no box left, the unit is **destroyed**.
      - You need 1 more if the target is in **cover**, or if you fight a unit on a hill from off that hill. These never add together, and a 6 always hits.
      - **Your general:** once in each of your goes, reroll the misses of one unit.
    when: not own_armies
  - heading: Traits
    text: |
      - **Nimble:** shoots all round, and with all its dice even if it moved.
      - **Charge:** 2 more dice when it charges a unit that isn't in cover.
      - **Steady:** Charge gives no extra dice from its front.
      - **Mounted:** never has cover, and rolls half its Fight dice, rounded up, if it or its enemy is in slow ground.
    when: not own_armies and period != ww2
  - text: |
      - **Heavy:** can't charge, or shoot in a go in which it moved.
      - **Canister:** 2 more dice at ${stride * 1.5} or less.
    when: not own_armies and period = musket
  - heading: Traits
    text: |
      - **Nimble:** shoots with all its dice even if it moved.
      - **Heavy:** can't charge, or shoot in a go in which it moved.
      - **Indirect:** may shoot at an enemy that any friend can see.
      - **Piercing:** hits a Vehicle on 4+, in shooting and in a fight.
      - **Vehicle:** never has cover, and rolls half its Fight dice, rounded up, if it or its enemy is in slow ground.
    when: not own_armies and period = ww2
