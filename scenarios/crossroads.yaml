muster: 1
title: The Crossroads
subtitle: A meeting engagement for any period
credit: A scenario of Muster's own. It has not been played
about: Two advance guards blunder into each other, each with a secret mission and reserves on the road. Bring your own rules. Ours, and unplayed.
look:
  colour: '#3d5a26'

options:
  points: {about: The average size of each army, default: 500, min: 100, max: 10000}
  turns: {about: The length of the game, default: 8, min: 5, max: 20}
  table_width: {about: From flank to flank, default: 72", min: 30", max: 144"}
  table_depth: {about: From one army's edge to the other's, default: 48", min: 22", max: 72"}
  even_ground: {about: Share the hills and woods fairly between the two armies' halves, default: yes}

sides:
  red: {name: Red army, aim: 'Come on from the south, take the crossroads, and carry out your secret mission.'}
  blue: {name: Blue army, aim: 'Come on from the north, take the crossroads, and carry out your secret mission.'}

lists:
  missions:
    - {name: Break through, task: End the game with two units within 6" of the enemy's table edge.}
    - {name: High ground, task: 'End the game with units on more hills than the enemy has.'}
    - {name: Headhunt, task: 'Destroy, rout or capture the enemy commander.'}
    - {name: Spike the guns, task: Leave the enemy with no artillery on the table.}
    - {name: Spare the men, task: Lose no more than a quarter of your units.}
    - {name: Clear the village, task: End the game with no enemy within 6" of any building.}
    - {name: Bar the road, task: End the game with no enemy on a road in your half of the table.}

tables:
  delay:
    title: A wave that is due
    roll: D6
    chances: no
    modifiers:
      - {add: +1, text: for each turn that it is late}
    rows:
      1-2: Held up; try next turn
      3+: Comes on
  entry:
    title: Where a wave comes on
    roll: D6
    chances: no
    rows:
      1: Left flank
      2-5: The road
      6: Right flank
  way:
    rows: {Left flank: 1, The road: 2, Right flank: 3}

units:
  commander: {name: Commander, symbol: leader, points: 0, profile: &yours {move: ___, shoot: ___, fight: ___, morale: ___}, tracks: {hits: 2}}
  line: {name: Line infantry, symbol: infantry, points: 50, tags: [troops, foot], profile: *yours, tracks: {hits: 6}}
  elite: {name: Elite infantry, symbol: guards, points: 75, tags: [troops, foot], profile: *yours, tracks: {hits: 8}, special: [steady]}
  skirmishers: {name: Skirmishers, symbol: skirmishers, points: 30, tags: [troops], profile: *yours, tracks: {hits: 3}, special: [scouts]}
  horse: {name: Horse or armour, symbol: cavalry, points: 80, tags: [troops], profile: *yours, tracks: {hits: 5}, special: [scouts]}
  guns: {name: Artillery, symbol: artillery, points: 70, tags: [troops], profile: *yours, tracks: {hits: 3}}

special_rules:
  steady: Once in the game, reroll a failed morale test.
  scouts: In the vanguard, it may make one free move before turn 1.

forces:
  red_army:
    title: Red army
    side: red
    for: red
    label: R
    by_hand: &buying Take a commander, and spend the army's points. Have at least two units of the line and one of guns. Guns may cost 30% of the army at most, and horse 35%. Each elite unit needs two of the line, and each unit of skirmishers one of other infantry.
    units: [commander]
    buy:
      budget: red_points
      from: troops
      weights: &weights {line: 3}
      limits: &limits
        - {of: line, min: 2, when: not as_it_comes}
        - {of: guns, min: 1, max_share: 30%, when: not as_it_comes}
        - {of: elite, max: 0.5, per: line, when: not as_it_comes}
        - {of: skirmishers, max: 1, per: foot, when: not as_it_comes}
        - {of: horse, max_share: 35%, when: not as_it_comes}
    arrives:
      turn: red_waves[deal(unit_number, red_order)].due
      at: '[red_left, red_road, red_right][way[red_waves[deal(unit_number, red_order)].at]]'
  blue_army:
    title: Blue army
    side: blue
    for: blue
    label: B
    by_hand: *buying
    units: [commander]
    buy: {budget: blue_points, from: troops, weights: *weights, limits: *limits}
    arrives:
      turn: blue_waves[deal(unit_number, blue_order)].due
      at: '[blue_left, blue_road, blue_right][way[blue_waves[deal(unit_number, blue_order)].at]]'

map:
  width: table_width
  depth: table_depth
  ground: grass
  zones:
    red_ground: {title: Red vanguard, edge: south, to: band, side: red}
    blue_ground: {title: Blue vanguard, edge: north, to: band, side: blue}
    # Each road bends alike in the two armies' halves.
    high_road:
      title: Road
      style: road
      width: 2"
      show: no
      line: [[junction_x, 0], [junction_x - 2", map.y * 0.5], [junction_x, map.y], [junction_x + 2", map.y * 1.5], [junction_x, map.depth]]
      by_hand: From north to south through the crossroads, 2" wide.
    lane:
      title: Road
      style: road
      width: 2"
      show: no
      line: [[0, map.y], [junction_x * 0.5, map.y + 2"], [junction_x, map.y], [(junction_x + map.width) * 0.5, map.y - 2"], [map.width, map.y]]
      by_hand: From west to east through the crossroads, 2" wide.
    junction: {title: Crossroads, at: [junction_x, map.y], radius: 3", by_hand: All within 3" of where the roads meet.}
    red_left: {title: Left flank, style: none, edge: south, x: [0, flank]}
    red_road: {title: The road, style: none, at: [junction_x, 0], by_hand: The road's south end.}
    red_right: {title: Right flank, style: none, edge: south, x: [map.width - flank, map.width]}
    blue_left: {title: Left flank, style: none, edge: north, x: [map.width - flank, map.width]}
    blue_road: {title: The road, style: none, at: [junction_x, map.depth], by_hand: The road's north end.}
    blue_right: {title: Right flank, style: none, edge: north, x: [0, flank]}

generate:
  # Sizes are for a table of 6 by 4 feet, and shrink or grow with it.
  scale: {value: 'min(1.25, table_width / 72" exactly, table_depth / 48" exactly)', show: no}
  house: {value: 'max(0.6, min(1, scale))', show: no}
  band: {value: 'max(table_depth / 6 exactly, table_depth / 2 exactly - 16") rounded', show: no}
  flank: {value: table_width / 6 rounded, show: no}
  # A small army or a thin shelf can't keep to the usual mix.
  as_it_comes:
    value: points < 300 or any(owned != blank and owned < 2 for each troops) or any(unit = line and owned != blank and owned < 4 for each troops)
    show: no
  # One opposed roll sets both budgets: what one army gains, the other loses.
  advantage: {value: D6 - D6, show: no, by_hand: "Each side rolls D6. Take Blue's from Red's."}
  red_points: {value: points * (100 + 3 * advantage) / 100 rounded, by_hand: 'The average, plus 3% for each point of advantage.'}
  blue_points: {value: 2 * points - red_points, by_hand: 'The average, less what Red gained.'}
  first_player:
    value: if red_points < blue_points then red else if blue_points < red_points then blue else pick([red, blue])
    by_hand: The smaller army. If they are level, toss a coin.
  junction_x: {title: Crossroads, value: map.x + (D6 - D6) * 2" * scale, show: no, by_hand: 'From the middle of the table, go 2" east for each pip on one D6, and 2" west for each on another.'}
  buildings:
    title: Building
    show: no
    repeat: D3 + 1
    label: V
    by_hand: Put D3+1 buildings, 3" by 4", within 6" of the crossroads and off the roads.
    place:
      size: [3" * house rounded, 4" * house rounded]
      facing: north
      apart: 1"
      near: {to: junction, within: 6" * house}
      away: [{from: [high_road, lane], by: 0.5"}, junction]
      style: building
  hills:
    title: Hill
    show: no
    repeat: D2 + 1
    label: H
    by_hand: Put D2+1 hills, each D3+6" by D3+9", at least 6" apart and clear of the roads and buildings.
    place:
      shape: patch
      size: [(D3 + 6)" * scale rounded, (D3 + 9)" * scale rounded]
      apart: 6" * scale
      away: [{from: [high_road, lane, buildings], by: 1" * scale}]
      fair_to: &fair if even_ground then [north, south] else blank
      style: hill
  woods:
    title: Wood
    show: no
    repeat: D3 + 1
    label: W
    by_hand: Put D3+1 woods, each D3+4" by D3+6", at least 3" apart and clear of all else.
    place:
      shape: patch
      size: [(D3 + 4)" * scale rounded, (D3 + 6)" * scale rounded]
      apart: 3" * scale
      away: [{from: [high_road, lane, buildings, hills], by: 1" * scale}]
      fair_to: *fair
      style: woods
  # A mission is dealt only if the ground and the armies have what it needs.
  dealt:
    title: Missions
    for: umpire
    show: no
    by_hand: Write each mission on a slip, leaving out any that needs hills, buildings or guns that this game lacks. Note those that the two sides draw.
    value: >
      take(2, shuffle(missions) where (name != 'High ground' or count(hills) > 1) and (name != 'Clear the village' or count(buildings) > 0)
      and (name != 'Spike the guns' or (guns in red_army.unit and guns in blue_army.unit)))
  red_mission: {value: 'dealt[1]', for: red, by_hand: Draw a mission slip.}
  blue_mission: {value: 'dealt[2]', for: blue, by_hand: Draw a mission slip.}
  # The first wave is the vanguard. Units are dealt to the waves in the order given, starting with the commander.
  red_waves:
    for: red
    show: no
    by_hand: &march_by_hand Each of three waves is due D2 turns after the last, and at least two turns before the end. Roll for where it comes on.
    repeat: 4
    each: &wave
      due: {title: Turn, value: 'if number = 1 then blank else min(turns - 2, (if number = 2 then 0 else previous.due) + D2)'}
      at: {title: Comes on by, value: entry}
  blue_waves: {for: blue, show: no, by_hand: *march_by_hand, repeat: 4, each: *wave}
  red_order: &order
    for: red
    show: no
    by_hand: The vanguard is the commander and a third of the units, drawn at random. Deal the rest evenly into the waves.
    value: '[1, 2, 1] + shuffle([1, 2, 3, 3, 4, 4])'
  blue_order: {<<: *order, for: blue}

questions:
  lateness:
    title: A wave is on the table
    given: {turns_late: 0 to 2}
    ask: any(delay[D6 + it] = comes on for each 0 to turns_late)

briefing:
  situation: >
    Two armies are marching on the same crossroads, and neither knows it. The vanguards meet first, and the rest
    come up as they can. Red has **${red_points} points** and Blue has **${blue_points}**.
  setup: >
    Lay the roads and terrain from the map. Each side sets up its vanguard wholly within ${band} of its own edge.
    **${first_player}** sets up second and moves first; an army that is outnumbered always does.
  bring: Any rules for any period, and an army for each roster. Copy each unit's figures from your rules.

article:
  players: 2
  time: Allow 2 to 3 hours
  sections:
    - heading: Nobody planned this battle
      text: |
        Roads draw armies, and where two roads cross, two advance guards may arrive at once. Neither general knows how much is in front of him,
        or quite when the rest of his own column will come up. Each must decide whether to snatch the junction with what he has.

        That happens in every period, so this scenario has none of its own. Bring any rules that you like. It supplies the ground, the two armies,
        the order in which they arrive, and a private reason for each side to fight.
    - {heading: The ground, map: yes}
    - heading: The armies
      text: Each is bought afresh from this list, with at least two units of the line and one of guns. One may be up to 15% larger than the average, and then the other moves first.
      rows: troops
      columns: {Unit: '${type}', Hits: '${hits}', Points: '${points}'}
    - heading: Advice
      text: |
        - **The crossroads pays by the turn,** so an early hold on it can be worth more than a mission.
        - **Don't lose the vanguard.** Every unit that falls before help comes is a point, and a gap.
        - **Read the enemy.** Horse that rides for your edge, or foot that climbs a useless hill, is telling you its mission.
    - heading: An example of play
      text: |
        Red's first wave is due on turn 2. Red rolls a 2, and it is held up. On turn 3 the roll is 2 again, but the wave is a turn late, so that makes 3 and
        it comes on by the left flank.

        Blue ends the turn with skirmishers 2" from the crossroads and no Red unit within 3" of it, and scores 1 VP.

rules:
  - heading: Each turn
    text: |
      1. The first player rolls for each **wave** that is due, and plays a turn by your own rules.
      2. The other does the same.
      3. From turn 3, score for the **crossroads**.
  - heading: Reserves
    text: >
      Your roster says when each unit is due, and where. Those due together are a **wave**, and the rest are the vanguard. A wave moves on from your own table edge: by the road,
      or within ${flank} of the corner on that flank, as you face the enemy. It comes on with a normal move, and may then fight.
    tables: delay
  - heading: The ground
    text: |
      - **Roads** add half to a move that is made wholly on them.
      - **Woods** halve moves, give cover, and block sight beyond 3".
      - **Hills** block sight, and favour the unit that is higher in a fight.
      - **Buildings** each shelter one unit on foot.
  - heading: Missions
    text: >
      Each side has a different one of these, and keeps it secret until the end. Your roster has yours.
    rows: missions
    columns:
      Mission: "**${name}**"
      Task: ${task}
  - heading: The crossroads
    text: You hold it if you have a unit within 3" of its centre, and the enemy has none.
    note: A commander can't hold it, or count towards your own mission. A unit that never came on counts as neither lost nor on the table.

victory:
  text: After turn ${turns}, show your missions. The higher score wins, and level is a draw.
  scores:
    - {each: Turn ended holding the crossroads, points: 1, most: turns - 2}
    - {each: Enemy unit destroyed or routed, points: 1}
    - {each: Mission carried out, points: 5, most: 1}

sheets:
  roster-red:
    - text: "**Secret mission: ${red_mission.name}.** ${red_mission.task}"
  roster-blue:
    - text: "**Secret mission: ${blue_mission.name}.** ${blue_mission.task}"

counters:
  - {for_each: red_army, figures: '${hits} hits', size: ['if count(red_army) > 14 then 1.25" else 3"', 1.25"]}
  - {for_each: blue_army, figures: '${hits} hits', size: ['if count(blue_army) > 14 then 1.25" else 3"', 1.25"]}

warnings:
  - when: count(hills) > 1 and (all(y < map.depth / 3 exactly for each hills) or all(y > map.depth * 2 / 3 exactly for each hills))
    text: Every hill is at one army's end of the table. For fairer ground, use --set even_ground=yes or --reroll hills.

always:
  The roads are clear: count(buildings + hills + woods) = 0 or distance([high_road, lane], buildings + hills + woods) > 0
  The missions differ: red_mission.name != blue_mission.name
  The last wave is due in time: max(red_waves.due + blue_waves.due) <= turns - 2
