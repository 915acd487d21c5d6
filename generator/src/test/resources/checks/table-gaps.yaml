title: Gaps in tables
options:
  bonus: {default: 0, min: 0, max: 2}
  season: {default: summer, choices: [summer, winter]}
tables:
  weather:   # error: table weather has no row for 3
    roll: D6
    rows: {1-2: Rain, 4-6: Clear}
  party_side:
    roll: D6
    rows:
      1-3: argentine
      4-6: british   # error: table party_side has no row for 7 or 8
  damage:   # error: table damage has no row for 0
    rows: {2-6: Minor, 7-9: Listing, 10+: Sunk}
  morale:   # error: table morale has no row for 0
    roll: D6
    modifiers:
      - {add: -1, text: If under fire}
    rows: {1-3: Run, 4-6: Stand}
  luck:
    roll: D6 + bonus
    rows:
      1-6: Nothing   # error: table luck has no row for 7 or 8
  ground:   # error: table ground has no row for winter
    rows: {summer: Dry}
  guarded:
    rows: {1-3: Low}
generate:
  arrivals:
    repeat: 24
    each:
      size: D3
      side_die: D6
      side: party_side[side_die + size - 1]
      low: if side_die <= 3 then guarded[side_die] else guarded[side_die - 3]
  blast: damage[sum((3 times D6) where it > 1)]
  going: ground[season]
rules:
  - tables: [weather, morale, luck]
