muster: 1
title: Dunkirk
subtitle: Off the beaches, May 1940, for Cruel Seas
credit: A scenario published by Warlord Games, on John Lambshead's landing rules from Close Quarters
about: The Royal Navy and the Little Ships lift an army off the beaches. Both fleets are bought to a budget, and the land game's survivors are the cargo.
imports: parts/evacuation-ships.yaml
look:
  colour: '#3b4652'
  labels: {style_quay: Pier}

options:
  german_points: {about: The German budget; the British get half as much again. On auto it follows the troops to be lifted, default: auto, min: 55, max: 20000}
  infantry: {title: Men, about: 'Men who survived the land game, gun and lorry crews included', default: 0, min: 0, max: 3000}
  armoured_cars: {about: Armoured cars that survived, default: 0, min: 0, max: 30}
  light_tanks: {about: Light tanks that survived, default: 0, min: 0, max: 30}
  medium_tanks: {about: Medium tanks that survived, default: 0, min: 0, max: 30}
  heavy_tanks: {about: Heavy tanks that survived, default: 0, min: 0, max: 30}
  better_of_both: {about: Make the survivors up to the D6+1 roll if that is higher, default: no}
  little_ships_each:
    about: Whether there is exactly one Little Ship for each other ship, or at least one
    default: exactly
    choices: [exactly, at least]
  pier: {about: 'A pier, where tankers and merchantmen can load', default: yes}
  turns: {about: The length of the game, default: 18, min: 4, max: 30}
  table_width: {about: Along the shore, default: 180cm, min: 120cm, max: 360cm}
  table_depth: {about: From the shore out to sea, default: 120cm, min: 90cm, max: 180cm}

sides:
  british:
    name: Royal Navy
    aim: Lift the British, French and Belgian troops off the beaches, and carry them off the table.
  german:
    name: Kriegsmarine
    colour: red
    aim: Sink every vessel that you can.

tables:
  worth:
    title: Combat Points (CP)
    by: Troops
    rows:
      Infantry: {cp: 1, lot: 'About 30 men[^men]'}
      Armoured car: {cp: 1, lot: Each}
      Light tank: {cp: 1, lot: 'Each[^other_vehicles]'}
      Medium tank: {cp: 2, lot: Each}
      Heavy tank: {cp: 4, lot: 'Each[^heavy_tank]'}
    columns:
      A lot is: ${lot}
      CP: ${cp}
  holds:
    title: Holds
    by: Ship
    rows:
      Tanker or merchantman: ${units.tanker.capacity} CP
      MTB: ${units.mtb.capacity} CP, infantry only
      Armed Trawler: ${units.trawler.capacity} CP, infantry only[^holds]
      Little Ship: ${units.little_ship.capacity} CP, infantry only[^holds]
    columns:
      Holds: ${it}

lists:
  survivor_lines:
    - {troops: Men, rate: '1 CP for every 30, rounded up', option: infantry}
    - {troops: Armoured cars, rate: '${worth[armoured car].cp} CP each', option: armoured_cars}
    - {troops: Light tanks, rate: '${worth[light tank].cp} CP each', option: light_tanks}
    - {troops: Medium tanks, rate: '${worth[medium tank].cp} CP each', option: medium_tanks}
    - {troops: Heavy tanks, rate: '${worth[heavy tank].cp} CP each', option: heavy_tanks}

units:
  s_boat:
    name: S-boat
    symbol: torpedo_boat
    points: 70
    stand_in: yes
    tags: [german_ship]
    profile: &from_the_rulebook {turn: ___, size: ___, slow: ___, combat: ___, fast: ___, weapons: ___}
    tracks: {hull: ___, torpedoes: ___}
  r_boat:
    name: R-boat
    symbol: gunboat
    points: 55
    stand_in: yes
    tags: [german_ship]
    profile: *from_the_rulebook
    tracks: {hull: ___}
  patrol_trawler:
    name: Patrol trawler
    symbol: trawler
    points: 90
    stand_in: yes
    tags: [german_ship]
    profile: *from_the_rulebook
    tracks: {hull: ___}

forces:
  british_fleet:
    title: British fleet
    side: british
    for: british
    label: B
    by_hand: Buy MTBs, trawlers, tankers and merchantmen, and a Little Ship for each, within the British points. Leave out the tankers and merchantmen if there is no vehicle to lift.
    buy:
      budget: british_points
      from: british_ship
      weights: {mtb: 3, trawler: 2, merchantman: 2 * freight, tanker: freight}
      limits:
        - {of: little_ship, exactly: 1, per: other_ship, when: little_ships_each = 'exactly'}
        - {of: little_ship, min: 1, per: other_ship, when: little_ships_each = at least}
    each:
      cargo: {value: 0, show: no}
      # A Little Ship has a lot of its own. Any other ship calls at one beach, for what is left there.
      call:
        show: no
        value: if unit = little_ship then label else if deep_draught in tags or count(foot) = 0 then 'pier' else deal(number, reverse(foot)).beach
  german_fleet:
    title: German fleet
    side: german
    for: german
    label: G
    by_hand: Buy any of these, within the German points.
    buy:
      budget: german_points
      from: german_ship
      weights:
        s_boat: if german_points < 110 then 1000 else if german_points < 300 then 60 else 5 # a small flotilla is no threat without torpedoes
        r_boat: 2
        patrol_trawler: 1

map:
  width: table_width
  depth: table_depth
  zones:
    sea: {title: Sea, edge: south, from: 12cm, to: map.depth, style: sea}
    shore: {title: Shore, edge: south, to: 12cm, style: dunes}
    west_beach:
      title: Malo
      edge: south
      to: 12cm
      x: [(map.width * 0.14 rounded), (map.width * 0.36 rounded)]
      style: sand
      note: "${if 'Malo' in lots.beach then join([sum((lots where beach = 'Malo').size), 'CP'], ' ') else ''}"
    middle_beach:
      title: Bray
      edge: south
      to: 12cm
      x: [(map.width * 0.43 rounded), (map.width * 0.65 rounded)]
      style: sand
      note: "${if 'Bray' in lots.beach then join([sum((lots where beach = 'Bray').size), 'CP'], ' ') else ''}"
    east_beach:
      title: La Panne
      edge: south
      to: 12cm
      x: [(map.width * 0.72 rounded), (map.width * 0.94 rounded)]
      style: sand
      note: "${if 'La Panne' in lots.beach then join([sum((lots where beach = 'La Panne').size), 'CP'], ' ') else ''}"
    mole: {title: Pier, when: pier, edge: south, from: 6cm, to: 40cm, x: [pier_x, pier_x + 4cm], style: quay, by_hand: 'If there is one, it is 4 cm wide, at the outer end of its beach, and runs out to 40 cm from the south edge.'}
    british_edge: {title: British enter and leave, edge: north, style: edge, side: british}
    german_entry: {title: Germans enter, edge: german_edge, y: [45cm, map.depth - 5cm], style: entry, side: german, by_hand: 'Along the German edge, 45 cm or more from the south.'}

generate:
  picked_british: {show: no, by_hand: "", value: sum(points * hand_picked for each (units where british_ship in tags and hand_picked != blank))}
  picked_german: {show: no, by_hand: "", value: sum(points * hand_picked for each (units where german_ship in tags and hand_picked != blank))}
  # This buys the British about one ship and its Little Ship for each CP, so the two best scores are close.
  fair_points: {show: no, by_hand: "", value: liftable * sum(points + 13 for each (units where other_ship in tags)) / (1.5 * count(units where other_ship in tags)) rounded}
  # It goes to whole S-boats, or the Germans couldn't spend it. It grows to fit a fleet that the host has picked.
  german_points:
    by_hand: Take 3 S-boats for every 5 CP that can be lifted, to the nearest boat. The budget is their price, plus 5.
    value: >
      if options.german_points != blank then options.german_points
      else max(picked_german, picked_british / 1.5 rounded up, 5 + units.s_boat.points * max(1, fair_points / max(1, units.s_boat.points) rounded))
  # A big ship can't beach, so the usual game has one only if there is a vehicle for it to lift.
  freight: {show: no, by_hand: "", value: 'if options.german_points != blank or (pier and count(foot) < count(lots)) then 1 else 0'}
  british_points: {value: german_points * 1.5 rounded down, by_hand: Half as much again as the Germans have.}
  survivors:
    show: no
    value: >
      ((infantry / 30 rounded up) times 'Infantry') + (armoured_cars times 'Armoured car') +
      (light_tanks times 'Light tank') + (medium_tanks times 'Medium tank') + (heavy_tanks times 'Heavy tank')
  survivors_worth:
    show: no
    value: sum(worth[it].cp for each survivors)
  combat_points:
    by_hand: Add up the land game's survivors on the table below. With no land game, roll D6+1.
    value: if survivors_worth = 0 or better_of_both then max(survivors_worth, D6 + 1) else survivors_worth
  beaches:
    show: no
    by_hand: Deal the lots round the beaches, starting with the pier's.
    value: "[pier_beach] + shuffle(['Malo', 'Bray', 'La Panne'] - pier_beach)"
  german_edge: pick([east, west])
  pier_beach: {show: no, by_hand: 'Malo if the Germans come from the east, or else La Panne.', value: if german_edge = east then 'Malo' else 'La Panne'}
  pier_x: {show: no, by_hand: "", value: 'map.width * (if german_edge = east then 0.14 else 0.92) rounded'}
  lots:
    show: no
    by_hand: Each surviving vehicle is a lot, and waits at the pier's beach. Every other CP is a lot of infantry.
    for_each: ((combat_points - survivors_worth) times 'Infantry') + survivors
    label: L
    each:
      kind: it
      size: worth[it].cp
      beach: if it = 'Infantry' then deal(number, beaches) else pier_beach
  foot: {show: no, by_hand: "", value: lots where kind = 'Infantry'}
  little_ships_free: {show: no, by_hand: "", value: british_fleet where unit = little_ship and capacity > 0}
  big_ship: {show: no, by_hand: "", value: pier and any(deep_draught in tags for each british_fleet)}
  # With no vehicle to lift, a big ship takes the first lot, which is always at the pier.
  spared: {show: no, by_hand: "", value: if big_ship and count(foot) = count(lots) then 1 else 0}
  errands:
    show: no
    by_hand: Give each Little Ship one lot of infantry, and share the rest among the other ships. A tanker or merchantman takes what waits at the pier.
    for_each: lots
    label: L
    each:
      kind: it.kind
      size: it.size
      beach: it.beach
      name: if kind = 'Infantry' then beach else join([beach, kind], ', ')
      call: >
        if kind = 'Infantry' and number > spared and number - spared <= count(little_ships_free) then little_ships_free[number - spared].label
        else if kind != 'Infantry' or (big_ship and beach = pier_beach) then 'pier' else beach
  loading_plan:
    for: british
    show: no
    by_hand: Note which ship will fetch each lot.
    load: errands
    onto: british_fleet where pier or not (deep_draught in tags)
    match: call
  british_hulls: {value: count(british_fleet), by_hand: Count the British ships.}
  # Each way is a turn at Slow, one at Combat and the rest at Fast. It takes two more to load and back off.
  round_trip:
    show: no
    value: 2 * (2 + ((table_depth - 12cm - 8cm - 16cm) / 24cm rounded up)) + 2
  liftable:
    show: no
    by_hand: Add up the CP of the infantry and, if there is a pier, of any vehicle that fits a merchantman's hold.
    value: sum((lots where kind = 'Infantry' or (pier and size <= max(units.tanker.capacity, units.merchantman.capacity))).size)

questions:
  on_the_beaches:
    title: Combat Points, with these options
    ask: combat_points
  better_roll:
    title: The roll beats the survivors
    given: {survivors CP: 1 to 6}
    ask: D6 + 1 > survivors CP
  troops:
    title: Combat Points, when they are rolled
    ask: D6 + 1

briefing:
  situation: >
    The perimeter is giving way. **${combat_points} CP** of troops wait on the beaches, and everything that floats has come to fetch them.
  setup: >
    It is daylight, with a calm sea. Lay a table ${table_width} by ${table_depth}, with ${12cm} of shore along the south edge. Put a marker for each lot of troops on its
    beach, as on the map.[^beaches] ${if count(foot) = count(lots) then 'Each is 1 CP of infantry.' else join(['The vehicles wait at ', pier_beach, ', and the rest are infantry.'], '')}
    The British enter and leave by the north edge. The Germans enter from the **${german_edge}**, anywhere along the red bar on the map.[^table] Every ship
    comes on in turn 1 as it activates, at any speed.[^entry]
  bring: The *Cruel Seas* rules, dice and ship cards, the models on the two rosters, and markers for the troops.

article:
  players: 2
  time: Allow 3 hours
  sections:
    - heading: Nine days
      text: |
        Late in May 1940 the German advance pinned British, French and Belgian troops against the Channel at Dunkirk. Operation Dynamo was
        ordered on the 26th, and its first day brought out only some 7,000 men. By 4 June the count was 338,226.

        Many walked aboard destroyers from the harbour's mole. Others waded out from the open beaches, where no large ship could
        come, and were ferried by fishing boats, lifeboats and pleasure craft: the Little Ships. This game gives you one stretch of that shore, a
        scratch fleet, and German fast boats coming up the coast. It is the middle game of three. The survivors of *Dunkirk Perimeter*
        can be its cargo, and the ships that get away are the targets in *Naval Strike*.
    - {heading: The shore, map: yes}
    - heading: The fleets
      text: Both are bought afresh for each game, to a budget that grows with the troops to be lifted. The British have half as many points again, but must bring a Little Ship for every other hull, and each is a point for the Germans if it sinks.
      rows: units
      columns: {Vessel: '${type}', Side: "${if german_ship in tags then 'German' else 'British'}", Holds: "${if capacity > 0 then join([capacity, 'CP'], ' ') else '–'}"}
    - heading: Advice
      text: |
        - **British:** a Little Ship needs about ${round_trip} turns for the round trip, so send it straight in. Let the armed boats screen the German side.
        - **Use the pier** for the merchantmen. They can't beach, they serve only the beach that it stands on, and only they can lift a vehicle.
        - **Germans:** every hull scores the same, so the weakest are the best targets.
        - **Wait until it is loaded.** A ship sunk at sea takes its troops with it. One sunk at the shore does not.
    - heading: An example of play
      text: |
        *Bluebell*, a Little Ship, reaches Bray at Slow speed on turn 6, and stops. On turn 7 she takes one lot of infantry aboard.

        An S-boat sinks her before she can back off. The Germans score 1 VP, but she was still against the shore, so the men go back to
        the beach. A trawler lifts them four turns later and gets away to the north, for 2 VP.

rules:
  - heading: Each turn
    text: |
      1. Ships **activate** one at a time, as the rulebook's draw decides.
      2. Each **moves** or takes one step of landing, and may **fire** in either case.
      3. **Score** for any British vessel that sinks, and for troops that leave by the north edge.
  - heading: Landing and loading
    text: |
      Little Ships, MTBs and trawlers may load at a named beach${if pier then ' or the pier' else ''}, with no risk of grounding. It takes three turns.[^loading]

      1. **Arrive.** Move at Slow speed, and stop on touching the beach.
      2. **Load.** When it activates, as many troops of that beach board as you wish and it can hold. It stays put. A ship may skip this step, or load again later if it has room.
      3. **Leave.** It may back off (rulebook, page 24) and face any way. Next turn it starts from a stop.

      Troops ashore never move, fire or get shot at. There are no shallows, so a beached ship can be torpedoed.
  - heading: The pier
    when: pier
    text: Tankers and merchantmen can't beach. They take the same three steps at the pier. The pier loads only the troops at **${pier_beach}**. It blocks ships and torpedoes, but not gunfire.[^pier]
  - heading: No pier
    when: not pier
    text: Tankers and merchantmen can't beach, so no vehicle can leave.[^pier]
  - heading: Holds
    text: A lot is never split, and never changes ship at sea.
    tables: holds
  - heading: Sinking
    text: >
      A ship that sinks at sea takes its cargo down with it. If it sinks against the shore or the pier, before it backs off, the cargo gets back
      to that beach.[^sunk_ashore]
  - heading: Leaving the table
    text: >
      A ship that leaves stays off. An **empty** British ship may not leave while troops wait on a beach.[^empty] The British leave only by the north edge, and the Germans by any. A ship that may not leave stops at the edge, and may turn on the spot when it next activates.
  - heading: The Little Ship
    text: >
      Turn **${units.little_ship.turn}**, size **${units.little_ship.size}**, hull **${units.little_ship.hull}**, one MG that fires all round.
      Slow ${units.little_ship.slow}, Combat ${units.little_ship.combat}, Fast ${units.little_ship.fast}.[^speeds] It needs about **${round_trip} turns** to fetch troops and get home.
  - heading: Troops on the beach
    text: >
      Troops are counted in Combat Points (CP).[^points] ${if survivors_worth = 0 then 'This game’s were rolled on D6+1, and need no more dice.' else 'This game’s are the survivors of a land battle.'}[^wipe_out]
  - {when: survivors_worth > 0, tables: worth}
  - heading: The fleets
    text: >
      The Germans have **${german_points} pts**.[^german_list] The British have half as much again, **${british_points} pts**,[^budget]
      for MTBs, trawlers, tankers and merchantmen,[^prices] and one Little Ship for each of those.[^little_ships] Both fleets are ready bought. Copy their blank figures from your ship cards, taking the earliest class of each type. All crews are Regular.

victory:
  text: >
    Play ${turns} turns, even if every German is sunk. Stop sooner only when no troops are left ashore or aboard, or no British ship is on the table. Cargo that is still on the table scores nothing. The higher score wins, and level is a draw.[^end]
    The British can score ${2 * liftable} VP at most.[^caps]
  scores:
    - {side: british, each: CP carried off the table, points: 2}
    - {side: german, each: British vessel sunk, points: 1}

takes:
  from: Dunkirk Perimeter
  options: [infantry, armoured_cars, light_tanks, medium_tanks, heavy_tanks]

hands_on:
  to: Naval Strike
  text: Tick each ship that got away. Note the hull that it has lost and the CP on board.
  forces: {convoy: british_fleet}
  fields: [cargo]

sheets:
  worksheet:
    replace: yes
    sections:
      - heading: From Dunkirk Perimeter
        text: Count the British survivors of the *Bolt Action* game. Crews of guns and lorries count as men.
        rows: survivor_lines
        columns:
          Troops: "**${troops}**"
          Survivors: ___
          Worth: ${rate}
          CP: ___
          In this game: ${options[option]}
      - text: "**Total** ___ CP. With no survivors, roll D6+1 instead: ___ CP."
      - beside:
          - heading: What to do next
            text: |
              Give each count to the host, who prints this game again with them. The lots, the budgets and the fleets are then made afresh.
          - {when: better_of_both, odds: better_roll}
  roster-british:
    - note: >
        Under Cargo are the lot that each ship might fetch and its beach. The other ships are escorts. You need not keep to that plan. Tick a box for each CP that is aboard. You have ${british_hulls} ships, so that is the most that the Germans can score.
        ${if turns < round_trip then 'This game is too short for a Little Ship to get home, so give its troops to a faster ship.' else ''}
    - heading: With no ship in the plan
      rows: loading_plan where carrier = blank
      columns: {Lot: "**${label}** ${kind}", CP: "${size}", Beach: "${beach}", Why: "${left_behind}"}

counters:
  - {for_each: british_fleet, caption: "${type}", figures: "${capacity} CP", size: [30mm, if unit = little_ship then 55mm else 65mm]}
  - {for_each: german_fleet, size: [30mm, 60mm]}
  - {for_each: lots, caption: "${kind}", figures: "${size} CP", side: british, size: 20}

aids:
  - {title: Little Ship, length: 16cm, marks: {Slow: 8cm, Combat: 16cm}}

warnings:
  - when: survivors_worth = 1 and not better_of_both
    text: These survivors are worth 1 CP, while having none would give 2 to 7. To take the better of the two, use --set better_of_both=yes.
  - when: turns < round_trip
    text: A Little Ship needs about ${round_trip} turns to fetch troops and get home, and this game has ${turns}. Use --set turns=${round_trip + 4}, or a smaller table_depth.
  - when: british_hulls >= 3 * liftable and british_hulls - 2 * liftable >= 4
    text: The scoring is lopsided. The British can score ${2 * liftable} VP at most, and have far more ships than that to lose. Leave german_points on auto, or put more troops on the beaches, as with --set infantry=${30 * (british_points / 60 rounded)}.
  - when: 4 * min(liftable, sum(british_fleet.capacity)) >= 3 * british_hulls and 2 * min(liftable, sum(british_fleet.capacity)) - british_hulls >= 6
    text: The scoring is lopsided. The British can score far more for troops than the Germans can for sinking every ship. Leave german_points on auto, or agree that each ship sunk is worth 2 VP.

always:
  The lots add up to the Combat Points: sum(lots.size) = combat_points
  Each other ship has its Little Ship: count(british_fleet where unit = little_ship) >= count(british_fleet where other_ship in tags)
  Both fleets are within their budgets: sum(british_fleet.points) <= british_points and sum(german_fleet.points) <= german_points
  The usual game leaves a Little Ship time to get home: turns != 18 or turns >= round_trip
  Every lot has a ship or a reason: all(carrier != blank or left_behind != blank for each loading_plan)

rulings:
  beaches:
    question: What are the rolled CP, and where do they wait?
    ruling: They are all infantry. Infantry is dealt across three beaches, and vehicles wait at the one with the pier.
  table:
    question: No table, set-up or exit is given.
    ruling: The shore is a long edge, with the British way in and out opposite. The Germans come from a short edge.
  entry:
    question: In what order do ships come on, and how fast?
    ruling: All in turn 1, each when the rulebook's draw lets it activate, anywhere on its side's edge and at any speed.
  german_list:
    question: There is no German list.
    ruling: We offer the S-boat, the R-boat and a patrol trawler, at stand-in prices. There are no aircraft.
  budget:
    question: No budget is given, only the ratio.
    ruling: Unless the host sets one, the Germans can afford 3 S-boats for every 5 CP, which keeps the two best scores close. The British budget is rounded down. It follows from the German limit, not from what the Germans spent.
  prices:
    question: The other ships' prices and profiles are in the rulebook.
    ruling: Our prices are stand-ins, and the profiles are blanks. The host can give Muster the real ones.
  little_ships:
    question: Is it exactly one Little Ship each, and are they free?
    ruling: Exactly one, unless the host allows more. They are paid for from the budget.
  speeds:
    question: The speeds have no unit, and the turn code R isn't explained.
    ruling: A speed of 10 is 10cm. We print R as it is given.
  points:
    question: There are three kinds of points, and a speed called Combat.
    ruling: CP are troops, pts buy ships and VP win the game. Never add them together.
  wipe_out:
    question: A wipe-out gives 2 to 7 CP, but 25 survivors give only 1.
    ruling: That stands. The host may instead take the higher of the survivors and the roll.
  men:
    question: What of men left over from the thirties?
    ruling: Pool all the men and round up, so 30 are 1 CP and 31 are 2.
  other_vehicles:
    question: Light tanks, guns and lorries have no value.
    ruling: A light tank is 1 CP. Guns and lorries are abandoned, and their crews join the infantry.
  heavy_tank:
    question: A heavy tank is 4 CP, and the biggest hold takes 3.
    ruling: Lots are never split, so it is abandoned, and left out of the best possible score.
  holds:
    question: The Little Ship and the Armed Trawler are given no capacity.
    ruling: Ours are in the table, and the host may change them.
  loading:
    question: How fast is loading? Are there second trips, or transfers?
    ruling: A whole hold fills in one activation. A ship that leaves the table stays off, and nothing changes ship at sea.
  pier:
    question: Tankers and merchantmen are too big to beach.
    ruling: We add one pier, on the beach that is furthest from the Germans. It serves that beach alone, so the others need the small craft.
  empty:
    question: An empty ship can only cost the British a point, so why should it stay?
    ruling: It came to fetch troops, so it stays while any are waiting.
  sunk_ashore:
    question: What follows from sinking against the shore?
    ruling: The Germans score, and the cargo goes back to that beach. Once a ship has backed off, its cargo drowns and earns nothing more.
  end:
    question: There is no end, and no winner.
    ruling: The limit of ${turns} turns leaves a Little Ship a few turns in hand.
  caps:
    question: The British score is capped by the CP, but the German one grows with the fleet.
    ruling: That stands. The rules have the British best, and the British roster has the German best, which would give away the size of the fleet.
