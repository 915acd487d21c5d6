tables:
  patrols: {title: Patrols, roll: D6, rows: {1-5: Rifles, 6: Tank}}
