muster: 1
title: Aboukir Bay
subtitle: Egypt, 8 March 1801, for Valour & Fortitude
credit: Landing rules by Jervis Johnson
about: The British row ashore in Egypt under the guns of two forts. Each game rolls the boat plan, the French line and the objectives.
imports: parts/landing.yaml
look:
  theme: period
  colour: '#5c4322'

options:
  fast_brigade:
    about: The brigade whose boats add 3"
    default: Coote
    choices: [Coote, Moore, Ludlow, none]
  extra_british: {about: Further battalions in Coote's brigade, default: 0, min: 0, max: 6}
  extra_french: {about: Further French battalions, default: 0, min: 0, max: 4}

sides:
  british:
    name: British
    colour: red
    aim: Get ashore, and take the dunes.
  french:
    name: French
    colour: blue
    aim: Break the landing on the beach, and hold the dunes.

names:
  cutter_names: [Cruelle, Entreprenante]

# The figures for every unit are on the army sheets of the rulebook.
units:
  cutter: {name: Cutter, symbol: sailing_ship, names: cutter_names}
  leader: {name: Leader, symbol: leader, tags: [leader]}
  battalion:
    name: Battalion
    symbol: infantry
    tags: [infantry]
    profile: &from_the_army_sheet {fire: ___, melee: ___, tenacity: ___}
    tracks: {losses: 6}
  detachment:
    name: Detachment
    symbol: skirmishers
    tags: [infantry]
    profile: *from_the_army_sheet
    tracks: {losses: 6}
  dragoons:
    name: Dragoons
    symbol: cavalry
    profile: *from_the_army_sheet
    tracks: {losses: 6}
  battery:
    name: Battery
    symbol: artillery
    profile: *from_the_army_sheet
    tracks: {losses: 6}

forces:
  # The defenders set up first, so they mustn't see where the boats will be.
  craft (changed): {for: british}
  landing_force:
    title: The first wave
    side: british
    label: U
    units:
      - {unit: leader, name: Moore, group: Moore, label: L}
      - {unit: battalion, name: 23rd Foot, group: Moore}
      - {unit: battalion, name: 28th Foot, group: Moore}
      - {unit: battalion, name: 42nd Foot, group: Moore}
      - {unit: battalion, name: 58th Foot, group: Moore}
      - {unit: detachment, name: 40th Foot flankers, group: Moore}
      - {unit: detachment, name: Corsican Rangers, group: Moore}
      - {unit: leader, name: Ludlow, group: Ludlow, label: L}
      - {unit: battalion, name: Coldstream Guards, group: Ludlow}
      - {unit: battalion, name: 3rd Guards, group: Ludlow}
      - {unit: leader, name: Coote, group: Coote, label: L}
      - {unit: battalion, name: 2nd Battalion Royals, group: Coote}
      - {unit: battalion, name: 1st Battalion 54th, group: Coote}
      - {unit: battalion, name: 2nd Battalion 54th, group: Coote}
      - {unit: battalion, count: extra_british, group: Coote}
    each:
      size: {value: if unit = leader then 0 else 1, show: no} # a leader takes up no room in a boat
      disorganised: boxes(if unit = battalion then 1 else 0)
  defenders:
    title: Friant's force
    side: french
    for: french
    label: F
    by_hand: >
      Put a battalion on the front of the dunes before each objective, and the fourth beside one of them. Put a battery in each gap, and each demi-brigade's leader behind his two battalions.
      Friant stands behind the centre, and the dragoons and any extra battalions on the far slope, within 12" of a leader.
    units:
      - {unit: leader, name: Friant, label: FL}
      - {unit: leader, name: Chef of the 61e, group: 61e demi-brigade, label: FL}
      - {unit: battalion, name: 1st Battalion 61e, group: 61e demi-brigade}
      - {unit: battalion, name: 2nd Battalion 61e, group: 61e demi-brigade}
      - {unit: leader, name: Chef of the 75e, group: 75e demi-brigade, label: FL}
      - {unit: battalion, name: 1st Battalion 75e, group: 75e demi-brigade}
      - {unit: battalion, name: 2nd Battalion 75e, group: 75e demi-brigade}
      - {unit: battery, count: 2}
      - {unit: dragoons, name: 18e Dragons}
      - {unit: battalion, count: extra_french}
    each:
      # Each kind of unit fills its own posts in order, so a host's own list is drawn up too. The rest are the reserve.
      post:
        show: no
        value: >
          if unit = battalion and count(earlier where unit = battalion) < 4 then posts[count(earlier where unit = battalion) + 1]
          else if unit = battery and count(earlier where unit = battery) < 2 then gaps[count(earlier where unit = battery) + 1]
          else if unit = leader and count(earlier where unit = leader) < 3 then commands[count(earlier where unit = leader) + 1]
          else blank
    place:
      at: if post = blank then blank else [post, if unit = leader then 4.6" else 9"]
      in: if post != blank then dunes else far_slope
      near: {to: 'objectives[2]', within: 'if post = blank and count(earlier where post = blank) < 5 then 9" else table_width'}
      size: [if unit = leader then 1" else if unit = battery then 3" else 6", 1"]
      facing: north
      apart: 0.25"

generate:
  # The French line is built round the objectives, one of which has two battalions.
  centre: {show: no, value: 'map.x + (D6 - D6) * (if map.width < 96" then 0" else 1.5")', by_hand: 'Mark a point in the dunes: from the middle, go 1.5" east for each pip on one D6, and 1.5" west for each on another.'}
  sites:
    show: no
    by_hand: One objective is at that point, and the others are 2D4+17" to its west and to its east.
    value: '[centre - (2D4 + 17)", centre, centre + (2D4 + 17)"]'
  posts:
    show: no
    by_hand: A battalion stands before each objective. Roll D3 for the one that has two, 4" to each side of it.
    value: >
      pick([[sites[1] - 4", sites[1] + 4", centre, sites[3]], [sites[1], centre - 4", centre + 4", sites[3]], [sites[1], centre, sites[3] - 4", sites[3] + 4"]])
  gaps: {show: no, by_hand: "", value: '[(sites[1] + centre) * 0.5, (centre + sites[3]) * 0.5]'}
  commands: {show: no, by_hand: "", value: '[centre + 3.5", (posts[1] + posts[2]) * 0.5, (posts[3] + posts[4]) * 0.5]'}
  objectives:
    title: Objective
    repeat: 3
    label: O
    by_hand: Put one at each of the three sites, in the middle of the dunes.
    place: {at: ['sites[number]', 6.5"], size: 2", style: objective}
  boat_plan:
    for: british
    show: no
    by_hand: Put each infantry unit in a boat of its own brigade, and each leader with one of his units.
    load: landing_force
    onto: craft
    match: group

briefing:
  situation: >
    Dawn in Aboukir Bay. Three British brigades are in the boats, and Friant's French wait among the dunes. Both orders of battle are our reconstruction.[^forces]
  setup: >
    On a table ${table_width} by ${table_depth}, lay from the south edge 4" of far slope, 6" of dunes, 10" of beach and the sea.[^table] The dunes are a hill, and the rest is open.
    The objectives are in the middle of the dunes, ${objectives.x} from the west. The French defend, and their map's line is a suggestion. The British keep their map's spacing, but may swap loads. Only boats on its hatching start within the forts' range.
    The fast brigade is **${fast_brigade}**. Moore and Friant are each both army and brigade leader, and Friant's brigade is the guns and dragoons.
  bring: Boats, and the *Valour & Fortitude* rules, fate cards and army sheets. Use the Napoleonic profiles of line infantry, light infantry (for detachments), dragoons and foot artillery.

article:
  players: 2, and an umpire if you have one
  time: Allow 3 hours
  sections:
    - heading: Into Egypt
      text: |
        On 8 March 1801 a British army came ashore in Aboukir Bay, to take Egypt from the French. The first wave had to be rowed in, in daylight and
        in open boats, at a beach where General Friant was waiting with some 2,000 men and their guns.

        The game is about those minutes. The attackers can do nothing but row, the defenders must choose when to come down from the dunes, and each
        battalion that lands is at its weakest just as it is needed. The orders of battle are our reconstruction. Jervis Johnson wrote the landing rules for Alan Perry's
        game at The Other Partizan in 2024.
    - {heading: The bay, map: yes}
    - heading: The forces
      text: |
        **British.** Moore's Reserve has four battalions and two detachments, Ludlow two battalions of Guards, and Coote three battalions. Each has a boat, and ${cutters} cutters cover them.

        **French.** Friant has two demi-brigades of two battalions each, and two batteries. They line the dunes in front of the objectives, with the 18e Dragons hidden behind.
    - heading: Advice
      text: |
        - **British:** steer out of the forts' lanes as soon as you may, since each turn in one risks a whole battalion. Hold the fast boats back so that a brigade lands together.
        - **Land the detachments first.** They alone are not disorganised.
        - **French:** the fleet hits the beach on 4+ and the dunes only on 6. Keep back for two turns, then close up before the British can form.
    - heading: An example of play
      text: |
        A boat starts 31" out, in the west lane. It rolls 11" and rows straight in, so it is still in the lane when the fort fires: a 4, and it is unharmed. It rolls 9" and clears
        the lane, and then 12", which brings it to the shore on turn 3.

        Its battalion is placed wholly within 6" of the boat and wholly within 3" of the water, and is disorganised. It will fire at −1 until its next action phase starts.

victory:
  text: >
    After ${turns} turns the British **win** if they hold two of the three objectives, and **draw** with one. Otherwise the French win.
    The British hold an objective if they have a unit within 3" of it, and the French have none. Leaders don't count.[^victory]

sheets:
  roster-british:
    - rows: craft where unit = cutter
      columns: {Cutter: "**${label}** ${name}", Sunk: "[ ]"}

counters:
  - {for_each: landing_force where infantry in tags, label: "B${number}", caption: "${group}", symbol: rowing_boat, size: [1", 3"]}
  - {for_each: cutters, label: "C${number}", caption: "", symbol: sailing_ship, side: british, size: [1", 3"]}
  - {for_each: landing_force where unit != leader, size: ['if unit = battalion then 6" else 3"', 1"]}
  - {for_each: landing_force where unit = leader, size: [1", 1"]}
  - {for_each: objectives, caption: Objective, symbol: star-circle, size: 25}
  - {for_each: landing_force where unit = battalion, label: "−1", caption: Disorganised, symbol: alert, size: 20}
  - {for_each: defenders where unit != leader, size: ['if unit = battery then 3" else 6"', 1"]}
  - {for_each: defenders where unit = leader, size: [1", 1"]}

always:
  The French keep 6" from the water: distance(defenders, waterline) >= 6"
  Every French unit is within command: any(hand_picked != blank for each units) or all(distance(it, defenders where unit = leader) <= 12" for each defenders)
  Each objective has a battalion near it: any(hand_picked != blank for each units) or all(distance(it, defenders where unit = battalion) <= 6" for each objectives)

rulings:
  forces:
    question: The design gives no order of battle and no figures.
    ruling: >
      Ours is drawn from Cannon's record of the Royals, Beauchamp's memoirs and a period army list. The French battalions,
      leaders and guns, and just who was in the first boats, are unconfirmed. Figures are blanks, for the army sheets. The host can give them to Muster, by type or by name.
  table:
    question: No table is given, and the sea alone is over 36" deep.
    ruling: We use 40" of sea, 10" of beach, 6" of dunes and 4" behind them. For a smaller table, the host can halve every distance.
  victory:
    question: There is no first player, length or victory.
    ruling: These, the three objectives in the dunes and what it takes to hold one are ours.
