title: A budget that can't be met
units:
  flagship: {points: 120}
forces:
  fleet:
    buy: {budget: 100, from: flagship, limits: [{of: flagship, min: 1}]} # error: no legal force exists
