tables:
  weather:
    title: Weather
    roll: 2D6
    rows: {3 or less: Storm, 4-6: Rain, '7, 9': Fog, 8: Snow, 10+: Sun}
