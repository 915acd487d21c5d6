# Results of Dunkirk, game BVMZ, for Naval Strike.
# After the game, delete each unit that doesn't go on, and fill in the numbers.
# Then give this file to the next game: muster print NEXT --with results.yaml
muster: 1
forces:
  convoy:
    - {unit: mtb, name: MTB 216, lost: {hull: 0}, had: {label: B1, cargo: 0}}
    - {unit: trawler, name: Quince, lost: {hull: 0}, had: {label: B2, cargo: 0}}
    - {unit: trawler, name: Damson, lost: {hull: 0}, had: {label: B3, cargo: 0}}
    - {unit: trawler, name: Linden, lost: {hull: 0}, had: {label: B4, cargo: 0}}
    - {unit: trawler, name: Cedar, lost: {hull: 0}, had: {label: B5, cargo: 0}}
    - {unit: merchantman, name: Wansbeck, lost: {hull: 0}, had: {label: B6, cargo: 0}}
    - {unit: merchantman, name: Lowestoft Belle, lost: {hull: 0}, had: {label: B7, cargo: 0}}
    - {unit: little_ship, name: Elsie, lost: {hull: 0}, had: {label: B8, cargo: 0}}
    - {unit: little_ship, name: Primrose, lost: {hull: 0}, had: {label: B9, cargo: 0}}
    - {unit: little_ship, name: Nancy Lee, lost: {hull: 0}, had: {label: B10, cargo: 0}}
    - {unit: little_ship, name: Two Sisters, lost: {hull: 0}, had: {label: B11, cargo: 0}}
    - {unit: little_ship, name: Bluebell, lost: {hull: 0}, had: {label: B12, cargo: 0}}
    - {unit: little_ship, name: Whimbrel, lost: {hull: 0}, had: {label: B13, cargo: 0}}
    - {unit: little_ship, name: Gannet, lost: {hull: 0}, had: {label: B14, cargo: 0}}
