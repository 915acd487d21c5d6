# says: line 4: 20 guineas
tables:
  table_100_things:
    title: 100 Things
    roll: D6
    rows: {1: 2 guns, 2: A purse of 20 guineas, 3-4: Help comes on turn 5 at the latest, 5: 3 to 4 men, 6: A horse}
  morale: {title: Morale, roll: D6 - 3, rows: {-2 to -1: Rout, 0: Halt, 1+: Go}}
