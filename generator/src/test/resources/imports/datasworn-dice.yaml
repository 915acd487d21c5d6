tables:
  omen:
    title: Omen
    roll: D6
    rows: {1-2: Crows, 3-4: 'A beast: ${beast[D2]}', 5-6: 'Two beasts: ${draw(2, beast)}'}
  beast: {title: Beast, roll: D3, rows: {1: Wolf, 2: Boar, 3: Bear}}
