muster: 1
title: Battle
headline: ${battle}
credit: A game of Muster's own. Its rules and missions have not been played
about: A fresh battle every time, on rolled ground, with rules for three periods. Or bring your own armies and rules. Ours, and unplayed.
imports: [parts/countries.yaml, parts/missions.yaml, parts/periods.yaml]
look:
  colour: '#3d5a26'
accept: [empty-force]

options:
  mission: {about: What the armies are trying to do, default: any}
  ground: {about: The kind of country, default: any}
  period: {about: 'Ancient and medieval, horse and musket, or the Second World War', default: any, choices: [any, ancient, musket, ww2]}
  attacker: {about: 'The side that attacks, or that goes first in an even fight', default: any, choices: [any, red, blue]}
  points: {about: The average size of each army, default: auto, min: 50, max: 10000}
  turns: {about: The length of the game, default: auto, min: 5, max: 20}
  table_width: {about: From west to east, default: 72", min: 30", max: 144"}
  table_depth: {about: From south to north, default: 48", min: 22", max: 72"}
  play: {about: 'Solo, you have Red, and Blue follows secret orders', default: opposed, choices: [opposed, solo]}
  own_armies: {about: Print the mission for your own armies and rules, default: no}
  fitted_points: {about: 'Takes the place of points, to suit an army that is kept from another game', default: auto, min: 1, max: 100000}

sides: {red: Red, blue: Blue}

map:
  width: table_width
  depth: table_depth
  landscape: {attacker: attacker, move: stride}

lists:
  periods: [ancient, musket, ww2]
  orders:
    - '**Weight to the west.** Units in the western half of the table add 1 to their rolls, and the rest take 1 off.'
    - '**Weight to the east.** Units in the eastern half of the table add 1 to their rolls, and the rest take 1 off.'
    - '**Press on.** Every unit adds 1 to its roll.'
    - '**Husband your strength.** Units that have been hit take 1 off their rolls, and the rest add 1.'
    - '**Single one out.** Each unit picks the enemy that has taken most hits, of those that it can attack.'
    - '**Steal a march.** At once, the two units furthest from their goal make a free move towards it.'
    - '**Keep a reserve.** The two units furthest from Red stay still, unless an enemy is within ${stride * 2}.'
    - '**Let them come.** Units in cover or on a hill treat every roll as a 3.'
    - '**Strike first.** Units with an enemy within one move treat every roll as a 6.'
  terrain:
    - {name: 'Any trees, orchards too', styles: [woods, pines, palms, orchard], effect: 'Slow, cover, blocks sight'}
    - {name: 'Villages, farms, ruins, camps', styles: [village, town, ruins, farm, camp, church, temple, windmill, mill, tower, castle, bunker], effect: 'Slow, cover, blocks sight'}
    - {name: 'Rocks, rough ground, gullies', styles: [rocks, rough, gully, pits, vineyard], effect: 'Slow, cover'}
    - {name: 'Marsh, dunes, streams', styles: [marsh, dunes, stream], effect: Slow}
    - {name: Fields, styles: [field], effect: 'Cover inside a hedge or wall, which does nothing else'}
    - {name: 'Hills', styles: [hill, ridge], effect: 'Block sight; all count as one height'}
    - {name: 'Rivers, lakes, sea', styles: [river, lake, sea], effect: 'Closed, except at a bridge or ford, which any unit fits'}

tables:
  period_name:
    rows: {ancient: Ancient and medieval, musket: Horse and musket, ww2: Second World War}
  twists:
    roll: D12
    rows:
      1-7: ___
      8: '**Cloudburst.** On turns 3 and 4, halve every range.'
      9: '**A late ally.** At the start of turn 4, if one side has lost more units, an ally joins it. Take back one destroyed unit, at full strength, and set it up in one of your zones, as far from the enemy as it can be. The enemy keeps the VP.'
      10: '**Forced march.** Once in the game, each side may move one unit twice in a go. It can’t charge, shoot or leave the table in that go.'
      11: '**A local guide.** Before turn 1, each side names any one of its units. Slow ground counts as open for that unit’s moves.'
      12: '**Morning mist.** On turns 1 and 2, nobody can shoot or charge at more than ${stride}.'
  reaction:
    title: What a Blue unit does
    roll: D6
    chances: no
    modifiers:
      - {add: +1, text: if Blue has fewer VP than Red}
      - {add: -1, text: if the unit has lost half its strength or more}
    rows:
      1 or less: '**Waver.** It shoots if it can, or else moves into the nearest cover that it can reach.'
      2-3: '**Stand and fight.** It shoots without moving if it can, or else advances.'
      4-5: '**Advance.** It makes a full move towards its goal, and then shoots if it can.'
      6+: '**Attack.** It charges if it can, or else advances.'

forces:
  red_army:
    side: red
    label: R
    buy: &army
      budget: red_points
      from: troops
      where: period in tags and not own_armies
      weights: {core: 2}
      limits:
        - {of: core, min_share: 35%, when: not unmixed}
        - {of: elite, max_share: 25%, when: not unmixed}
        - {of: light, max_share: 20%, when: not unmixed}
        - {of: support, max_share: 28%, when: not unmixed}
        - {of: fast, max_share: 35%, when: not unmixed}
        - {of: support, min: 1, when: size >= 600 and not unmixed}
        - {of: fast, min: 1, when: size >= 600 and not unmixed}
        - {of: tanks, min: 1, when: period = ww2 and size >= 700 and not unmixed}
        - {of: anti_tank, max_share: 14%, when: not unmixed}
        - {of: mortars, max_share: 16%, when: not unmixed}
        - {of: machine_guns, max_share: 18%, when: not unmixed}
        - {of: battery, max_share: 22%, when: not unmixed}
    arrives: {turn: 'deal(unit_number, red_posts).turn', at: 'deal(unit_number, red_posts)'}
    reroll_until: {test: loosely or sum(it.points) >= red_points - 25 or D20 = 1, tries: 1000}
  blue_army:
    side: blue
    label: B
    buy: {<<: *army, budget: blue_points}
    arrives: {turn: 'deal(unit_number, blue_posts).turn', at: 'deal(unit_number, blue_posts)'}
    reroll_until: {test: loosely or sum(it.points) >= blue_points - 25 or D20 = 1, tries: 1000}
  # What the ground demands is a force of its own, so that new ground leaves both armies as they were.
  red_support:
    side: red
    label: S
    buy: &support {budget: if attacker = red and not own_armies then premium else 0, from: [core, elite, light, fast], where: period in tags and not own_armies}
  blue_support:
    side: blue
    label: S
    buy: {<<: *support, budget: if attacker = blue and not own_armies then premium else 0}

generate:
  # A mission puts its own values in the place of any of these.
  kind: {text: Battle, show: no}
  battle: {text: 'The Fight for ${if count(landscape.objectives) > 0 then landscape.objectives[1].name else landscape.name}', show: no}
  attacker_story: {text: The enemy is in your way. Drive them off., show: no}
  defender_story: {text: The enemy is coming. Hold your ground., show: no}
  setup: {value: blank, show: no}
  special: {value: blank, show: no}
  # The attacker's points for each of the defender's, before the ground is counted.
  odds: {value: 1, show: no}
  # Units are dealt in turn to these zones and entries.
  attacker_groups: {value: "['attackers']", show: no}
  defender_groups: {value: "['defenders']", show: no}
  attacker_scores: {for_each: 1, each: {what: {text: Objective held at the end}, vp: 4, most: count(landscape.objectives)}, show: no}
  defender_scores: {value: attacker_scores, show: no}
  kill_vp: {value: 1, show: no}
  # The turns that are left for fighting after the longest march.
  spare_turns: {value: 4, show: no}
  wagons: {value: 0, show: no}
  exits: {value: no, show: no}
  first_holder: {value: defender, show: no}
  # Where a side makes for when nobody plays it.
  attacker_goal: {text: 'the nearest objective that its side doesn’t hold, or else the nearest enemy', show: no}
  defender_goal: {text: 'the nearest objective, where it stays', show: no}

  attacker: {title: Who attacks, value: 'if attacker = red then red else if attacker = blue then blue else pick([red, blue])', show: no}
  defender: {value: if attacker = red then blue else red, show: no}
  # A host’s shelf decides the period. A small one can’t keep to the usual mix of units.
  stocked: {value: periods where it in (troops where owned != blank and owned > 0).tags, show: no}
  period: {title: Period, value: if period != any or own_armies then period else pick(if count(stocked) > 0 then stocked else periods), show: no}
  unmixed: {value: own_armies or count(troops where period in tags and owned != blank and owned < 6) > 0, show: no}
  # Otherwise an army is bought again until it has spent nearly all of its points, or a D20 says that it never will.
  loosely: {value: own_armies or size < 600 or any(owned != blank for each troops), show: no}
  stride: {value: 'scale[1]', show: no}
  reach: {value: stride / 2 exactly, show: no}
  turns: {value: 'if turns != blank then turns else max(8, landscape.longest + spare_turns)', show: no}
  twist: {title: Twist, value: twists, show: no}

  size:
    value: >
      if fitted_points != blank then fitted_points
      else if points != blank then (if own_armies then points else max(points, 200))
      else if own_armies then 1000 else if table_width < 44" or table_depth < 34" then 600 else if table_width < 96" then 800 else 1000
    show: no
  defender_points: {value: 2 * size / (1 + odds) rounded, show: no}
  attacker_points: {value: 2 * size - defender_points, show: no}
  premium: {value: attacker_points * landscape.strength * 30% rounded, show: no}
  attacker_budget: {value: attacker_points + (if own_armies then premium else 0), show: no}
  red_points: {value: if attacker = red then attacker_budget else defender_points, show: no}
  blue_points: {value: if attacker = blue then attacker_budget else defender_points, show: no}
  red_posts: {value: 'landscape[it] for each (if attacker = red then attacker_groups else defender_groups)', show: no}
  blue_posts: {value: 'landscape[it] for each (if attacker = blue then attacker_groups else defender_groups)', show: no}

  # Armies that players bring may not have the odds that the mission wants.
  red_total: {value: if count(red_army) = 0 then red_points else sum((red_army + red_support).points), show: no}
  blue_total: {value: if count(blue_army) = 0 then blue_points else sum((blue_army + blue_support).points), show: no}
  red_due: {value: (if attacker = red then (attacker_points + premium) / defender_points exactly else defender_points / (attacker_points + premium) exactly), show: no}
  imbalance:
    show: no
    when: (own_armies or fitted_points != blank) and red_total > 0 and blue_total > 0
    each:
      strong: if red_total > blue_total * red_due then red else blue
      weak: if strong = red then blue else red
      surplus: max(red_total - blue_total * red_due, blue_total - red_total / red_due exactly) rounded
      vp: 15 * surplus / (if strong = red then red_total else blue_total) rounded

  red_scores:
    show: no
    value: (if attacker = red then attacker_scores else defender_scores) + [red_kills]
  blue_scores:
    show: no
    value: (if attacker = blue then attacker_scores else defender_scores) + [blue_kills]
  red_kills: {show: no, each: {what: &kills {text: Enemy unit destroyed}, vp: kill_vp, most: 'if count(blue_army) = 0 then 12 else count(blue_army + blue_support)'}}
  blue_kills: {show: no, each: {what: *kills, vp: kill_vp, most: 'if count(red_army) = 0 then 12 else count(red_army + red_support)'}}
  crowded: {value: count(red_army + red_support + blue_army + blue_support) > 22, show: no}
  markers: {for_each: landscape.objectives, text: '${number} ${name}', show: no}
  order_book: {when: play = solo, value: shuffle(orders), show: no}
  secret_orders: {title: Blue's orders, when: play = solo, value: 'draw(3, 1 to count(orders))', show: no}

article:
  players: 1 or 2
  time: Allow 1 to 2 hours
  sections:
    - heading: A different battle every time
      text: |
        This is not one scenario, but a way of making them. Each game takes a mission, lays it on a landscape that has never been seen before,
        and raises two armies to suit. The sheets that follow are one such game, with all the rules that it needs.

        Neither half of the table mirrors the other. In an even fight, the ground is laid again until both sides have about the same cover,
        high ground and distance to march. Where one side attacks, it is given extra troops for a strong position, and extra turns for a long approach.
    - heading: Advice
      text: |
        - **Read both sides' scores first.** Most missions pay far better for ground than for blood.
        - **An objective stays yours** until the enemy has more units beside it, so you needn't leave a guard on every one.
        - **A unit that moves shoots with half its dice.** Let some cover the advance while the others make it.
    - {roster: [red_army, blue_army]}

rules:
  - heading: Your own rules
    when: own_armies
    text: >
      Move, shoot and fight by your own rules. ${attacker} has the first go, if they leave that open. Score at the end of each turn.
      This game is timed for foot troops that cover about ${stride} in a turn. If yours are much slower, play more turns.
      Use your rules for the ground, or else the table below.
  - heading: The ground
    text: Distance moved in **slow** ground counts double, except on a road, track, bridge or ford. Each piece is all that lies within its outline, roads included.
    rows: terrain where count(landscape.pieces where style in styles) > 0
    columns: {Ground: '${name}', Effect: '${effect}'}
  - heading: Coming on
    when: count((red_posts + blue_posts) where turn != blank) > 0
    text: Late units move on in their side's go, from anywhere along their bar on the edge of the map. Measure from the edge. They can't charge in that go.
  - heading: Leaving
    when: exits
    text: A unit leaves by moving to touch the table's edge at a bar with outward arrows. It isn't destroyed, and doesn't come back.
  - heading: Objectives
    when: count(landscape.objectives) > 0
    text: >
      At the end of a turn, the side with more units within ${reach} of a marker **holds** it. If they are level, or none is near, it stays as it was.
      ${if landscape.even then 'Nobody' else first_holder} holds them at the start.
  - heading: Winning
    text: >
      Tick a box each time that you score. After turn ${turns}, the side with more **victory points** (VP) wins, and level is a draw.
      If a side has no units left, the other plays on alone.

sheets:
  map:
    title: The battle
    sections:
      - text: >
          **${kind}.** ${if own_armies then landscape.name else period_name[period]}, ${turns} turns.
          ${if count(markers) = 0 then '' else 'Objectives: '}${join(markers, ', ')}${if count(markers) = 0 then '' else '.'}
      - beside:
          - {heading: Red's situation, text: &red_story '${if attacker = red then attacker_story else defender_story}'}
          - {heading: Blue's situation, text: &blue_story '${if attacker = blue then attacker_story else defender_story}'}
      - beside:
          - heading: Setting up
            text: >
              ${defender} sets up first, and then ${attacker}, each wholly within its own tinted ground.
              ${if setup = blank then '' else setup} ${attacker} goes first.
          - heading: Special rules
            when: special != blank or twist != blank
            text: |
              ${if special = blank then '' else special}

              ${if twist = blank then '' else twist}
      - text: >
          **Points:** Red has ${red_total} and Blue has ${blue_total}.
        when: own_armies
      - text: >
          For this mission, ${imbalance.strong} is ${imbalance.surplus} points too strong. It leaves out units worth about that much, or else ${imbalance.weak} starts with ${imbalance.vp} VP.
        when: &uneven imbalance != blank and imbalance.vp > (if own_armies then 0 else 1)
      - beside:
          - {heading: Red scores, rows: red_scores, columns: &scores {For each: '${what}', VP: '${vp}', Scored: '${boxes(most)}'}}
          - {heading: Blue scores, rows: blue_scores, columns: *scores}
      - {turns: turns, when: count(red_army + blue_army) = 0}
  roster-red:
    replace: yes
    when: count(red_army) > 0
    sections:
      - text: *red_story
      - heading: Red army, ${red_total} points
        when: not own_armies
        rows: red_army + red_support
        columns:
          Unit: &unit "**${label}** ${if name = blank then type else if name = join(['Hardened', type], ' ') then name else join([name, type], ', ')}"
          Starts: ${(if number > count(red_army) then red_posts[1] else deal(number, red_posts)).name}${if arrives = blank then '' else ', turn '}${if arrives = blank then '' else arrives}
          <<: &figures {Move: '${move}', Range: '${range}', Shoot: '${shoot}', Fight: '${fight}', Hit on: '${hit_on}', Traits: '${traits}', Hits: '${boxes(hits, lost.hits)}'}
      - {note: &extras Units marked S are extras that the attacker is given to make up for the ground. The points include them., when: count(red_support) > 0}
      - {roster: red_army, when: own_armies}
      - heading: Where Red's units start
        when: own_armies and count(red_posts) > 1
        rows: unique(red_posts)
        columns:
          Place: ${name}
          Units: ${red_army[it].label for each (1 to count(red_army) where deal(it, red_posts).name = name)}
      - {turns: turns, when: not crowded}
      - {text: '**Turns:** ${boxes(turns)}', when: crowded}
  roster-blue:
    replace: yes
    when: count(blue_army) > 0
    sections:
      - text: *blue_story
      - heading: Blue army, ${blue_total} points
        when: not own_armies
        rows: blue_army + blue_support
        columns:
          Unit: *unit
          Starts: ${(if number > count(blue_army) then blue_posts[1] else deal(number, blue_posts)).name}${if arrives = blank then '' else ', turn '}${if arrives = blank then '' else arrives}
          <<: *figures
      - {note: *extras, when: count(blue_support) > 0}
      - {roster: blue_army, when: own_armies}
      - heading: Where Blue's units start
        when: own_armies and count(blue_posts) > 1
        rows: unique(blue_posts)
        columns:
          Place: ${name}
          Units: ${blue_army[it].label for each (1 to count(blue_army) where deal(it, blue_posts).name = name)}
      - {turns: turns, when: not crowded}
      - {text: '**Turns:** ${boxes(turns)}', when: crowded}
  solo:
    title: Running Blue
    when: play = solo
    sections:
      - heading: Blue's goal
        text: |
          Each Blue unit makes for **${if attacker = blue or landscape.even then attacker_goal else defender_goal}**, by the quickest route.

          - **Setting up.** Line Blue's units up ${stride} apart, or closer if they must, along the edge of their zone that is nearest to Red. Centre the line on their goal, in roster order from the west. Shift each up to ${reach} if that puts it in cover.
          - **In Blue's go,** roll and move for each unit, starting with the one nearest to its goal. Then shoot and fight in the same order. One that is already where it should be doesn't advance. A unit that can't both move and shoot always stands if it has a target.
          - **Targets.** A unit picks the nearest enemy that it can attack. If Blue must name one of its own units, it is the first on its roster. Blue uses its reroll on the first roll that has two misses or more.
          - **In doubt,** think of the two best moves for Blue, and toss a coin.
        tables: reaction
      - heading: Secret orders
        text: >
          Blue has three of these. Read one only when its turn starts. It holds until you read the next.
          On turn 1, read **${secret_orders[1]}**. On turn ${turns / 3 rounded up + 1}, read **${secret_orders[2]}**.
          On turn ${2 * turns / 3 rounded up + 1}, read **${secret_orders[3]}**.
        rows: order_book
        columns: {Number: '${number}', Order: '${it}'}
  record-red: {when: no}
  record-blue: {when: no}
  counters: {when: not own_armies}

counters:
  - {for_each: red_army + red_support, size: &base [1.4", 1"]}
  - {for_each: blue_army + blue_support, size: *base}
  - {for_each: landscape.objectives, label: '${number}', caption: '${name}', symbol: star}
  - {for_each: wagons, size: 25, label: '', caption: Wagon, symbol: lorry}

warnings:
  - when: *uneven
    text: >
      For this mission's odds, ${if imbalance.strong = red then 'Red' else 'Blue'} is ${imbalance.surplus} points too strong. The printed sheets tell it
      to leave out about that much, or else to give the other side ${imbalance.vp} VP.
  - when: points != blank and points < 200 and not own_armies
    text: Our own army lists need 200 points or more, so this game has 200.
