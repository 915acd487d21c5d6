muster: 1
title: Operation Hancock
subtitle: Port Dimette, Normandy, 1942
credit: Designed by Allan Tidmarsh, after the kayak raid on Bordeaux
about: Commandos paddle into a guarded harbour by night to mine the shipping. A whole game on one page, solo or for two.
look:
  theme: manual
  colour: '#2f3f46'

options:
  kayaks: {about: Two-man kayaks in the raid, default: 4, min: 1, max: 8}
  mines: {about: Limpet mines in each kayak, default: 8, min: 1, max: 12}
  ships: {about: Freighters in the harbour, default: 4, min: 1, max: 6}
  turns: {about: Turns until dawn, default: 40, min: 10, max: 60}
  play:
    about: Whether a second player has the garrison
    default: opposed
    choices: [opposed, solo]
  table_width: {about: From the harbour mouth to the warehouses, default: 72", min: 60", max: 120"}
  table_depth: {about: From quay to quay, default: 48", min: 42", max: 72"}

sides:
  commandos:
    name: Commandos
    colour: green
    aim: Mine the jetty and every large ship, twice each if you can, then bring the kayaks out.
  garrison:
    name: Harbour garrison
    colour: red
    aim: Find the raiders and stop them.

tables:
  moves:
    by: Moving
    title: Moves
    rows:
      Kayak: 4", or 2" with one man left
      On foot: 6"
      Lorry: 9"[^spares]
      Patrol boat: Up to 8"
    columns:
      Distance: ${it}
  wander:
    title: Wandering
    roll: D6
    chances: no
    rows:
      1: Stop
      2-3: Ahead
      4: Bear left
      5: Bear right
      6: Astern
  weapons:
    title: Weapons
    by: Weapon
    rows:
      Pistol: {range: 6", dice: 1}
      Rifle: {range: 24", dice: 1}
      SMG: {range: 24", dice: 2}
      LMG: {range: 24", dice: 4}
      Grenade: {range: '6"[^commando_fire]', dice: 2}
  save:
    title: Save, for each hit
    roll: D6
    chances: no
    rows:
      1-3: Killed
      4-6: Unhurt
  ramming:
    title: Run down
    roll: D6
    chances: no
    rows:
      1-4: Kayak and crew lost
      5-6: Carries on next turn
  fixing:
    title: Fixing a mine
    roll: D6
    rows:
      1: Mine lost
      2: Try again next turn
      3-6: Fixed
  blast:
    title: Each fixed mine
    roll: D6
    rows:
      1: 0
      2: 2
      3: 3
      4: 4
      5: 5
      6: 6
  damage:
    title: Damage to a target
    by: Total
    rows:
      0: {state: Unharmed, fate: unharmed, next: 'No roll[^duds]'}
      2-6: {state: Minor, fate: '${minor}', next: '1 sinks in time; 2–6 quick repair'}
      7-9: {state: Listing, fate: '${listing}', next: '1–3 sinks; 4–6 major repair'}
      10+: {state: Sunk, fate: sunk, next: 'Sinks at once'}
    columns:
      State: ${state}
      Then D6: ${next}
  garrison_conduct:
    title: Use the first line that fits
    by: Who
    rows:
      A sentry who spotted a kayak last turn: Stays put, and turns to face it.
      A sentry near an alarm: Within 12" of one, he turns to face it. A patrolman first walks 6" along the quay towards it.
      Any other watchman: 'Roll D6. On a 1 he turns 90° left, and on a 6 right, unless most of his arc would then be over land.'
      Any other patrolman: 'Roll D6. On 1–2 he walks 6" to his left along the quay, and on 3–4 to his right. He stops at its end, and faces the water.'
      A boat that spotted a kayak last turn: If it is released, it goes 8" straight at the nearest one, to run it down.
      Any other boat: Keeps to the rules sheet. It makes for the newest alarm, or else wanders.
    columns:
      Does this when the garrison moves: ${it}
  mooring:
    title: Freighters moored in mid-harbour
    roll: D6
    rows: {1-3: 0, 4-5: 1, 6: 2}
  minor:
    roll: D6
    rows: {1: sunk, 2-6: quick repair}
  listing:
    roll: D6
    rows: {1-3: sunk, 4-6: major repair}

names:
  kayak_names: [Barbel, Bream, Chub, Dace, Gudgeon, Loach, Minnow, Perch, Pike, Roach, Rudd, Tench]
  freighter_names: [Adler, Bussard, Drossel, Elster, Falke, Kranich, Lerche, Reiher, Sperber, Taube]

units:
  kayak:
    name: Kayak
    symbol: kayak
    profile: {move: '4", or 2" with one man'}
    equipment: [A pistol each]
    tracks: {crew: 2, mines: mines, grenades: 2}
  freighter:
    name: Freighter
    symbol: freighter
    names: freighter_names
  big_freighter:
    name: Large freighter
    symbol: freighter
    names: freighter_names
  jetty:
    name: Oil terminal jetty
  watchman:
    name: Watchman
    symbol: officer
    profile: {move: Stays at his post, sight: 6"}
    equipment: [Pistol, lamp, Very pistol]
  patrolman:
    name: Patrolman
    symbol: rifleman
    profile: {move: 6", sight: 6"}
    equipment: [Rifle]
  launch:
    name: Harbour patrol launch
    symbol: launch
    profile: {move: 8", sight: 12" fore and aft}
    equipment: [Two forward LMGs, two searchlights, officer with pistol, three sailors with rifles]
    tracks: {officer: 1, sailors: 3, LMGs: 2}
  tug:
    name: Tug
    symbol: tug
    profile: {move: 8", sight: 6"}
    equipment: [Officer with pistol, three sailors with rifles]
    tracks: {officer: 1, sailors: 3}

map:
  width: table_width
  depth: table_depth
  zones:
    harbour: {title: Harbour, edge: west, to: map.width, style: water}
    north_quay: {title: North quay, edge: north, to: 4", x: [16", map.width], style: quay}
    south_quay: {title: South quay, edge: south, to: 4", x: [16", map.width], style: quay}
    east_quay: {title: East quay, edge: east, to: 7", y: [4", map.depth - 4"], style: quay}
    warehouses: {title: Warehouses, edge: east, to: 4", y: [map.y - 10", map.y + 10"], style: building}
    way_out: {title: Way in and out, edge: west, style: edge, side: commandos}
    north_berths: {edge: north, from: 5.5", x: [22", map.width - 12"], style: none}
    south_berths: {edge: south, from: 5.5", x: [32", map.width - 12"], style: none}
    moorings: {x: [26", map.width - 16"], y: [map.y - 7", map.y + 7"], style: none}
    open_water:
      corners: [[0, 0], [16", 0], [16", 4"], [map.width - 7", 4"], [map.width - 7", map.depth - 4"], [16", map.depth - 4"], [16", map.depth], [0, map.depth]]
      style: none
  note: The harbour is our own invention.[^harbour] The kayaks start at K, and leave anywhere on the west edge. With no model for a ship, put its bow and stern counters its length apart. A counter faces the way that its top points.

forces:
  kayaks:
    title: Kayaks
    side: commandos
    for: commandos
    label: K
    names: kayak_names
    units:
      - {unit: kayak, count: kayaks}
  targets:
    title: Targets
    units:
      - unit: freighter
        count: ships - 1
        label: FR
        place:
          in: if number <= moored then moorings else [north_berths, south_berths]
          size: [2.5", 9"]
          facing: west
          apart: 2"
          style: ship
      - unit: big_freighter
        count: 1
        label: FR
        place: {at: [map.width - 9", map.y], size: [3.5", 14"], facing: north, style: ship}
      - unit: jetty
        label: OTJ
        place: {at: [22", 9"], size: [2.5", 10"], facing: north, style: building}
  boats:
    title: Patrol boats
    side: garrison
    units:
      - unit: launch
        label: HPL
        place: {at: [map.width - 8.5", map.depth - 10"], size: [1.5", 5"], facing: south, style: ship}
      - unit: tug
        label: TUG
        place: {at: [map.width - 8.5", 10"], size: [1.5", 4"], facing: north, style: ship}
  sentries:
    title: Sentries
    side: garrison
    for: garrison
    by_hand: Put a watchman on each target, facing open water. Put four patrolmen on the quays, at least one on each, 6" apart and over 12" from K. They face the water, clear of the warehouses and of any hull.
    units:
      - unit: watchman
        for_each: targets
        label: W
        each: {post: it.label}
        place:
          in: it
          arc: {angle: 90, range: 6", over: open_water, share: 75%}
      - unit: patrolman
        count: 4
        label: P
        each:
          post: deal(number, [north_quay, south_quay, east_quay]).name
        place:
          in: deal(number, [north_quay, south_quay, east_quay])
          apart: 6"
          away:
            - warehouses
            - {from: start, by: 12"}
            # Not behind a hull, unless his quay is lined with them.
            - from: targets
              by: if number = 3 or 15" * (if number = 2 then along_south else along_north) <= map.width - 42" then 3" else 0
          facing: open_water
          arc: {angle: 90, range: 6", over: open_water, share: 60%}

generate:
  kayaks_in_raid: {value: count(kayaks), for: everyone}
  moored: {value: mooring, show: no}
  along_north: {value: count(targets where y > map.depth - 8"), show: no}
  along_south: {value: count(targets where y < 10"), show: no}
  most: 3 * count(targets) + kayaks_in_raid
  to_win: most * 12 / 19 rounded
  to_draw: most * 8 / 19 rounded
  start:
    title: Kayaks start
    show: no
    label: K
    place:
      at: [0, map.depth * D3 / 4 exactly]
      facing: east
      style: objective

questions:
  mines_needed:
    title: How many mines?
    given: {mines: 1 to 4}
    ask:
      Sunk: damage[sum(mines times blast)].fate = sunk
      Major repair: damage[sum(mines times blast)].fate = major repair
      Quick repair: damage[sum(mines times blast)].fate = quick repair
  two_mines:
    title: The fate of a target with two mines
    ask: damage[sum(2 times blast)].fate
  fixed:
    title: A mine is fixed in the end
    ask: (fixing until it != try again next turn) = fixed
  killing:
    title: Fire kills at least one man
    given:
      dice: [1, 2, 4, 8]
    ask: any(dice times (D6 >= 5 and save = killed))

briefing:
  situation: >
    On a moonless night, commandos paddle into Port Dimette to mine the shipping. Each kayak has two men, with a pistol and a grenade
    apiece, and ${mines} limpet mines.[^mines] The freighters lie at their berths and moorings, and the harbour isn't quite asleep.
  setup: >
    Lay out the harbour from the map, with the ${kayaks_in_raid} kayaks within 2" of K. The commandos note their plans, with the garrison's sheets unseen. Then every sentry goes on the table:
    a watchman on each target, and four patrolmen on the quays${if play = solo then ', all as on the garrison’s roster. Its table runs the garrison' else ', where the defender likes'}.[^in_view]
  bring: Some D6, a tape, and models or the counters.

article:
  players: 1 or 2
  time: Allow 90 minutes
  sections:
    - heading: After Bordeaux
      text: |
        In December 1942 the submarine *Tuna* put ten Royal Marines into five folding kayaks off the mouth of the Gironde. Led by Major
        Herbert Hasler, they were to paddle sixty miles upriver by night and fix limpet mines to the ships at Bordeaux, where blockade runners
        landed rubber for Germany. Six ships were damaged. Only Hasler and his crewman, Bill Sparks, survived.

        Port Dimette is an invention, and so is this raid. It keeps the last hour of the real one: a dark basin, bored sentries, and
        boats that must lie still beside a hull while the mines go on.
    - {heading: The harbour, map: yes}
    - heading: The forces
      text: The kayaks go in against a watchman on every target, four patrolmen on the quays, and two boats.
      rows: '[units.kayak, units.watchman, units.patrolman, units.launch, units.tug]'
      columns: {Unit: '${type}', Moves: '${move}', Has: '${equipment}'}
    - heading: Advice
      text: |
        - **Raiders:** one mine seldom sinks a ship, so plan on two or three for each. Come up to a hull from behind its watchman.
        - **Split up.** An alarm draws both boats to one spot, which leaves the far berths open.
        - **Leave time to get out.** A kayak that is still in the harbour at dawn scores nothing.
        - **Garrison:** point the sentries at the water that the kayaks must cross, and keep the launch between them and the sea.
    - heading: An example of play
      text: |
        K2 lies still beside a freighter, 5" from its watchman and inside his arc. He rolls a 5, and spots it. It is his first sighting, so he raises the
        alarm and may not shoot. The kayak rolls a 4 to fix its mine, and a counter goes on the ship.

        Next turn the launch casts off, and makes for the alarm. K2 risks one more mine, and rolls another 4. At dawn the two dice are
        3 and 5, for 8 damage: the ship is listing. A further roll of 2 sinks it, for 3 points.

rules:
  - heading: Each turn
    text: |
      1. **Release.** A berthed launch leaves on a **6**.[^launch]
      2. **Initiative.** Roll D6 each; reroll ties.[^order]
      3. The higher side **moves**, then the other.
      4. **Spot**, then **fire**, then **fix mines**.
    tables: moves
    note: Anything may turn freely as its side moves, but watchmen keep their posts.[^sentries] The raid log says how to skip quiet turns.
  - heading: Patrol boats
    text: |
      The **launch** stays berthed until it rolls its 6, or until the turn after the first alarm. The **tug** waits one full turn after the launch first moves.[^tug]

      Boats make for the newest alarm and search there, which clears it within 6".[^alarms] With no alarm and no target they wander: roll for
      direction, then move D6".[^wandering] A boat bears by 45°. Reverse a direction that is blocked.
    tables: wander
    note: If a boat's move is absurd, agree on the sensible ones and dice between them.[^plain_view]
  - heading: Spotting
    text: |
      Roll D6 for each kayak in a lookout's front 90° arc, within **6"** by eye or **12"** by searchlight.[^lookouts]
      A **5 or 6** spots it. Hulls and the jetty block sight.

      A sentry's or watchman's first sighting **raises the alarm** where the kayak is.[^signals] On later ones he may
      shoot.[^first_sighting] A boat's every sighting raises one, and its crew may shoot.[^crews]
  - heading: Fire
    text: >
      Spot first.[^fresh_spot] Roll the weapon's dice: each **5 or 6** hits a man, who must save.[^hits]
      Bullets don't harm a kayak. A grenade is used once. Commandos who fire raise an alarm.[^commando_fire]
    tables: [weapons, save]
  - heading: Ramming
    text: Roll for any kayak in the path of a patrol boat.[^ramming]
    tables: ramming
  - heading: Mines
    text: A kayak must lie still beside its target for the whole turn, and has one try.[^fixing] Mark the target for each mine fixed.
    tables: fixing
  - heading: Detonation
    text: >
      After the last turn, roll D6 for each fixed mine. A **1** is a dud; any other score is that much damage.
      Add it up for each target.[^jetty]
    tables: damage

victory:
  text: >
    The raid ends when no kayak is on the table, or after turn ${turns}, when stragglers are captured.[^end]
    Of ${most} points, the commandos **win** with ${to_win} and **draw** with ${to_draw}.[^scoring]
  scores:
    - {side: commandos, each: Target sunk, points: 3}
    - {side: commandos, each: Target needing major repair, points: 2}
    - {side: commandos, each: Target needing quick repair, points: 1}
    - {side: commandos, each: Kayak brought out, points: 1}

short: [rules, map, record-commandos, record-garrison]

sheets:
  roster-commandos:
    - heading: Your targets
      rows: targets
      columns:
        Target: "**${label}** ${if name = blank then '' else name}"
        Type: ${type}
        From K: ${distance(start, it) rounded}
        Turns to reach: ${distance(start, it) / 4" rounded up}
      note: That is in a straight line, with two men. You need as long again to get out before turn ${turns} ends.
    - beside:
        - {heading: The harbour, map: yes}
        - {heading: The odds, odds: [mines_needed, killing]}
  roster-garrison:
    replace: yes
    sections:
      - {heading: Posts and arcs, map: yes}
      - heading: How the garrison acts, in solo play
        source: ruling
        tables: garrison_conduct
        note: This table is ours. Everyone who may fire does so, at the nearest spotted kayak. Dice between equal choices.
  record-commandos:
    title: Raider record
    replace: yes
    sections:
      - cards:
          for_each: kayaks
          title: ${label} ${name}
          across: 2
          sections:
            - text: |
                Crew ${boxes(crew, lost.crew)} Grenades ${boxes(grenades, lost.grenades)}

                Moves 4", or 2" with one man.

                Must try first for ____________________
            - text: Mines used ${boxes(mines, lost.mines)}
              note: Cross one off when it is fixed or lost. Put its counter on the target.
            - rows: 4
              columns: {Turn: ___, What happened: ______}
            - text: "[ ] Escaped [ ] Lost, on turn ___"
  record-garrison:
    title: Garrison record
    replace: yes
    sections:
      - heading: Sentries
        rows: sentries
        columns:
          Man: "**${label}** ${type}"
          Post: ${post}
          From west, south: ${x}, ${y}
          Facing: ${facing}°
          Weapon: ${first(equipment)}
          First sighting: "[ ]"
          Dead: "[ ]"
          Moved to: ______
      - cards:
          for_each: boats
          title: ${label} ${type}
          across: 2
          sections:
            - text: |
                Released on turn ___ Sees ${sight}.

                Officer (pistol) ${boxes(officer)} Sailors (rifles) ${boxes(sailors)}
            - when: unit = launch
              text: Forward LMGs ${boxes(lmgs)} Each fires ahead, worked by a sailor in place of his rifle.[^crews] Leaves on a 6 or an alarm.
            - when: unit = tug
              text: Waits one full turn after the launch first moves.
            - rows: 5
              columns: {Turn: ___, Making for: ______, Cleared: "[ ]"}
  record-umpire:
    title: Umpire's sheet
    for: umpire
    sections:
      - text: Two can play without you, and a solo player needs nothing from this page. The turns and the score are on the raid log.
      - {heading: The harbour as it is guarded, map: yes}
  record-raid:
    title: Raid log
    sections:
      - heading: Turns
        text: Mark each turn C or G, for the side that won the initiative.
        turns: turns
        note: >
          **Quiet turns.** While the launch is berthed, roll its release die for several turns running, and stop at a 6. Move the kayaks 4" for
          each turn before that, all at once, but stop short of 6" from a sentry or the tug and 12" from the launch. The garrison stays put. Later, skip the rolls of any sentry who has no kayak within 18".[^quiet]
      - heading: Detonation
        text: After the last turn, roll a die for each mine counter on a target, and write it in a numbered cell.
        rows: targets
        columns:
          Target: "**${label}** ${if name = blank then type else name}"
          '1': ___
          '2': ___
          '3': ___
          '4': ___
          '5': ___
          '6': ___
          '7': ___
          '8': ___
          Total: ___
          Next die: ___
          Fate: ______
      - beside:
          - heading: Alarms
            rows: 8
            columns:
              Alarm: ${number}
              Turn: ___
              Raised by, and where: ___
              Cleared: "[ ]"
          - heading: Score
            score: yes

counters:
  - {for_each: kayaks_in_raid, label: "K${number}", symbol: kayak, figures: 4", side: commandos}
  - {for_each: count(targets), label: "W${number}", caption: Watchman, symbol: officer, side: garrison}
  - {for_each: 4, label: "P${number}", caption: Patrolman, symbol: rifleman, side: garrison}
  - {for_each: boats, caption: '', figures: 8"}
  - {for_each: targets where unit != jetty, caption: "Bow, ${if unit = freighter then 9\" else 14\"} hull", symbol: chevron-double-up}
  - {for_each: targets where unit != jetty, caption: Stern, symbol: anchor}
  - {for_each: 2, label: OTJ, caption: Jetty's end, symbol: barrel}
  - {for_each: 8, label: "${number}", symbol: alarm-light, size: 15}
  - {for_each: kayaks_in_raid * mines, label: '', symbol: circle-double, size: 15}

aids:
  - {title: Spotting by eye, length: 6", angle: 90}
  - {title: 'Searchlight: lay this out from the rim of the arc', length: 6"}

always:
  Every target has a watchman: count(sentries where unit = watchman) = count(targets)
  The moored ships lie in mid-harbour: count(targets where unit = freighter and distance(it, moorings) = 0) = min(moored, ships - 1)
  Every sentry is at the water's edge: all(distance(it, open_water) <= 3" for each sentries)
  Each kayak has two men: all(crew = 2 for each kayaks)
  Nobody can spot K at the start: distance(start, sentries + boats) > 12"

rulings:
  mines:
    question: Are the eight mines for each man, each kayak or the whole raid?
    ruling: For each kayak. Eleven were fixed in the designer's own game, so it can't be eight in all.
  harbour:
    question: We know of no layout or table size.
    ruling: The map is ours. K is one of three points on the west edge, and the big freighter keeps the berth by the warehouses.
  in_view:
    question: Are the sentries hidden?
    ruling: Only until the commandos have made their plans. Against a second player, the posts on the garrison's roster are just a suggestion.
  order:
    question: There is no turn order, and initiative can tie.
    ruling: Roll every turn, and play the steps as listed.
  spares:
    question: Lorries and SMGs have rules, but are in neither force.
    ruling: They are here for a host who wants to add them.
  sentries:
    question: How do sentries turn and walk?
    ruling: A man may change his facing when his side moves. Only patrolmen walk, and they keep to the quays. For solo play, the garrison's roster has our table.
  launch:
    question: When does the launch roll to leave?
    ruling: As each turn starts, and on a 6 it moves that turn. After an alarm it moves the next turn.
  tug:
    question: How long does the tug wait?
    ruling: If the launch first moves on turn 5, the tug sits out turn 6 and moves on turn 7.
  alarms:
    question: What of several alarms, and what is a search?
    ruling: Steer for the newest at up to 8". A boat that ends within 6" clears it, and older ones stand. Boats go round obstacles by the shortest way, and never leave the table.
  wandering:
    question: Does a boat wander on one die or two, and by what angle?
    ruling: One for direction and one for distance. It bears by 45°, and stays put if blocked both ways.
  plain_view:
    question: The defender can see the kayaks on the table.
    ruling: His boats still follow the alarm and wandering rules.
  lookouts:
    question: Is spotting rolled by man or by boat?
    ruling: Once for each sentry, each searchlight and the tug, berthed or not, against each kayak. A watchman sees over his own ship or jetty.
  signals:
    question: Is a lamp a searchlight, and does a flare light anything?
    ruling: No, both only signal. The launch alone sees 12", from bow and stern. A boat's new alarm replaces its last.
  first_sighting:
    question: Is the first sighting each man's, or the game's?
    ruling: Each man's, and he can't shoot that turn. Patrolmen count as sentries.
  fresh_spot:
    question: Weapons reach 24", but sight stops at 12".
    ruling: Both stand. The firer's own post or boat must spot afresh each turn.
  hits:
    question: Who takes a hit, and what of a dead crew's mines?
    ruling: Save each hit by itself, and remove either man. A kayak with no crew is lost, with its unfixed mines.
  commando_fire:
    question: Commandos have pistols and grenades, but no rules for them.
    ruling: They spot all round and shoot as others do, and that raises an alarm. All fire is at once. A grenade is used once, and a boat with no crew stops.
  ramming:
    question: Nothing says when a kayak is run down.
    ruling: Whenever a boat's hull passes over it, seen or not. A survivor can't mine in that turn.
  fixing:
    question: How many tries in a turn, and how near?
    ruling: One for each kayak that is touching the target, and hasn't moved or fired. On a 2 it keeps the mine.
  crews:
    question: Who works the launch's two LMGs?
    ruling: Two of its three sailors. They fire only into the front arc; cross one off when no sailor is left for it.
  quiet:
    question: The first turns are only paddling.
    ruling: Play them in one go, as the raid log says.
  duds:
    question: The damage table starts at 2, but duds give 0.
    ruling: We add a row for 0. A total of 1 can't happen.
  jetty:
    question: A jetty can't list or sink.
    ruling: Use the same table, and read sunk as destroyed.
  end:
    question: There is no turn limit.
    ruling: Dawn comes after turn ${turns}.
  scoring:
    question: There is no scoring.
    ruling: The points are ours. The marks for a win and a draw keep their share when the raid is resized.
