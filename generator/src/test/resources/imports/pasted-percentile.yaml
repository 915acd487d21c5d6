tables:
  luck: {title: Luck, roll: D100, rows: {1-5: Ill, 6-100: Fair}}
