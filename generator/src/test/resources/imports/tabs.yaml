# says: tabs: D5 + 2
tables:
  tabs: {title: tabs, roll: D5 + 2, rows: {3-5: Ford, 6-7: Bridge}}
