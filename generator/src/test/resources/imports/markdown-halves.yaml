tables:
  names:
    title: Names
    roll: D4
    rows:
      1: Ash
      2: Box
      3: Elm
      4: Fir
