units:
  troop: {name: Troop, points: 30, models: [{name: Lancer, count: 5, weapons: [Lance]}]}
weapons:
  Lance: [{name: Charge, Dice: 3, Save: –}, {name: Stand, Dice: 1, Save: 4}]
