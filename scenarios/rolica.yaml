muster: 1
title: Roliça
subtitle: Portugal, 17 August 1808
credit: A scenario of Muster's own. The map is schematic, and the game has not been played
about: A small French rearguard must delay Wellesley's army and then get away. For any horse-and-musket rules. Ours, and unplayed.
look:
  colour: '#7d2320'

options:
  turns: {about: The length of the game, default: 14, min: 10, max: 20}

sides:
  allies: {name: British and Portuguese, colour: '#b3221d', aim: Take the heights before the day is out.}
  french: {name: French, colour: '#1d4699', aim: 'Hold on as long as you can, and then get away down the Lisbon road.'}

units:
  general: {name: General, symbol: leader, tracks: {hits: 1}}
  foot: {name: Infantry, symbol: infantry, tracks: {hits: 6}}
  light: {name: Light troops, symbol: skirmishers, tracks: {hits: 5}}
  horse: {name: Light cavalry, symbol: cavalry, tracks: {hits: 3}}
  guns: {name: Artillery, symbol: battery, tracks: {hits: 3}}

forces:
  army:
    title: Wellesley's army
    side: allies
    label: A
    units:
      - {unit: general, name: Wellesley, place: {at: [38.3", 45"], size: [1.8", 1.3"], facing: south}}
      - {unit: foot, name: Hill’s brigade, place: {at: [25", 40"], size: [4.5", 1.6"], facing: 170}}
      - {unit: foot, name: Nightingall, place: {at: [33", 40.3"], size: [4.5", 1.6"], facing: south}}
      - {unit: light, name: Fane, place: {at: [54.5", 38.6"], size: [4", 1.6"], facing: 215}}
      - {unit: foot, name: Craufurd, place: {at: [32", 45"], size: [4.5", 1.6"], facing: south}}
      - {unit: horse, name: 20th Dragoons, place: {at: [25", 45"], size: [3", 1.6"], facing: south}}
      - {unit: guns, name: Allied guns, place: {at: [40", 40.3"], size: [2.2", 1.8"], facing: 190}}
      - {unit: foot, name: Trant, arrives: {turn: 3, at: west_track}}
      - {unit: foot, name: Ferguson, arrives: &late {turn: 6, at: east_track}}
      - {unit: foot, name: Bowes, arrives: *late}
  rearguard:
    title: Delaborde's rearguard
    side: french
    label: F
    units:
      - {unit: general, name: Delaborde, place: {at: [38.5", 20.3"], size: [1.8", 1.3"], facing: north}}
      - {unit: foot, name: 70e Ligne, place: {at: [27.8", 28.8"], size: [4.5", 1.6"], facing: 352}}
      - {unit: guns, name: Battery, place: {at: [33", 29"], size: [2.2", 1.8"], facing: north}}
      - {unit: light, name: 2e Léger, place: {at: [37.8", 28.8"], size: [4", 1.6"], facing: 8}}
      - {unit: light, name: 4e Léger, place: {at: [40.4", 4"], size: [4", 1.6"], facing: north}}
      - {unit: horse, name: 26e Chasseurs, place: {at: [29", 20"], size: [3", 1.6"], facing: north}}

map:
  width: 72"
  depth: 48"
  ground: grass
  note: This map is schematic. It shows how the places lie to one another, squeezed to fit a table.
  zones:
    heights:
      title: Columbeira heights
      style: hill
      level: 3
      corners: [[0, 0], [0, 12"], [9", 13"], [20", 13.3"], [31", 14.3"], [41", 14"], [46", 11"], [48", 5"], [47.5", 0]]
    hill_1: {style: hill, level: 2, corners: [[54", 0], [54.5", 6"], [59", 10.5"], [66", 10"], [72", 13"], [72", 0]]}
    hill_2: {style: hill, level: 2, corners: [[22", 26"], [23.5", 31"], [29", 32.5"], [35", 33.5"], [41", 32"], [43", 26.5"], [39", 22.7"], [33", 23.3"], [26", 22.5"]]}
    hill_3: {style: hill, level: 3, corners: [[72", 48"], [65", 48"], [63.5", 42"], [65.5", 35.5"], [72", 32.5"]]}
    hill_4: {style: hill, level: 2, corners: [[0, 21"], [3.5", 24"], [3.7", 29"], [4.5", 34"], [0, 38"]]}
    gully_1: {style: gully, width: 1.2", line: [[3.5", 13"], [5.3", 11.3"], [6", 9.7"]]}
    gully_2: {style: gully, width: 1.7", line: [[17", 13.7"], [15.6", 11"], [16", 8"]]}
    gully_3: {style: gully, width: 1.2", line: [[26.3", 14.5"], [27.7", 12.5"], [28", 11"]]}
    gully_4: {style: gully, width: 1.4", line: [[40", 14.6"], [38.8", 12.7"], [38.6", 10.7"]]}
    marsh: {style: marsh, at: [16.3", 43"], size: [5", 9"]}
    wood_1: {style: woods, at: [1", 45"], size: [9", 10"]}
    wood_2: {style: woods, at: [61", 45.5"], size: [6", 8"]}
    wood_3: {style: pines, corners: [[61", 0], [60.5", 4"], [64", 6"], [68", 6"], [72", 8.5"], [72", 0]]}
    stream: {style: stream, width: 1.6", line: [[13", 48"], [12.5", 41"], [16", 36"], [25", 35.2"], [35", 36.5"], [46", 36"], [55", 34.5"], [61", 31"], [66", 29"], [72", 29.5"]]}
    high_road: {title: Lisbon road, style: road, line: [[45", 48"], [47", 39"], [49", 29"], [49", 19"], [51", 9"], [50.7", 0]]}
    west_track: {title: Western track, style: track, line: [[7.5", 48"], [9", 37"], [10", 27"], [14", 18.5"]]}
    lane: {title: '', style: track, line: [[14", 18.5"], [23", 16.3"], [36", 16.8"], [49", 19"]]}
    east_track: {title: Eastern track, style: track, line: [[72", 24.5"], [63", 25"], [56", 26.5"], [49", 27"]]}
    ford_lane: {title: '', style: track, line: [[10", 29"], [14", 33.5"], [18", 38"], [21", 48"]]}
    ford: {style: ford, at: [16", 36"]}
    rolica: {title: Roliça, style: village, corners: [[44.3", 23"], [44.3", 29"], [45.5", 33"], [51", 33"], [52.5", 30"], [56", 29"], [55.5", 23.7"], [51.5", 23"], [49", 21.5"]]}
    church: {style: church, at: [46.6", 26"]}
    columbeira: {title: Columbeira, style: village, corners: [[8.7", 23"], [12.5", 25"], [15", 22"], [19.5", 20"], [18.5", 16.5"], [13", 16"], [10.5", 19"]]}
    sao_mamede: {title: São Mamede, style: village, corners: [[42", 48"], [42.8", 43"], [46", 42"], [49", 43.5"], [48.3", 48"]]}
    windmill: {style: windmill, at: [37.3", 33"]}
    olives_1: {title: Olive grove, style: orchard, at: [17.7", 28.3"], size: [6", 6"], facing: 10, border: wall}
    olives_2: {title: Olive grove, style: orchard, at: [57", 15.8"], size: [7", 5"], facing: 10}
    vineyard: {style: vineyard, corners: [[57", 25"], [62.5", 23.6"], [62", 19.7"], [56.5", 20.7"]], border: wall}
    field_1: {style: field, corners: [[20.5", 22"], [25", 21.3"], [25", 17.6"], [20.7", 18"]], border: hedge}
    field_2: {style: field, corners: [[48.3", 41.5"], [51.7", 42"], [51.7", 38.3"], [49", 37.8"]]}
    attack_1: {title: Allied attack, style: arrow, side: allies, line: [[24.8", 38.2"], [23.8", 34.5"], [24.6", 30.8"]]}
    attack_2: {title: Allied attack, style: arrow, side: allies, line: [[33", 38.5"], [32.8", 35"], [32", 31.3"]]}
    attack_3: {title: Allied attack, style: arrow, side: allies, line: [[7", 43"], [6", 36"], [7", 28"], [5.8", 21"], [7", 14.7"]]}
    attack_4: {title: Allied attack, style: arrow, side: allies, line: [[68", 23.7"], [65.3", 21"], [63", 14"], [53.5", 10.7"]]}
    retreat_1: {title: French retreat, style: arrow, side: french, line: [[33.5", 25"], [33.7", 16"], [32.7", 5.5"]]}
    retreat_2: {title: French retreat, style: arrow, side: french, line: [[41.5", 18.3"], [46.5", 15.5"], [49", 11"]]}
    obidos: {title: To Óbidos, style: label, line: [[45", 48"], [46.4", 42"]]}
    second_position: {style: outline, side: french, x: [27.5", 37.5"], y: [1.7", 4.5"], show: no}
    lisbon: {title: To Lisbon, style: exit, side: french, edge: south, x: [48.5", 53"]}

briefing:
  situation: >
    A British army has landed in Portugal and is marching on Lisbon. Delaborde, with less than a third of its strength, stands on a hill by
    Roliça to gain time. Behind him is a steep ridge that is a far better position. Wellesley has sent a column round each flank.
  setup: Lay the ground and the units from the map. The Allies move first.
  bring: Any horse-and-musket rules. A unit can be of any size that suits them; if they have their own way to count losses, ignore the hits.

article:
  players: 2
  time: Allow 2 to 3 hours
  sections:
    - heading: What happened
      text: |
        Sir Arthur Wellesley left Óbidos with about 15,000 men, against some 4,350 French. Trant's Portuguese went round by the west,
        and Ferguson took two brigades over the hills to the east. Delaborde waited until the trap was nearly shut, and then drew back
        a mile to the heights behind Columbeira.

        Wellesley tried the same plan again, but his centre went up the gullies before the flanks were ready. The 29th Foot climbed alone,
        and lost its colonel. The French held for some time, and then retired by alternate battalions. They lost about 600 men and
        three guns, and the British 474 men.
    - {map: yes}
    - heading: The forces
      text: |
        **Allies:** ${army.name}. The last three come on by the flanks.

        **French:** ${rearguard.name}.
    - heading: Sources
      text: |
        The forces and the lie of the land follow Charles Oman, *A History of the Peninsular War*, volume 1, and William Napier,
        *History of the War in the Peninsula*, volume 1. The turns of arrival, the hits, the small features and the victory conditions are ours.

rules:
  - heading: The ground
    text: |
      - The face of the **heights** is steep. Only infantry may climb it, at half speed.
      - Infantry in column climb a **gully** at full speed, one unit at a time.
      - The **stream** takes half a move to cross, except at the bridge or the ford.
      - **Villages, woods, groves, walls and hedges** give cover. The **marsh** is closed to horse and guns.
  - heading: A fighting retreat
    text: |
      - A French unit that moves straight back may keep facing the enemy, at no cost.
      - From turn 8, French units may leave the table by the Lisbon road. They don't count as lost.
  - heading: The flank columns
    text: Each column comes on by its track, at the start of the Allied move of the turn that the map shows.

victory:
  text: |
    The game ends after turn ${turns}, or when no French unit is on the table.

    - The **French** win if they still have a unit on the top of the heights at the end of turn ${turns - 3}, and lose no more than two units in the game.
    - The **Allies** win if the French do neither.
    - Anything else is a draw.

counters:
  - {for_each: army + rearguard, size: [2.4", 1.2"]}
