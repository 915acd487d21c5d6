tables:
  names:
    title: Names
    roll: D4
    rows:
      1: Ash
      3: Elm
      2: Box
      4: Fir
