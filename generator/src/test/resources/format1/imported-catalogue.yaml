# Imported by Muster from game.gst, army.cat.
# They state no licence. Their words and figures belong to their authors and publishers.
muster: 1
title: Game
credit: 'From the BattleScribe data Army, revision 1'

options:
  points: {about: The budget of each force, default: 300, min: 0}

sides:
  army: Army

forces:
  army_force:
    title: Host
    side: army
    buy: {budget: points, from: [troops], weights: {troops: 200}, limits: [{of: gun_section, max: 2}]}

units:
  gun_section:
    name: Gun Section
    points: 20
    tags: [troops]
    upgrades:
      - name: Quality
        one_of:
          - {name: Raw, points: 20, models: [{name: Gunner, count: 2, upgrades: [{name: Pistol, points: 1}]}]}
          - {name: Drilled, points: 30, models: [{name: Gunner, count: 2, upgrades: [{name: Pistol, points: 1}]}]}

accept: [distance, unused, word]
