title: Rows that overlap
tables:
  weather:
    roll: D6
    rows:
      1-3: Rain
      3-6: Clear   # error: table weather has two rows for 3
  range:
    rows:
      0-6: Short
      6-12: Long   # error: table range has two rows for 6
rules:
  - tables: [weather, range]
