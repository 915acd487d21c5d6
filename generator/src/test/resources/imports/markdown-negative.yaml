tables:
  morale: {title: Morale, roll: D6 - 2, rows: {-1: Routs, 0: Falls back, 1-2: Halts, 3-4: Fights on}}
