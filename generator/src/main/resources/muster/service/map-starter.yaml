# Draw on the map, and it is written here. You can change the words too.
muster: 1
title: TITLE

sides:
  red: {name: Red, colour: red}
  blue: {name: Blue, colour: blue}

units:
  infantry: {symbol: infantry, tracks: {hits: 6}}
  cavalry: {symbol: cavalry, tracks: {hits: 4}}
  artillery: {symbol: battery, tracks: {hits: 3}}

forces:
  red_army:
    side: red
    label: R
    any_unit: yes
  blue_army:
    side: blue
    label: B
    any_unit: yes
