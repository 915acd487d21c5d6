# Uses nearly everything that a sheet can print. Each secret has a word found nowhere else.
muster: 1
title: Convoy
subtitle: The Narrows, one winter night
credit: A scenario for testing sheets
look: {colour: teal}

options:
  turns: {default: 8, min: 1, max: 60}
  points: {title: Raiders' points, default: 400}
  crates: {title: Crates landed, about: Crates that reached the quay, default: 4}

sides:
  escort: {name: The Escort, aim: Bring the cargo off the **east** edge.}
  raiders: {aim: Sink the freighters.}
  neutrals: {name: Coastguard, aim: Keep the peace.}

names:
  ships: [Avocet, Bittern, Curlew, Dunlin, Egret, Fulmar, Gannet, Heron]

special_rules:
  fast: May move twice on turn 1.
  lumbering: Turns only at the end of a move of 6" or more.
  submerged: Can't be seen.

units:
  freighter:
    points: 40
    stand_in: yes
    profile: {speed: 6", armour: ___}
    tracks: {hull: 25}
    special: [lumbering]
    hold: 3
  corvette:
    points: 70
    profile: {speed: 12", armour: 2}
    equipment: [Bow gun, Depth charges]
    tracks: {hull: 12, charges: 4}
    special: [fast]
  launch:
    name: Motor launch
    points: 30
    profile: {speed: 18", armour: 0}
    tracks: {hull: 5, torpedoes: 2}
    special: [fast]
  buoy: {tracks: {lit: 1}}

forces:
  convoy:
    side: escort
    label: C
    names: ships
    units:
      - {unit: freighter, count: 3, group: Merchantmen}
      - {unit: corvette, count: 2, group: Screen}
    place: {in: anchorage, size: [1", 3"], facing: east, apart: 2", style: ship}
  pack:
    side: raiders
    for: raiders
    label: R
    units: [{unit: corvette, name: Zarquon}]
    buy: {budget: points, from: [launch]}
    place: {in: offing, apart: 1"}
  buoys:
    label: N
    units: [{unit: buoy, count: 2}]

tables:
  weather:
    roll: D6
    rows:
      1-3: Clear; sight 24"
      4-5: Haze; sight 6-12"
      6: Fog
  flotsam:
    roll: D6
    rows:
      1-4: ${D3} barrels
      5: Nothing for ${turns} turns
      6: ${weather}
  gunnery:
    roll: D6
    given: {guns: 1 to 3}
    modifiers:
      - {add: 1, when: guns >= 2, text: two guns or more}
      - {add: -1, text: beyond 12"}
    rows:
      3 or less: {effect: Miss, damage: 0}
      4+: {effect: Hit, damage: 2}
    note: Roll once for each ship.

questions:
  broadside: {title: Damage from two dice, ask: 2D6, chart: yes}
  hits:
    given: {guns: 1 to 3}
    ask: gunnery(guns).damage > 0

generate:
  sky: weather
  password: {for: escort, text: 'Xylophone ${D20}'}
  squalls:
    for: umpire
    repeat: turns
    each: {strength: D6, omen: {text: Quetzal}}
  lots:
    repeat: crates
    label: L
    each: {size: 1, kind: {text: crates}}
  stowage: {load: lots, onto: convoy, show: no}
  reefs:
    repeat: 4
    place: {in: channel, size: 4", shape: patch, style: rocks, apart: 3"}

map:
  width: 72"
  depth: 48"
  entry_points: {count: 4, edge: east}
  zones:
    anchorage: {edge: west, to: 16", style: water}
    channel: {x: [20", 52"], style: none}
    offing: {edge: east, to: 16"}

briefing:
  situation: A convoy runs the Narrows by night, and something is waiting.
  setup: Lay a 72 x 48" table.
  bring: Dice and a tape.

rules:
  - heading: The turn
    steps: [Move, Spot, Fire]
  - heading: Moving
    text: |
      Ships drift 3D6" each turn.[^drift]

      - Keep **6 inches** from a reef.
      - A `4" gun` fires last.
  - heading: Weather
    tables: [weather, flotsam]
  - heading: Firing
    tables: [gunnery]
    odds: [hits]
  - heading: Morale
    source: rulebook

victory:
  text: The higher score wins.
  scores:
    - {side: escort, each: Crate carried off, points: 2}
    - {side: raiders, each: Ship sunk, points: 3}

rulings:
  night: {question: "How dark is it?", ruling: Dark enough.}
  drift: {question: "Which way do ships drift?", ruling: East.}

sheets:
  orders:
    for: escort
    sections:
      - heading: Sealed orders
        slips:
          for_each: 4
          title: Turn ${number}
          sections: ['Signal ${password} [ ][ ] ___']
      - heading: Log
        rows: turns
        columns: {Turn: '${number}', Sighted: '[ ]', Bearing: ___}
        fold_by: number > 4
      - odds: [broadside]

aids:
  - {title: Gun arc, length: 4", angle: 90}
  - {title: Range stick, length: 6", marks: {Close: 3"}}

bring: {launch: 2}
takes: {from: The Quay, options: [crates]}
hands_on:
  to: Landfall
  options: {crates: Crates saved}
  forces: {survivors: convoy}
