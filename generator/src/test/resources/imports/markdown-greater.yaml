tables:
  reaction: {title: Reaction, roll: D6, rows: {1-2: Flees, 3-5: Waits, 6+: Charges}}
