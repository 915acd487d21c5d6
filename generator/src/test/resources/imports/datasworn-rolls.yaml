# says: Licence: CC0
# says: Rows that roll on a table from elsewhere only say so
# says: Find: Never rolled
title: Moor
credit: From datasworn-rolls.json, by A. Scout, CC0
tables:
  find:
    title: Find
    roll: D6
    note: At a halt.
    repeats: reroll
    rows: {1-3: 'Cairn: Old', 4: 'Beast: ${land_beast}', 5: Ruin, 6: '${2 times find}'}
    printed: {6: Roll twice}
  land_beast: {title: 'Land: Beast', roll: D2, rows: {1: Hare, 2: Stag}}
