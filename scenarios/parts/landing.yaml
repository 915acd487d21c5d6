# Jervis Johnson's rules for an opposed landing, for Valour & Fortitude, in our words.
#
# To use them for another beach, import this file and add:
#   - sides, and a force called landing_force whose units have the tag infantry or leader
#     and a group, their brigade; a leader's size is 0;
#   - a force of defenders, placed in the zones dry_beach, dunes or far_slope.
# The boats, the loading plan, the map and the rules sheet then follow.
muster: 1

options:
  cutters: {about: Cutters that cover the landing, default: 2, min: 0, max: 6}
  fast_brigade: {about: 'The brigade whose boats add 3"', default: none}
  turns: {about: The length of the game, default: 8, min: 4, max: 16}
  table_width: {about: 'Along the shore, at full scale', default: 96", min: 72", max: 192"}
  table_depth: {about: 'From the open sea to the rear, at full scale', default: 60", min: 60", max: 96"}
  scale: {about: 'A factor for every distance; 0.5 fits a 72" by 48" table', default: 1, min: 0.25, max: 2}
  even_start: {about: 'Boats start evenly spread over the full width; say no for a free set-up', default: yes}
  counterattack: {about: Defenders may enter the landing strip to assault a landed unit, default: no}

tables:
  bombardment:
    title: Hits from the fleet
    by: Target
    rows:
      On the beach: 4+[^shore]
      On the dunes: 6+
      On the far slope: Can't be hit
    columns:
      Hits on: ${it}
  fort_fire:
    roll: D6
    rows:
      1-5: Unharmed
      6: Sunk
  craft_moves:
    title: Moves
    by: Craft
    rows:
      Boat: 3D6"
      Boat of the fast brigade: 3D6+3"
      Cutter: 3D6+3"[^cutter_move]
    columns:
      Distance: ${it}

units:
  boat:
    name: Landing boat
    symbol: rowing_boat
    hold: 1
  cutter:
    name: Cutter
    symbol: sailing_ship

map:
  width: table_width
  depth: table_depth
  scale: scale
  note: Anything will do to mark the forts.
  zones:
    sea: {title: Sea, edge: north, to: map.depth - 20", style: sea}
    beach: {title: Beach, edge: south, from: 10", to: 20", style: sand}
    dunes: {title: Dunes, edge: south, from: 4", to: 10", style: dunes}
    far_slope: {title: Far slope, edge: south, to: 4", style: sand}
    west_lane: {title: Fort's lane, edge: north, to: map.depth - 20", x: [0, 12"], style: hatched, show: no}
    east_lane: {title: Fort's lane, edge: north, to: map.depth - 20", x: [map.width - 12", map.width], style: hatched, show: no}
    west_fort: {title: Fort, edge: south, from: 14.5", to: 19.5", x: [0.5", 5.5"], style: fort, show: no}
    east_fort: {title: Fort, edge: south, from: 14.5", to: 19.5", x: [map.width - 5.5", map.width - 0.5"], style: fort, show: no}
    waterline: {edge: south, from: 20", style: none}
    landing_limit: {title: Landing strip, edge: south, from: 17", note: 3", show: no}
    defenders_limit: {title: Defenders' limit, edge: south, from: 14", note: 6", show: no}
    boat_line: {title: Boats, edge: south, from: 50", style: none}
    cutter_line: {title: Cutters, edge: south, from: 56", style: none}
    boat_water: {edge: south, from: 50", to: 55", style: none}
    cutter_water: {edge: south, from: 56", to: 60", style: none}
    dry_beach: {title: Beach, edge: south, from: 10", to: 14", style: none}

generate:
  boat_plan:
    show: no
    load: landing_force
    onto: craft
    match: group

forces:
  craft:
    title: Craft
    by_hand: Take a boat for each infantry unit, and the cutters. Spread them evenly along the table, the boats over 30" from the shore and the cutters over 36".
    units:
      - unit: boat
        for_each: landing_force where infantry in tags
        label: B
        each:
          group: it.group
          bonus: if group = fast_brigade then 3 else 0
        place:
          in: boat_water
          away: {from: waterline, by: 30"}
          size: [1", 3"]
          facing: south
          apart: 1"
          spread: even_start
          measure: {from_shore: waterline}
          style: ship
      - unit: cutter
        count: cutters
        label: C
        each: {bonus: 3}
        place:
          in: cutter_water
          away: {from: waterline, by: 36"}
          size: [1", 3"]
          facing: east
          apart: 1"
          spread: even_start
          measure: {from_shore: waterline}
          style: ship

questions:
  landing:
    title: When will a boat 31" out land?
    given: {moves: 2 to 4}
    ask:
      Boat: sum(moves times 3D6) >= 31
      Fast boat: sum(moves times (3D6 + 3)) >= 31
    note: The chance that it has touched the shore by then.
  forts:
    title: Afloat after a run down the lane
    given: {rounds: 1 to 3}
    ask: all(rounds times (fort_fire != sunk))

rules:
  - heading: Each turn
    text: |
      1. **Attackers.** The fleet bombards, on turns 1 and 2. Craft row in, units land, and those ashore act.
      2. **Defenders.** The forts fire on their lanes. Then the rest act.
  - heading: The bombardment
    text: >
      In the attackers' fire phases of **turns 1 and 2**, the fleet fires as ten artillery units of fire value 1,
      at any range and any targets, supporting each other as one brigade. Friends don't block its sight. A unit that is partly on the dunes counts as on them. Two of the ten are **heavy mortars**: as main attacker, a mortar
      may reroll one attack die.[^mortars]
    tables: bombardment
  - heading: The forts
    text: >
      In each defenders' fire phase, roll D6 for every boat or cutter with any part within **12"** of a short table edge, unless it is beached.[^fort_targets] A **6** sinks it.
      Its unit is lost, and its leaders go to the nearest friendly boat.[^swimming] Troops ashore may
      shoot at passengers, who can't reply; if they rout, the boat is as if sunk. A sunk unit counts as routed. Nothing else harms a craft. The forts block nothing, and can't be attacked.[^passengers]
  - heading: Boats and cutters
    text: >
      Moving is all that craft do, and no failure of command stops them. They row on in a turn when their brigade is
      inactive, and take no messenger test however far they are from its leader. Roll for each just before you move it, up to that far. On turn 1 they row straight for the shore, and after that they steer freely.[^spread]
      A boat holds one infantry unit, which counts as a march column, and any leaders.[^one_wave]
    tables: craft_moves
  - heading: Landing
    text: >
      A unit lands as soon as its boat touches the shore, with any leaders. Place each **wholly within 6"** of the
      boat and **wholly within 3"** of the waterline, in any formation, and remove the boat. The unit does nothing more that turn. If there is no room, it waits aboard.[^no_room]
  - heading: Disorganised
    text: >
      Every unit that lands, other than a detachment, is disorganised: **−1 to hit**, on top of other modifiers.
      This ends as its next action phase starts or, if it is in contact then, when the contact ends.[^disorganised]
  - heading: Cutters' support
    text: An attacking unit within **9"** of a cutter may reroll a failed valour or rally roll, once for each test. Cutters never fire or beach.[^cutters]
  - heading: Hidden units
    text: A defender on the far slope stays off the table until it leaves the slope, fires, or has an attacker on the dunes within **12"**. Its owner moves it on their map. It can't contest an objective until it is seen.[^hidden]
  - heading: Who goes where
    text: >
      The defenders set up first, and always keep **6"** from the waterline${if counterattack then ', except to assault a landed unit' else ', even if that stops an assault'}.[^keeping_back]
      All the attackers' infantry starts afloat${if even_start then ', evenly spread along the table' else ''}: boats more than **30"** from the shore, and cutters more than **36"**.

always:
  Each infantry unit has a boat: count(craft where unit = boat) = count(landing_force where infantry in tags)
  Everyone is aboard: all(carrier != blank for each boat_plan)
  Every craft is far enough out: all(from_shore > (if unit = boat then 30" else 36") for each craft)

rulings:
  keeping_back:
    question: Defenders stay 6" back and attackers land within 3", yet contact is foreseen.
    ruling: As designed, the defenders never enter the strip. The host may let them, to assault a landed unit.
  spread:
    question: On a wide table, the boats could simply avoid both lanes.
    ruling: They start evenly spread over the full width, and row straight in on turn 1, so the forts have one shot at the outer boats. The host may allow a free set-up.
  hidden:
    question: When is a unit behind the dunes seen?
    ruling: The design doesn't say, so the three ways are ours. Its owner marks its place on their own map.
  one_wave:
    question: What of empty boats, guns and a second wave?
    ruling: Remove empty boats. There is one wave, of infantry and leaders only.
  mortars:
    question: Are the mortars among the ten guns?
    ruling: Yes. Reroll one die, and only when a mortar leads the attack.
  shore:
    question: The guns hit defenders on the shore, where they may not go.
    ruling: The shore is the whole beach, which is deeper than 6". A unit that straddles the two is on the dunes.
  fort_targets:
    question: Which craft do the forts fire on?
    ruling: Each one with any part in a lane, every defenders' turn, unless it is beached.
  swimming:
    question: Where do a sunk boat's leaders go, on a tie or with no boat left?
    ruling: Their owner settles a tie. With none afloat they join the nearest unit ashore, or else are lost.
  passengers:
    question: May units shoot at boats?
    ruling: Yes, at the passengers, as a march column. Only the forts sink craft, and passengers can't fire.
  cutter_move:
    question: A cutter's move reads only +3. Do bonuses add up?
    ruling: It is 3D6+3. Cutters are in no brigade, so nothing gets +6. Any craft may move less than it rolls.
  no_room:
    question: What if there is no room to land?
    ruling: The unit stays aboard and tries next turn. It lands in any formation, and does nothing more that turn.
  disorganised:
    question: How long does disorganisation last?
    ruling: Fire comes before actions, so it spoils the unit's next volley too.
  cutters:
    question: Do cutters fire, carry troops or beach? Do two give two rerolls?
    ruling: No to all. A test gets one reroll, however many cutters are near.
