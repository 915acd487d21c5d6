title: Turn ${turns} of a file that means something else  # warning: this is plain text, so ${turns} is printed
options: {turns: 4}
tables:
  omen: {roll: D6, rows: {1-3: Crows, 4-6: Storm}}
  storm: {roll: D6, rows: {1-3: {wind: 2}, 4-6: {wind: 5}}}
  wreck:
    roll: D6
    rows: {1: {barrels: 2D6}, 2-6: {barrels: 3}}
  purse:
    roll: D6
    rows:
      1-5: 10
      6: D6 x 10
  nest: {roll: D1000, rows: {1: {eggs: D3}, 2+: {eggs: 1}}}
  shore: {roll: D100, rows: {00-59: Sand, 60+: Rock}}  # warning: the rows of shore start at 0
units:
  crew: {points: 10}
  gull: {points: 0, tracks: {eggs: 1}}
forces:
  party:
    buy: {budget: 30, from: crew}
    each:
      points: 10 + D6
  flock:
    - {unit: gull, count: D200 - 2, with: nest}  # warning: in some games this is a number (-1)
generate:
  sign: omen
  stormy: sign = Storm
  gale: storm.wind
  salvage: {repeat: 2, value: wreck}
  barrels: if D1000 = 1 then sum(salvage.barrels) else 0
  pay: if D1000 = 1 then purse + 1 else 0
  beach: shore
  strays:
    repeat: D200 - 2  # warning: in some games this is a number (-1)
    value: D6
  fog: {value: D2, for: umpire}
sheets: {umpire: {sections: ["The fog lifts.[^lifting]"]}}
rulings:
  lifting: {ruling: At noon.}
map:
  width: 36" + fog * 12"  # error: fog is a secret, but the size of the table
  depth: 36"
