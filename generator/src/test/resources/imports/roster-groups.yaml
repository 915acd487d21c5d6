forces:
  roster_groups_force:
    side: roster_groups
    units: [{unit: gun, group: Van}, {unit: gun, group: Van}, {unit: gun_2, group: Rear}]
units:
  gun: {name: Gun, points: 10, models: [Gun]}
  gun_2: {name: Gun, points: 20, models: [{name: Gun, count: 2}]}
