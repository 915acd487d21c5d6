units:
  section:
    name: Section
    points: 40
    special: [Steady]
    models:
      - {name: Private, count: 3, boxes: 2, weapons: [Rifle], equipment: [2 × Grenade]}
      - {name: Private with Radio, equipment: [Radio]}
profiles:
  Private: {Move: 6, Wounds: 2}
weapons:
  Rifle: {Range: 24, Shots: 1}
special_rules: {Steady: Ignore one pin.}
