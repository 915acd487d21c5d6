tables:
  reversed: {title: reversed, roll: D6, rows: {1-2: Ambush, 3-4: Rain, 5-6: Fog}}
