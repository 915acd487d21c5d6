title: A game that can't be won
options: {turns: 6}
sides: {red: Red, blue: Blue}
units: {company: {tracks: {hits: 4}}}
forces:
  raiders: {side: red, units: [{unit: company, count: 3}]}
  relief: {side: blue, units: [company], arrives: D6 + 3}  # warning: these may arrive as late as turn 9, but the game has 6 turns
generate:
  bridges: {repeat: D3, label: B}
victory:  # warning: a total of 3 has no result
  scores: [{side: red, each: Bridge blown, points: 1, most: count(bridges)}]
  results:
    0-2: Blue wins
    12+: Red wins  # warning: no total reaches the result for 12+
