title: Landscapes that can't be laid
sides: {red: Red}
countries:
  downs:
    terrain:
      - hill
      - hill  # error: this country already has hill
      - bridge  # error: a bridge can't be rolled
      - {style: field, border: road}  # error: this can't be a border
map:
  width: 6ft
  depth: 4ft
  landscape:
    country: dows  # error: there is no country called dows
    features:
      pieces: hill  # error: every landscape has a field called pieces
      beck: stream
      flood: river  # error: a landscape has only one river, stream or gully
      knoll: {style: hill, crossings: 2}  # error: only water has crossings
      mix: {style: [hill, road]}  # error: these styles are too unlike
      camp: {style: outline, side: attacker}  # error: an attacker and a defender need two sides
      guard: {style: outline, side: red, on: knol}  # error: there is no feature called knol above this one
generate:
  odds: 1
missions:
  raid:
    values: {ods: 2}  # error: there is no value called ods
