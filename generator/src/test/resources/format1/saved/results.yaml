# Results of Everything, game BJB2, for The day after.
# After the game, delete each unit that doesn't go on, and fill in the numbers.
# Then give this file to the next game: muster print NEXT --with results.yaml
muster: 1
options:
  # Points saved
  purse:
forces:
  patrol:
    - {unit: soldier, name: 'Zoë', lost: {wounds: 1, grenades: 0}, with: {luck: 2}}  # Sgt
    - {unit: soldier, name: Abbot, lost: {wounds: 0, grenades: 0}, with: {luck: 2}}  # P1
    - {unit: soldier, name: Clark, lost: {wounds: 0, grenades: 0}, with: {luck: 3}}  # P2
