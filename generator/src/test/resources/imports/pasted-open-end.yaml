tables:
  weather: {title: Weather, roll: 2D6, rows: {2-5: Clear, 6-8: Rain, 9: Fog, 10+: Storm}}
