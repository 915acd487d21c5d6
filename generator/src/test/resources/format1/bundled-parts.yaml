# Frozen. It imports each bundled part, whose names and rolls are as much a promise as the format.
muster: 1
title: Bundled parts
imports: [parts/landing.yaml, parts/evacuation-ships.yaml]
sides: {attackers: Attackers, defenders: Defenders}
units:
  battalion: {tags: infantry}
  colonel: {tags: leader, profile: {size: 0}}
  picket: {}
forces:
  landing_force:
    side: attackers
    units:
      - {unit: battalion, count: D3 + 1, group: First}
      - {unit: colonel, group: First}
      - {unit: battalion, count: 2, group: Second}
  defence:
    side: defenders
    units: [{unit: picket, count: D3}]
    place: {in: [dry_beach, dunes, far_slope], size: 2"}
  offshore:
    side: attackers
    units: [mtb, trawler, tanker, merchantman, little_ship]
    buy: {budget: 400, from: british_ship}
generate:
  shots: 4 times fort_fire
