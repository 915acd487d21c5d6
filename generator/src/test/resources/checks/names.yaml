title: Unknown names, all in one run
colour: red # error: unknown key colour
options:
  turns: {default: 70, max: 60} # error: option turns can't be 70
tables:
  weather: {roll: D6, rows: {1-6: Rain}}
units:
  tank:
    special: [slow] # error: there is no special rule called slow
forces:
  army:
    side: purple # error: there is no side called purple
    units:
      - tnak # error: there is no unit called tnak
generate:
  today: wether # error: there is nothing called wether
  party: {each: {size: D3}}
  men: party.sise # error: party has no field called sise
  broken: (D6 + 1 # error: this bracket is never closed
  quiet: broken + 1
rules:
  - text: Play ${trns} turns. # error: there is nothing called trns
  - text: As we rule.[^nowhere] # error: there is no ruling called nowhere
  - tables: [whether] # error: there is no table called whether
  - text: Move ${D6} inches. # error: nothing can be rolled here
