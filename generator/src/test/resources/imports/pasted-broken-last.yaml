tables:
  loot:
    title: Loot
    roll: D6
    rows: {1-3: Nothing, 4-5: A coin, 6: 'A sealed letter, addressed to the Governor of Cadiz'}
