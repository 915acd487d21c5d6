# says: Other kinds of cost are left out
# says: Prices are rounded to whole points, keeping the total
# says: A discount on the whole army is left out
# says: 15 against 20
title: Red
subtitle: Mud
sides: {red: Red}
forces:
  red_force: {title: Ruritania, side: red, units: [{unit: scout, name: Old Tom}, runner]}
units:
  scout: {name: Scout, points: 8, models: [Scout]}
  runner: {name: Runner, points: 7, models: [Runner]}
