muster: 1
title: Aboukir Bay
subtitle: Egypt, 8 March 1801, for Valour & Fortitude
credit: Landing rules by Jervis Johnson, for Alan Perry's game at The Other Partizan, 2024
about: The British row ashore in Egypt under the guns of two forts. Each game rolls the boat plan, the French positions and the objectives.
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

lists:
  brigades:
    - {title: Moore's Reserve, commander: Moore}
    - {title: Ludlow's Guards, commander: Ludlow}
    - {title: Coote's brigade, commander: Coote}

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
    tracks: {losses: ___}
  detachment:
    name: Detachment
    symbol: skirmishers
    tags: [infantry]
    profile: *from_the_army_sheet
    tracks: {losses: ___}
    special: [never_disorganised]
  dragoons:
    name: Dragoons
    symbol: cavalry
    profile: *from_the_army_sheet
    tracks: {losses: ___}
  battery:
    name: Battery
    symbol: artillery
    profile: *from_the_army_sheet
    tracks: {losses: ___}

special_rules:
  never_disorganised: A detachment isn't disorganised when it lands.

tables:
  french_post:
    roll: D6
    rows:
      1-2: ${dry_beach}
      3-5: ${dunes}
      6: ${far_slope}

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
  defenders:
    title: Friant's force
    side: french
    for: french
    label: F
    by_hand: >
      Friant has four battalions and any extra ones, the 18e Dragons and two batteries. He stands in the dunes, near the middle. Roll D6 for each other unit: 1–2 the dry beach, 3–5 the dunes,
      6 the far slope. Roll again for a fourth unit in one place, a battery on the far slope, or a second one on the beach. Set each group in line, facing the sea, within 12" of him.
    units:
      - unit: leader
        name: Friant
        place:
          in: dunes
          away: [{from: beach, by: 3"}, {from: [west, east], by: map.width * 0.3}]
          size: [2", 2"]
          facing: north
          measure: {from_water: waterline}
      - {unit: battalion, name: 1st Battalion 61e}
      - {unit: battalion, name: 2nd Battalion 61e}
      - {unit: battalion, name: 1st Battalion 75e}
      - {unit: battalion, name: 2nd Battalion 75e}
      - {unit: battalion, count: extra_french}
      - {unit: dragoons, name: 18e Dragons}
      - {unit: battery, count: 2}
    each:
      # No line is longer than Friant can command, and no battery is out of sight.
      zone: >
        if unit = leader then dunes
        else if unit = battery then (french_post until it = dunes or (it = dry_beach and not any(unit = battery and zone = dry_beach for each earlier)))
        else (french_post until count(earlier where unit != leader and zone.y = y) < 3)
    place:
      in: zone
      size: [if unit = battery then 3" else 6", 2"]
      formation: line
      together: zone
      command: {of: leader, within: 12"}
      facing: north
      apart: 0.5"
      measure: {from_water: waterline}

generate:
  objectives:
    title: Objective
    repeat: 3
    label: O
    place: {in: dunes, size: 2", spread: yes, style: objective}
  boat_plan:
    for: british
    load: landing_force
    onto: craft
    match: group

briefing:
  situation: >
    Dawn in Aboukir Bay. Three British brigades are in the boats, with a long pull ahead of them. Some 2,000 of Friant's
    French wait among the dunes, and a fort covers each flank. **Both orders of battle are our reconstruction.**[^forces]
  setup: >
    Lay out the sea, the beach, the dunes and three objectives from the map.[^table] The French are the defenders; they
    set up first, and keep units on the far slope off the table until they are seen.[^french_setup] Then the British place their boats. The fast brigade is **${fast_brigade}**.
  bring: The *Valour & Fortitude* rules, army sheets and fate cards, a boat for each British unit, and ${cutters} cutters.

article:
  players: 2, and an umpire if you have one
  time: Allow 3 hours
  sections:
    - heading: Into Egypt
      text: |
        On 8 March 1801 a British army came ashore in Aboukir Bay, to take Egypt from the French. The first wave had to be rowed in, in daylight and
        in open boats, at a beach where General Friant was waiting with some 2,000 men and their guns.

        The game is about those minutes. The attackers can do nothing but row, the defenders must choose when to come down from the dunes, and each
        battalion that lands is at its weakest just as it is needed. The orders of battle are our reconstruction.
    - {heading: The bay, map: yes}
    - heading: The forces
      text: |
        **British.** Moore's Reserve has four battalions and two detachments, Ludlow two battalions of Guards, and Coote three battalions. Each has a boat, and ${cutters} cutters cover them.

        **French.** Friant has four battalions, the 18e Dragons and two batteries. Their line is rolled for each game, and some of it may be hidden behind the dunes.
    - heading: Advice
      text: |
        - **British:** steer out of the forts' lanes at once, since each turn in one risks a whole battalion. Hold the fast boats back so that a brigade lands together.
        - **Land the detachments first.** They alone are not disorganised.
        - **French:** the fleet hits the beach on 4+ and the dunes only on 6. Keep back for two turns, then close up before the British can form.
    - heading: An example of play
      text: |
        A boat starts 31" out, in the west lane. It rolls 11", but is still in the lane when the fort fires: a 4, and it is unharmed. It rolls 9" and clears
        the lane, and then 12", which brings it to the shore on turn 3.

        Its battalion is placed within 3" of the water, and is disorganised. It will fire at −1 until its next action phase starts.

victory:
  text: >
    The British go first. After ${turns} turns they **win** if they hold two of the three objectives, and **draw** with
    one. They hold it if they have a unit within 3" of it, and the French have none.[^victory]

short: [rules, roster-british, record-british, roster-french]

sheets:
  roster-british:
    replace: yes
    sections:
      - text: >
          **Get ashore, and take the dunes.** This order of battle is our reconstruction.[^forces] Each unit's boat and figures are on the landing record.
        rows: brigades
        columns:
          Brigade: "**${title}**"
          Units: ${if name = blank then type else name for each (landing_force where group = commander and unit != leader)}
      - heading: Where the boats start
        text: Keep this from the French until they have set up.
        map: yes
      - beside:
          - odds: landing
          - odds: forts
  roster-french:
    replace: yes
    sections:
      - text: >
          **Break the landing on the beach, and hold the dunes.** This order of battle is our reconstruction.[^forces] The 61e and 75e are
          demi-brigades. Every unit starts within 12" of Friant; its figures are on your record sheet.
        rows: defenders
        columns:
          Unit: "**${label}** ${if name = blank then type else name}"
          Zone: ${zone}
          From west: ${x}
          From south: ${y}
      - {heading: Where they stand, map: yes}
  record-british:
    title: Landing record
    replace: yes
    sections:
      - text: The order of battle is our reconstruction.[^forces] Write in each unit's figures from the army sheet.
        rows: boat_plan
        columns:
          Brigade: ${group}
          Unit: "**${label}** ${if name = blank then type else name}${if unit = detachment then ' (detachment)' else ''}"
          Boat: "**${carrier}**"
          Fire: ${if unit = leader then '–' else fire}
          Melee: ${if unit = leader then '–' else melee}
          Tenacity: ${if unit = leader then '–' else tenacity}
          Losses: ${boxes(losses, lost.losses)}
          Landed, turn: ___
          Disorganised: ${if unit = battalion then boxes(1) else '–'}
        note: A disorganised unit is at −1 to hit until its next action phase starts or, if it is in contact then, until that contact ends. A detachment is never disorganised.
      - {heading: Turns, turns: turns}
  record-boats:
    title: Boat and gunfire log
    for: british
    sections:
      - heading: Craft
        rows: craft
        columns:
          Craft: "**${label}** ${if unit = boat then group else name}"
          From west: ${x}
          From shore: ${from_shore}
          Adds: ${if bonus > 0 then bonus * 1" else '–'}
          Move 1: ___
          Move 2: ___
          Move 3: ___
          Move 4: ___
          Move 5: ___
          Left to go: ___
          In a lane: "[ ]"
          Sunk: "[ ]"
      - heading: The bombardment
        rows: 2
        columns:
          Turn: "**${number}**"
          Guns: ${boxes(8)}
          Mortars: ${boxes(2)}
          Targets and hits: ______
  record-french:
    replace: yes
    sections:
      - heading: Friant's force
        rows: defenders
        columns:
          Unit: "**${label}** ${if name = blank then type else name}"
          Fire: ${if unit = leader then '–' else fire}
          Melee: ${if unit = leader then '–' else melee}
          Tenacity: ${if unit = leader then '–' else tenacity}
          Losses: ${boxes(losses, lost.losses)}
        note: A unit on the far slope is seen once it leaves the slope, fires, or has a British unit on the dunes within 12".[^french_setup] The order of battle is our reconstruction.[^forces]
      - heading: Fort fire
        text: Roll D6 for each craft within 12" of a short edge. A 6 sinks it.
        rows: turns
        columns:
          Turn: "**${number}**"
          West lane, craft and dice: ______
          East lane, craft and dice: ______
          Sunk: ___
  record-umpire:
    title: Umpire's sheet
    for: umpire
    sections:
      - heading: Turns
        rows: turns
        columns:
          Turn: "**${number}**"
          British: "[ ] ${if number <= 2 then 'with the bombardment' else ''}"
          French: "[ ] with the forts"
          Fate cards and notes: ___
      - beside:
          - heading: Objectives
            rows: objectives
            columns:
              Site: "**${label}**"
              From west, south: ${x}, ${y}
              Held at the end by: "[ ] British [ ] French"
            note: "[ ] British win [ ] Draw [ ] French win"
          - heading: Hidden on the far slope
            rows: defenders where zone = far_slope
            columns:
              Unit: "**${label}** ${if name = blank then type else name}"
              From west, south: ${x}, ${y}
              Seen: "[ ]"
      - map: yes

counters:
  - {for_each: craft, caption: "${if unit = boat then group else name}", side: british, size: ['if unit = boat then 1.5" else 2"', 'if unit = boat then 3" else 5"']}
  - {for_each: landing_force, for: british, size: 20}
  - {for_each: defenders, back: French}
  - {for_each: objectives, caption: Objective, symbol: star-circle, for: british, size: 20}
  - {for_each: 8, label: "−1", caption: Disorganised, for: british, size: 20}

aids:
  - title: Landing
    length: 6"
    marks: {From the water: 3", From the boat: 6"}

always:
  The French keep 6" from the water: min(defenders.from_water) >= 6"
  Every French unit is within command: all(distance(it, defenders where unit = leader) <= 12" for each defenders)
  Both batteries can see the sea: not any(unit = battery and zone = far_slope for each defenders)

rulings:
  forces:
    question: The design gives no order of battle and no figures.
    ruling: >
      Ours is drawn from Cannon's record of the Royals, Beauchamp's memoirs and a period army list. The French battalions
      and guns, and just who was in the first boats, are unconfirmed. Figures are blanks, for the army sheets. The host can give them to Muster, by type or by name.
  table:
    question: No table is given, and the sea alone is over 36" deep.
    ruling: We use 40" of sea, 10" of beach, 6" of dunes and 4" behind them. For a smaller table, the host can halve every distance.
  french_setup:
    question: Where do the French start, and when is a hidden unit seen?
    ruling: >
      They start 6" or more from the water, and their own sheets have a rolled line. A unit on the far slope is seen once it leaves the slope,
      fires, or has a British unit on the dunes within 12".
  victory:
    question: There is no first player, length or victory.
    ruling: These, the three objectives in the dunes and what it takes to hold one are ours.
