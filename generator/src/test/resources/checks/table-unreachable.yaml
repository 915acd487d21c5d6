title: A row that can't come up
tables:
  events:
    roll: D66
    rows:
      11-16: Quiet
      17: Ambush   # warning: row 17 of table events can never come up
      21-66: Rain
  drift:
    roll: D3-2
    rows: {-1: Left, 0: Ahead, +1: Right}
  rally:
    roll: D6
    modifiers:
      - {add: +1, text: If led}
    rows: {1-6: Shaken, 7: Steady}
  sight:
    rows: {1-6: Near, 20+: Far}
rules:
  - tables: [events, drift, rally, sight]
