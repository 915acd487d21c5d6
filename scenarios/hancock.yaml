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
    aim: Fix at least two mines to every ship and to the jetty, and more if you mean to sink them. Then bring the kayaks out.
  garrison:
    name: Harbour garrison
    colour: red
    aim: Find the raiders and stop them.

tables:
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
    by: Weapon
    rows:
      Pistol: {range: 6", dice: 1}
      Rifle: {range: 24", dice: 1}
      SMG: {range: '24"[^spares]', dice: 2}
      LMG: {range: 24", dice: 4}
      Grenade: {range: '6"[^commando_fire]', dice: 2}
  save:
    roll: D6
    rows:
      1-3: Killed
      4-6: Unhurt
  fixing:
    title: Fixing a mine
    roll: D6
    chances: no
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
      A sentry near an alarm: Within 12" of one, he turns to face it. A patrolman first walks up to 6" along the quay, stopping at the point nearest to it. If there are two, use the newer.
      Any other watchman: 'Roll D6. From his facing on the map, he looks left on a 1, behind on a 2, right on a 3, and ahead on 4–6.'
      Any other patrolman: 'Roll D6. On 1–2 he walks 6" clockwise round the harbour, on 3–4 anticlockwise, and on 5–6 he stands. He stops at the end of the quays. If he walked, he faces the nearest target.'
      A boat that spotted a kayak last turn, which is still there: If it is released, it goes up to 8" by the shortest way, and stops on the nearest such kayak.
      Any other boat: If it is released, it makes for the newest alarm, or else wanders.
    columns:
      Does this when the garrison moves: ${it}
  mooring:
    title: Freighters moored in mid-harbour
    roll: D6
    rows: {1-3: 1, 4-6: 2}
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
    tracks: {crew: 2, mines: mines, grenades: 2, home: 1}
  freighter:
    name: Freighter
    symbol: freighter
  big_freighter:
    name: Large freighter
    symbol: freighter
  jetty:
    name: Oil terminal jetty
  watchman:
    name: Watchman
    symbol: officer
    equipment: ['Pistol; a lamp and a Very pistol, which only signal the alarm']
    tracks: &sentry {first_sighting: 1, dead: 1}
  patrolman:
    name: Patrolman
    symbol: rifleman
    equipment: [Rifle]
    tracks: *sentry
  launch:
    name: Harbour patrol launch
    symbol: launch
    equipment: [Searchlights fore and aft, officer's pistol, sailors' rifles, 'two LMGs that fire into its front arc, each worked by a sailor in place of his rifle[^crews]']
    tracks: {released: 1, officer: 1, sailors: 3}
  tug:
    name: Tug
    symbol: tug
    equipment: [Officer's pistol, sailors' rifles]
    tracks: {released: 1, officer: 1, sailors: 3}

map:
  width: table_width
  depth: table_depth
  zones:
    harbour: {title: Harbour, edge: west, to: map.width, style: water}
    north_quay: {title: North quay, edge: north, to: 4", x: [16", map.width], style: quay, show: no}
    south_quay: {title: South quay, edge: south, to: 4", x: [16", map.width], style: quay, show: no}
    east_quay: {title: East quay, edge: east, to: 7", y: [4", map.depth - 4"], style: quay, show: no}
    warehouses: {title: Warehouses, edge: east, to: 4", y: [map.y - 10", map.y + 10"], style: building, show: no}
    way_out: {title: Way in and out, edge: west, style: edge, side: commandos, show: no}
    north_berths: {edge: north, from: 4.75", x: [27", map.width - 16"], style: none}
    south_berths: {edge: south, from: 4.75", x: [33", map.width - 18"], style: none}
    moorings: {x: [30", map.width - 16"], y: [map.y - 8", map.y + 8"], style: none}
    open_water:
      corners: [[0, 0], [16", 0], [16", 4"], [map.width - 7", 4"], [map.width - 7", map.depth - 4"], [16", map.depth - 4"], [16", map.depth], [0, map.depth]]
      style: none
  note: The harbour is our own invention.[^harbour] The north and south quays are 4" wide, and the east quay 7". A freighter or the jetty is 7" long, the large freighter 8½", a patrol boat 2¼" and a kayak 1". The launch faces south, and the tug north.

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
    by_hand: >
      The large freighter lies along the middle of the east quay, and the jetty runs out from the south quay, 22" from the west edge.
      The moored freighters lie in mid-harbour, and the rest along the north and south quays in turn. All of those face west, 5" apart if there is room.
    names: freighter_names
    units:
      - unit: freighter
        count: ships - 1
        label: FR
        place:
          in: if number <= moored then moorings else deal(number + first_quay, [north_berths, south_berths])
          size: [1.25", 7"]
          facing: west
          apart: if ships <= 4 then 5" else 1"
          style: ship
      - unit: big_freighter
        count: 1
        label: FR
        place: {at: [map.width - 8.1", map.y], size: [2", 8.5"], facing: north, style: ship}
      - unit: jetty
        name: Oil terminal jetty
        label: OTJ
        place: {at: [22", 7.5"], size: [1.5", 7"], facing: north, style: building}
  boats:
    title: Patrol boats
    side: garrison
    units:
      - unit: launch
        label: HPL
        place: {at: [map.width - 8", map.depth - 7"], size: [1", 2.25"], facing: south, style: ship}
      - unit: tug
        label: TUG
        place: {at: [map.width - 8", 7"], size: [1", 2.25"], facing: north, style: ship}
  sentries:
    title: Sentries
    side: garrison
    for: garrison
    by_hand: >
      Put a watchman on each target, looking over the side that faces the harbour or its mouth. Put a patrolman on the quay 3" beyond the bow of a ship on the north quay, and 3" beyond the stern of one on the south.
      Put one east of the jetty, and the rest beyond the ends of the large freighter. They face the water.
    units:
      - unit: watchman
        for_each: targets
        label: W
        each: {post: it.label}
        place:
          at: [it.x, 'if it.unit = jetty then it.y + 1.5" else it.y']
          facing: >
            if it.unit != freighter then 270 else if it.y > map.depth - 8" then 180 else if it.y < 8" then 0
            else if it.y > start.y then 180 else 0
          arc: {angle: 90, range: 6"}
      - unit: patrolman
        for_each: take(4, unique(take(1, north_posts) + south_posts + take(1, jetty_posts) + [pick(east_posts)] + north_posts + jetty_posts + east_posts))
        label: P
        each: {post: it.quay}
        place: {at: [it.east, it.north], facing: it.looks + 10 * (D3 - 2), arc: {angle: 90, range: 6"}}

generate:
  kayaks_in_raid: {value: count(kayaks), for: everyone, show: no, by_hand: Count the kayaks.}
  moored: {value: 'max(mooring, ships - 3)', show: no, by_hand: 'Roll on the table below. Moor more, if that leaves over two for the north and south quays.'}
  first_quay: {value: D2, show: no, by_hand: Toss a coin for the quay of the first berthed freighter. The next goes to the other quay.}
  along_north: {value: 'targets where y > map.depth - 8"', show: no, by_hand: ""}
  along_south: {value: 'targets where unit = freighter and y < 8"', show: no, by_hand: ""}
  # Where a patrolman is of use, which is off an end of a berthed ship or behind the jetty. The first four are taken.
  north_posts:
    show: no
    repeat: 2 * min(1, count(along_north))
    each: {quay: "'North quay'", east: 'if number = 1 then min(along_north.x) - 7" else max(along_north.x) + 7"', north: map.depth - 3.8", looks: if number = 1 then 135 else 225}
  south_posts:
    show: no
    repeat: min(1, count(along_south))
    each: {quay: "'South quay'", east: max(along_south.x) + 7", north: 3.8", looks: 315}
  jetty_posts:
    show: no
    repeat: 2
    each: {quay: "'South quay'", east: 'if number = 1 then 25.5" else 16.2"', north: 3.8", looks: if number = 1 then 0 else 315}
  east_posts:
    show: no
    repeat: 2
    each: {quay: "'East quay'", east: map.width - 6.8", north: 'map.y + (if number = 1 then 8" else -8")', looks: 'if number = 1 then 225 else 315'}
  most: {value: 3 * count(targets) + kayaks_in_raid, by_hand: 3 for each target and 1 for each kayak.}
  to_win: most * (if play = solo then 15 else 12) / 19 rounded
  to_draw: most * (if play = solo then 12 else 8) / 19 rounded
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
    On a moonless night, commandos paddle into Port Dimette to mine the shipping. Each kayak has two men, with a pistol and a grenade apiece, and ${mines} limpet mines.[^mines]
  setup: >
    Lay the harbour from the map, with the kayaks within 2" of K. Then put a watchman on each target and four patrolmen on the quays, ${if play = solo then 'as on the map' else 'where the defender likes; the garrison’s map is a suggestion'}.[^in_view]
  bring: D6s, a tape, markers for alarms, and models or scraps of card.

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
      columns: {Unit: '${type}', Has: "${if unit = kayak then 'Two men with pistols and grenades, and the mines' else equipment}"}
    - heading: Advice
      text: |
        - **Raiders:** two mines sink a ship less than half the time, so plan on three or four for each. Come up to a hull from behind its watchman.
        - **Split up.** An alarm draws both boats to one spot, which leaves the far berths open.
        - **Leave time to get out.** A kayak that is still in the harbour at dawn scores nothing.
        - **Garrison:** point the sentries at the water that the kayaks must cross, and keep the launch between them and the sea.
    - heading: An example of play
      text: |
        K2 lies still beside a freighter, 5" from its watchman and inside his arc. He rolls a 5, and spots it. It is his first sighting, so he raises the
        alarm and may not shoot. The kayak rolls a 4 to fix its mine, and the raider ticks a mine against that ship.

        Next turn the launch casts off, and makes for the alarm. K2 risks one more mine, and rolls another 4. At dawn the two dice are
        3 and 5, for 8 damage: the ship is listing. A further roll of 2 sinks it, for 3 points.

rules:
  - heading: Each turn
    text: |
      1. **Release.** A berthed launch rolls D6, and may move from now on a **6**.[^launch]
      2. **Initiative.** Roll D6 each; reroll ties.[^order]
      3. The higher side **moves**, then the other.
      4. **Spot**, then **fire**, then **fix mines**.
  - heading: Moves
    text: >
      Kayak **4"**, or 2" with one man. On foot **6"**. Patrol boat up to **8"**. Lorry 9". A patrol boat faces the way it drove. Anything else may turn freely as its side moves. Watchmen keep their posts, and patrolmen keep to the quays${if play = solo then '' else ', but the defender turns and walks them as he likes'}.[^sentries]
      Kayaks stay in view of the players, and leave by the west edge.
    note: >
      **Quiet turns.** While the boats are berthed and no kayak can come within 12" of a lookout, the sentries stand still. Just roll for the launch, and move the kayaks.[^quiet]
  - heading: Patrol boats
    text: |
      The **launch** is released by its 6, or on the turn after the first alarm. The **tug** first moves two turns after the launch does.[^tug]

      A boat drives **right on to** the newest alarm by the shortest way. When it gets there, or as near as it can, it stops and that alarm is removed. Older ones stand. A moved marker is new, and between alarms of one turn it takes the nearest.[^alarms]
      With no alarm and no target it wanders: roll below, then move D6". It bears by 45°, and keeps its facing when it goes astern. If a hull, a quay or the table's edge blocks the move, it turns about and goes the opposite way, or else stays put.[^wandering]
    tables: wander
    note: Only if a boat spotted a kayak last turn may the defender ignore alarms, and steer it at that kayak. If a move is absurd, dice between the sensible ones.[^plain_view]
  - heading: Ramming
    text: Roll D6 for any kayak that a boat passes over or stops on, seen or not. On **1–4** it is lost with its crew. On 5–6 its owner puts it alongside the boat, and it can't mine this turn.[^ramming]
  - heading: Spotting
    text: |
      A kayak is spotted **only where it stops**, never as it passes.[^passing] Roll D6 for each kayak in a lookout's front 90° arc, within **6"** by eye or **12"** by searchlight. A **5 or 6** spots it.
      Each sentry, each searchlight and the tug rolls once, berthed or not. Hulls and the jetty block sight, but a watchman sees over his own.[^lookouts]

      A sentry's first sighting **raises the alarm**: mark where the kayak is.[^signals] On later ones he may
      shoot, and raises no new alarm.[^first_sighting] Each boat has one alarm marker, which goes wherever it spots a kayak, and its crew may shoot.
  - heading: Fire
    text: >
      Only a sentry or crew that spotted this turn may fire, and all fire is at once.[^fresh_spot] A man uses one weapon, at what was spotted. Each **5 or 6** hits a man; dice for which. Roll D6 to save him: **1–3** killed, 4–6 unhurt.[^hits]
      Bullets don't harm a kayak, but one with no crew is lost. A boat with no crew stops.
      A kayak rolls to spot each sentry or boat within 6", all round. If it fires, put an alarm where it is. A grenade is used once.
    tables: weapons
  - heading: Mines
    text: A kayak that touches a target, and neither moved nor fired this turn, has one try.[^fixing] Tick the mine off unless it is a 2.
    tables: fixing
  - heading: Detonation
    text: >
      After the last turn, roll D6 for each fixed mine. A **1** is a dud; any other score is that much damage.
      Add it up for each target, and the jetty too.[^jetty]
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

sheets:
  roster-commandos:
    - heading: Targets
      rows: targets
      columns:
        Target: "**${label}** ${if name = blank then type else name}"
        Turns from K: ${distance(start, it) / 4" rounded up}
        Mines fixed: ${boxes(8)}
        Their dice: ______
        Total: ___
        Fate: ______
      note: One mine sinks a target 14% of the time, two 42%, three 73% and four 90%.
  roster-garrison:
    - heading: How the garrison acts
      when: play = solo
      tables: garrison_conduct
      note: This table is ours. Everyone who may fire does so, at the nearest kayak that he spotted. Dice between equal choices.

counters:
  - {for_each: reverse(targets) where unit != jetty, size: ['if unit = freighter then 1.25" else 2"', 'if unit = freighter then 7" else 8.5"']}
  - {for_each: targets where unit = jetty, symbol: barrel, size: [1.5", 7"]}
  - {for_each: boats, caption: '', figures: 8", size: [1", 2.25"]}
  - {for_each: kayaks_in_raid, label: "K${number}", symbol: kayak, figures: 4", side: commandos, size: 18}
  - {for_each: count(targets), label: "W${number}", symbol: officer, side: garrison, size: 18}
  - {for_each: 4, label: "P${number}", symbol: rifleman, side: garrison, size: 18}
  - {for_each: 7, label: "${number}", caption: Alarm, symbol: alarm-light, size: 18}
  - {for_each: kayaks_in_raid * mines, label: '', caption: Mine, symbol: mine, size: 12}

aids:
  - {title: 'Front arc: measure 6" or 12" along it', length: 3", angle: 90}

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
    ruling: No. They go on the table before turn 1. Against a second player, the posts on the garrison's map are just a suggestion.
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
    ruling: A boat drives on to the newest at up to 8", so a kayak that stays where it was seen may be run down. Boats go round obstacles by the shortest way, and never leave the table.
  wandering:
    question: Does a boat wander on one die or two, and by what angle?
    ruling: One for direction and one for distance. It bears by 45°, and stays put if blocked both ways.
  plain_view:
    question: The defender can see the kayaks on the table.
    ruling: His boats still follow the alarm and wandering rules.
  passing:
    question: Is a kayak spotted as it crosses an arc, or only where it stops?
    ruling: Only where it stops, since spotting follows all movement. A bold crew can dash across the tip of an arc.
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
    ruling: Play them in one go, and stop when the launch is released.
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
    ruling: The points are ours. A solo raider needs more, since no mind is working against him. The marks keep their share when the raid is resized.
