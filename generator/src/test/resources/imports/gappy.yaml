tables:
  gappy: {title: gappy, roll: D6, rows: {1-2: Ambush, 3-4: –, 5: Rain, 6: Fog}}
