tables:
  search: {title: Search, roll: D2, rows: {1: Nothing, 2: '${weapons}'}}
  weapons: {title: Weapons, roll: D2, rows: {1: Sword, 2: Bow}}
