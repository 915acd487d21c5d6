# Frozen. It uses every feature of the generator, and must roll the same games for ever: see docs/promises.md.
muster: 1
title: Everything
subtitle: Łódź, Győr and Přemysl
credit: The makers of Muster
about: Not a game, but a use of every feature.
imports: [parts/shared.yaml]
accept: [unused spare]
look:
  colour: '#1f4e79'
  language: en
  logo: {file: badge.png, alt: A badge}

options:
  turns: {title: Turns, about: The length of the game, default: 4, min: 1, max: 12}
  season: {default: summer, choices: [summer, winter]}
  purse: 300
  odds: {default: 1.5, min: 0.5, max: 3}
  breadth: {default: 72", min: 60", max: 96"}
  night: no

sides:
  red: {name: Red army, aim: Take the **ridge**.}
  blue: Blue army

dice:
  DFate: [-1, 0, 1]

tables:
  spare: {roll: D6, rows: {1-6: Nothing}}
  morale:
    title: Morale
    roll: 2D6
    given: {losses: 0 to 3}
    modifiers:
      - {add: -2, when: losses >= 2, text: two losses or more}
      - {add: +1, text: with an officer}
    rows:
      4 or less: Runs
      5, 6 or 7: Halts
      8+: Fights on
    note: Test once a turn.
  percent:
    roll: D100
    chances: no
    rows: {01-05: rare, 06-95: usual, 96-00: odd}
  tens:
    roll: D66
    rows: {11-26: low, 31-66: high}
  loot:
    roll: D6
    rows:
      1-3: ${D6} coins
      4-5: A map
      6: ${loot} and ${loot}
  mood:
    weights: {calm: 3, uneasy: 2, angry: 1}
  kit:
    roll: D6
    rows:
      1-4: {weapon: Rifle, grenades: 2}
      5-6: {weapon: SMG, grenades: '${D3}'}
  pace:
    by: Season
    rows:
      summer: {road: 12", field: 6"}
      winter: {road: 8", field: 10cm}
    columns: {On a road: '${road}', Off it: '${field}'}
  recruit:
    roll: D6
    rows: {1-4: soldier, 5-6: gun}

lists:
  objectives:
    - {name: Mill, worth: 1}
    - {name: Ford, worth: 2}
    - {name: Church, worth: 3}
    - {name: Farm, worth: 2}
    - {name: Bridge, worth: 5}

units:
  soldier:
    points: 10
    tags: [foot]
    profile: {move: 6", weapon: Pistol, save: ___}
    equipment: [Spade]
    special: [steady]
    tracks: {wounds: 2, grenades: 0}
  guard: {name: Guardsman, points: 25, stand_in: yes, tags: [foot, elite], special: steady}
  gun: {points: 45, tags: heavy}
  tank: {points: 80, tags: heavy, tracks: {hull: 12}}
  lorry: {points: 15, names: lorry_names, hold: {capacity: 3, takes: [crate, drum]}}
  cart: {points: 5, hold: 1}

special_rules:
  steady: Rerolls one failed test.

forces:
  patrol:
    title: The patrol
    side: red
    label: P
    names: surnames
    units:
      - {unit: soldier, name: Sergeant Evans, label: Sgt, group: Head, place: {in: red_ground, size: 1"}}
      - {unit: soldier, count: D3 + 1, with: kit, group: Body, each: {nerve: D6}}
      - {unit: recruit, for_each: 1 to 2, group: Tail}
      - {unit: tank, when: season = winter}
    each: {luck: D3}
    place: {in: red_ground, size: 1", apart: 1", near: {to: earlier, within: 18"}, facing: north}
  garrison:
    side: blue
    for: blue
    units: [guard]
    buy:
      budget: purse * odds rounded down
      from: [foot, heavy]
      weights: {soldier: 2, tank: 0.5}
      limits:
        - {of: heavy, min: 1, max: 3}
        - {of: elite, max: 0.5, per: soldier}
        - {of: tank, max_share: 40%}
        - {of: foot, min_share: 25%}
        - {of: gun, exactly: 1, when: night}
  column:
    side: red
    units:
      - {unit: lorry, count: 2, group: First}
      - {unit: cart, count: D2, group: Second}
    place: {in: start_line, spread: yes, size: [1", 2"], facing: 0}
  reserve:
    side: red
    buy: {budget: sum(garrison.points) / 4 rounded up, from: [soldier, gun]}
    for: red

generate:
  throws:
    for: umpire
    each:
      plain: 2d6+1
      product: D3×D6
      by_ten: D6x10
      rolled_count: (D3)D6
      digits: D66
      three_digits: D666
      hundred: D%
      average: DAv
      highest: 4D6kh3
      lowest: 2D20 keep lowest 1
      successes: 10D6cs>=5
      rerolled: 2D6ro1
      exploding: 8D2!
      capped: 4D2 exploding 2 times
      fate: 4DFate
      length: 3D6"
      passed: D6 until it > 4
      halves: 3D6 / 2 rounded
      exact: D6 / 4 exactly
      left_over: D20 mod 3
      test: D6 >= 4 and not night
  readings:
    for: umpire
    each:
      nerve: morale(2)
      at_nine: morale[9]
      rarity: percent
      height: tens
      finds: 6 times loot
      temper: mood
      speed: pace[season].road
      sky: weather
  goals:
    title: Objectives
    value: draw(3, objectives)
    label: O
    place:
      in: [middle, copse]
      apart: 6"
      away: {from: ford, by: 3"}
      measure: {from_ford: ford}
      note: ${worth} VP
  sums:
    show: no
    each:
      one: pick(objectives).name
      order: shuffle(1 to 8)
      best: last(goals sorted by worth).name
      rich: count(goals where worth > 1)
      doubled: worth * 2 for each goals
      ends: '[max(order), min(order), first(order), abs(-2), deal(9, order)]'
      some: reverse(unique(take(4, 6 times D3)))
      truths: any([night, yes]) and all([yes, 2 in order])
      words: capital(join(goals.name, ' and '))
      far_side: opposite(pick([north, east]))
      gap: distance(ford, copse)
      ticks: boxes(4, 1)
      nothing: blank
  waves:
    for: umpire
    repeat: turns
    start: {total: 0}
    each:
      men: D6
      total: previous.total + men
      before: count(earlier)
      entry: pick(entry_points).label
      dog: {when: men > 3, value: D2}
  deck:
    for: umpire
    start: {left: 1 to 4}
    until: count(left) = 0
    each:
      card: pick(previous.left)
      left: previous.left - card
  stores:
    show: no
    for_each: 1 to 7
    each:
      kind: pick(['crate', 'drum', 'sack'])
      size: D3 - 1
      group: if it > 5 then 'Second' else 'First'
  loads: {load: stores, onto: column, match: group}
  story: {text: 'It is ${season}, and ${count(patrol)} set out.'}
  woods:
    repeat: D2 + 1
    place: {size: [8", 5"], shape: patch, style: woods, in: middle, apart: 2"}
  tower:
    label: T
    place: {at: [map.x, 44"], size: 2", facing: south, style: building, arc: {angle: 90, range: 12"}}

map:
  width: breadth
  depth: 4ft
  scale: 1
  note: North is at the top.
  entry_points: {count: 8, label: E}
  zones:
    red_ground: {title: Red's ground, edge: south, from: 3", to: 12"}
    start_line: {edge: south, from: 2", x: [6", 54"]}
    middle: {x: [6", map.width - 6"], y: [14", 38"], style: none}
    copse: {at: [(D6 + 10)", 41"], radius: 4", style: woods, note: Dense}
    ford: {at: [30", 24"]}
    marsh: {corners: [[0, 48"], [6", 48"], [0, 36"]], style: marsh, when: season = summer}
    track: {line: [[0, 13"], [30", 24"], [map.width, 30"]], style: road, for: red}

briefing:
  situation: ${story}
  setup: Lay the table as on the map.
  bring: Dice and a tape.
  sections: [{heading: The badge, picture: {file: badge.png, alt: A badge}}]

rules:
  - heading: Moving
    source: designer
    text: |
      A man moves **6"**, or ${pace[season].field} off a road.[^roads] Tick [ ] and write ___.

      - One thing
      - Another, with `3D6"` as typed and \${this} as well
    steps: [Move, Fire, Test]
    tables: [morale, pace, percent, tens, mood]
  - {heading: At night, when: night, source: ruling, text: Sight is 12".}
  - heading: Shooting
    source: rulebook
    odds: [nerve, spread]
    units: heavy
    note: See your rulebook.

victory:
  text: Most points wins.
  scores: [{side: red, each: Objective held, points: 2}, {each: Unit destroyed, points: 1}]
  results: {5 or less: Blue wins, 6+: Red wins}

rulings:
  roads: {question: 'What is a road?', ruling: Any track.}

questions:
  nerve: {title: 'Will they stand?', given: {hurt: 0 to 2}, columns: {Runs: morale(hurt) = runs}}
  spread: {ask: 2D3, chart: yes, note: Two dice.}

sheets:
  schedule:
    title: The schedule
    for: umpire
    landscape: yes
    columns: 1
    sections:
      - {rows: waves, fold_by: number, columns: {Turn: '${number}', Men: '${boxes(men)}'}}
      - beside: [{turns: turns}, {figures: yes}]
      - cards: {for_each: goals, title: '${name}', note: '${label}', across: 3, sections: ['Worth ${worth}.']}
  orders:
    for: red
    when: turns > 1
    sections:
      - {map: yes}
      - {slips: {for_each: 2, title: 'Order ${number}', sections: [Advance.]}}
      - {roster: reserve, records: column, score: yes, lines: yes}
  notes: {replace: yes, sections: [Nothing more to say.]}

counters:
  - patrol
  - {for_each: goals, label: '${label}', caption: '${name}', side: blue, size: 30}
aids:
  - {title: Move, length: 6", marks: {Half: 3"}}
  - {title: Sight, length: 4", angle: 90}
bring: {soldier: sum(waves.men)}
takes: {from: The day before, text: Copy the result., options: [purse], forces: [patrol]}
hands_on:
  to: The day after
  text: Note who is left.
  options: {purse: Points saved}
  forces: {patrol: patrol}
  fields: [luck]
always:
  There are three objectives: count(goals) = 3
warnings:
  - {when: purse > 1000, text: This is a long game.}
