tables:
  stores:
    title: Stores
    roll: D6
    rows:
      1-3: {Find: Rope, Worth: 2}
      4: {Find: Rags}
      5-6: {Find: '**Rum** | gin', Worth: 9}
