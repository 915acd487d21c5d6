tables:
  reaction:
    title: Reaction
    roll: 2D6
    rows: {4 or less: Flees, 5-7: Waits, '8, 9': Shoots, 10-11: Advances, 12+: Charges}
