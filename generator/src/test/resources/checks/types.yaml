title: Wrong types
tables:
  size: {roll: D6, given: {men: 1 to 3}, rows: {1+: big}}
generate:
  reach: 6" + 2 # error: this is a number, but a distance is needed
  test: if D6 then 1 else 2 # error: this is a number, but a yes or no is needed
  many: {repeat: 6", value: D6} # error: this is a distance, but a number is needed
  odd: D6 = big # error: this compares a number with text
  half: D6 / 2 # error: this division doesn't say how it rounds
  bare: size # error: table size is given men
