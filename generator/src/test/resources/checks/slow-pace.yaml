title: Too far to walk
options: {turns: 4}
sides: {red: Red, blue: Blue}
units: {foot: {profile: {move: 4"}}}
forces:
  reds: {side: red, units: [foot]}
  blues: {side: blue, units: [foot]}
map:  # warning: the sides can't meet until turn 5, so 4 turns are only marching
  width: 72"
  depth: 48"
  zones:
    home: {edge: south, to: 6", side: red}
    away: {edge: north, to: 6", side: blue}
    flag: {style: objective, at: [36", 37"]}  # warning: red can't reach Flag until turn 8, and the game has 4
