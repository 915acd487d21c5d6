title: Cargo that fits no hold
units:
  barge: {hold: 3}
forces:
  fleet: [barge]
lists:
  lots: [{kind: tank, size: 4}]
generate:
  plan: {load: lots, onto: fleet} # warning: tank of size 4 fits no hold
