# says: Lines that are no row of a table are left out
# says: Roll once for each patrol
tables:
  patrol:
    title: Patrol
    roll: D6
    rows: {1-3: The patrol comes back with nothing to tell., 4+: It is lost}
