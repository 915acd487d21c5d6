tables:
  prizes:
    title: Prizes
    roll: D4
    note: Each result comes up only once.
    rows: {1: Map, 2: Key, 3: '${D6} coins', 4: Lamp}
# says: Prizes: Map
