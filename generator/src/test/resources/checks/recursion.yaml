title: Rolls that never end
tables:
  forever:   # error: table forever may roll on itself without end
    roll: D6
    rows: {1-6: "${forever}"}
  swarm:   # error: table swarm may roll on itself without end
    roll: D6
    rows: {1-3: One, 4-6: "${2 times swarm}"}
  ping:
    roll: D2
    rows: {1-2: "${pong}"}
  pong:   # error: table pong may roll on itself without end
    roll: D2
    rows: {1-2: "${ping}"}
  deeper:   # error: table deeper may roll on itself without end
    roll: D2
    given: {depth: [1]}
    rows: {1-2: "${deeper(depth + 1)}"}
  loot:
    roll: D6
    rows: {1-5: Coin, 6: "${loot} and ${loot}"}
generate:
  high: D6 until it > 6   # error: no result can meet this condition
  wait:
    value: D6
    until: it = 0   # error: no result can meet this condition
  soon:
    value: D6
    until: it = 6
rules:
  - tables: [forever, swarm, ping, pong, deeper, loot]
