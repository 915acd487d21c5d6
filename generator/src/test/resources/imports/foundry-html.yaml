tables:
  ambush:
    title: Ambush
    roll: D4
    note: Roll at dusk.
    rows: {1: 2 6 men, 2: 2 6 men, 3: A café – B&B, 4: '**Two** guns'}
