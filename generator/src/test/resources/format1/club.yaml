muster: 1
options: {turns: 5, season: winter}
units:
  Guardsman: {points: 30, profile: {move: 5"}, tracks: {wounds: 3}}
  lorry: {capacity: 4}
owned: {tank: 2}
forces:
  patrol:
    - {unit: soldier, name: Zoë, lost: {wounds: 1}, with: {luck: 2}}
    - {unit: soldier, count: 2}
