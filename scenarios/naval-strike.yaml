muster: 1
title: Naval Strike
subtitle: The Channel, May 1940, for Blood Red Skies
credit: Our own set-up, to follow Warlord Games' Dunkirk. It has not been played
about: The ships that got away from Dunkirk are attacked from the air, with the damage that they already carry. Ours, and unplayed.
imports: parts/evacuation-ships.yaml
look:
  colour: '#4a3b6b'

options:
  turns: {about: Turns until the convoy is under the guns of Dover, default: 8, min: 4, max: 12}

sides:
  raf: {name: Royal Air Force, colour: blue, aim: Keep the bombers off the ships.}
  luftwaffe: {name: Luftwaffe, colour: red, aim: 'Sink the ships, and above all those with troops aboard.'}

tables:
  convoy_ship:
    weights: {Merchantman: 3, Tanker: 1, Armed Trawler: 2, Vosper MTB Type I: 2}
  pilot:
    title: Pilot's skill
    roll: D6
    rows: {1-2: 2, 3-5: 3, 6: 4}
  weather:
    title: Weather
    roll: 2D6
    rows:
      2-5: {sky: Clear, clouds: 1}
      6-9: {sky: Broken cloud, clouds: 3}
      10-12: {sky: Smoke and low cloud, clouds: 5}
  bombing:
    title: Each bomb
    roll: D6
    chances: no
    modifiers:
      - {add: +1, text: against a tanker or merchantman}
      - {add: -1, text: against an MTB}
    rows:
      3 or less: {result: Miss, hull_lost: 0}
      4-5: {result: Near miss, hull_lost: D6}
      6+: {result: Hit, hull_lost: 6D6}

units:
  stuka: {name: Ju 87, symbol: dive_bomber, profile: &from_the_card {skill: ___, speed: ___, agility: ___, firepower: ___}, tracks: {bombs: 2, shot_down: 1}}
  escort: {name: Bf 109E, symbol: fighter, profile: *from_the_card, tracks: {shot_down: 1}}
  hurricane: {name: Hurricane, symbol: fighter, profile: *from_the_card, tracks: {shot_down: 1}}
  spitfire: {name: Spitfire, symbol: fighter, profile: *from_the_card, tracks: {shot_down: 1}}

forces:
  convoy:
    title: The convoy
    label: S
    units:
      - {unit: convoy_ship, count: D3 + 1}
      - {unit: little_ship, count: D3 + 1}
    each:
      cargo: capacity
    place:
      in: sea_lane
      size: [1", 2"]
      facing: west
      apart: 0.5"
      style: ship
  raiders:
    title: The strike
    side: luftwaffe
    label: L
    units:
      - {unit: stuka, count: 'max(2, min(6, count(convoy) / 2 rounded up))', group: Bombers}
      - {unit: escort, count: 2, group: Escort}
    each: {skill: pilot}
  fighters:
    title: The patrol
    side: raf
    for: raf
    label: F
    units:
      - {unit: hurricane, count: 2, group: On patrol}
      - {unit: 'pick([hurricane, spitfire])', count: count(raiders) / 2 rounded down, group: Relief}
    each: {skill: pilot}

map:
  width: 72"
  depth: 48"
  zones:
    channel: {title: The Channel, edge: west, to: map.width, style: sea}
    sea_lane: {title: Swept channel, x: [20", 58"], y: [14", 34"]}
    strike_edge: {title: Luftwaffe enters, edge: strike_from, style: entry, side: luftwaffe}
    home: {title: To Dover, edge: west, y: [8", 40"], style: exit}

generate:
  sky: weather
  strike_from: pick([north, east, south])
  relief_turn: {value: D3 + 1, for: raf}
  clouds:
    title: Cloud
    show: no
    repeat: sky.clouds
    label: C
    place: {shape: patch, size: [6", 8"], apart: 4", away: sea_lane, style: hatched}

questions:
  hits:
    title: A direct hit on a merchantman
    given: {bombs: 1 to 4}
    ask: any(bombs times (bombing[D6 + 1].result = hit))

briefing:
  situation: >
    **${count(convoy)} ships** are clear of the beaches, with **${sum(convoy.cargo)} CP** of troops aboard. Now they have
    to cross the Channel. The sky: **${sky.sky}**.
  setup: >
    Place the ships and clouds from the map. The RAF's patrol starts anywhere over the swept channel. The Luftwaffe
    comes on from the **${strike_from}** edge on turn 1. All aircraft start at neutral advantage.
  bring: The *Blood Red Skies* rules and aircraft cards, and the aircraft on the rosters.

article:
  players: 2
  time: Allow 90 minutes
  sections:
    - heading: Not home yet
      text: |
        A ship that had loaded at Dunkirk still had the Channel to cross, slowly and in a crowd. The Luftwaffe's first heavy attack on the evacuation came on
        the evening of 29 May 1940, and after 1 June the bombing put an end to sailing by day.

        This game follows the ships that got away from *Dunkirk*, with the troops and the damage that they carry. It can be played alone too, with a convoy
        rolled for it. The ships only steam for Dover. Everything else is decided overhead.
    - {heading: The Channel, map: yes}
    - heading: The forces
      text: The Luftwaffe has a Ju 87 for every two ships, and never fewer than two, with a pair of Bf 109s as escort. Two Hurricanes are on patrol, and more fighters are coming. Each pilot's skill is rolled.
      rows: '[units.stuka, units.escort, units.hurricane, units.spitfire]'
      columns: {Aircraft: '${type}', Role: "${if unit = stuka then 'Dive bomber' else if unit = escort then 'Escort' else 'RAF fighter'}"}
    - heading: Advice
      text: |
        - **Luftwaffe:** a loaded merchantman is the easiest ship to hit, and worth the most. Strike before the relief arrives.
        - **RAF:** a bomber with no bombs must go home, so chase the ones that still have theirs. Let the escort come to you.
    - heading: An example of play
      text: |
        A Ju 87 ends its move 2" from a merchantman, and drops both bombs. They roll 3 and 5, each with +1 for the target. The first is a near miss, which costs
        D6 hull. The second is a hit, for 6D6.

        If that sinks her, with 3 CP aboard, the Luftwaffe scores 1 VP for the ship and 6 for the troops.

rules:
  - heading: Each turn
    text: |
      1. **Fly and fight.** Bombers may drop in place of shooting.
      2. The **convoy** moves 2" west.
  - heading: The air fight
    text: Fly and fight by your own rules, clouds included. An aircraft that leaves the table stays off, and scores for nobody.
  - heading: The convoy
    text: >
      At the end of each turn, every ship moves **2"** west. It keeps the damage that it took at Dunkirk, and
      sinks when its last hull box is crossed. Its troops go down with it.${if turns > 9 then ' One that reaches the west edge is safe, and counts as afloat.' else ''}
      Ships neither shoot nor block aircraft.
  - heading: Bombing
    text: >
      A bomber that ends its move within **3"** of a ship may drop one or both of its bombs, in place of shooting.
      Roll for each bomb, and then for the hull that it costs. One with none left must make for the edge by which it came.
    tables: bombing
    odds: hits
  - heading: The relief
    text: More fighters are on their way from the west. Only the RAF player knows when.

victory:
  text: The game ends after turn ${turns}, or when no bomber or no ship is left on the table. The higher score wins, and level is a draw.
  scores:
    - {side: luftwaffe, each: Ship sunk, points: 1}
    - {side: luftwaffe, each: CP drowned, points: 2}
    - {side: luftwaffe, each: Fighter shot down, points: 1}
    - {side: raf, each: CP still afloat at the end, points: 1}
    - {side: raf, each: Aircraft shot down, points: 2}

takes:
  from: Dunkirk
  text: The ships that got away make the convoy. With no such game, one is rolled.
  forces: [convoy]

sheets:
  worksheet:
    replace: yes
    sections:
      - heading: From Dunkirk
        text: List the ships that got away, and give this to the host, who rolls the game again with them. With no such game, keep the convoy that was rolled.
        rows: 20
        columns: {Name: ______, Type: ______, Hull lost: ___, CP aboard: ___}
  roster-raf:
    - heading: The relief
      text: It comes on from the west edge on **turn ${relief_turn}**, before anything flies.
  record-convoy:
    title: The convoy
    sections:
      - rows: convoy
        columns:
          Ship: "**${label}** ${name}, ${type}"
          Hull: ${boxes(if hull = blank then max((if lost.hull = blank then 0 else lost.hull) + 5, if unit = mtb then 25 else 50) else hull, lost.hull)}
          CP: ${cargo}
        note: Unless the host has given the real figures, every hull but a Little Ship's is a stand-in of ours.

counters:
  - {for_each: convoy, caption: '${name}', figures: '${cargo} CP', size: [1", if unit = little_ship then 1.25" else 2"]}
  - {for_each: raiders, figures: 'Skill ${skill}', size: 38}
  - {for_each: fighters, figures: 'Skill ${skill}', size: 38}

warnings:
  - when: any(cargo > capacity for each convoy)
    text: 'More CP are aboard than the hold can take: ${join(join([label, '' '', name, '' has '', cargo, '' and holds '', capacity], '''') for each (convoy where cargo > capacity), ''; '')}. Correct the cargo in the results.'
  - when: count(convoy) = 0
    text: No ship got away from Dunkirk, so there is nothing to attack. Leave out the results file, and a convoy is rolled.
  - when: count(convoy) > 0 and sum(convoy.cargo) = 0
    text: No ship has troops aboard, so the RAF can score only in the air. Check the cargo in the results.

always:
  Every ship starts in the swept channel: all(distance(it, sea_lane) = 0 for each convoy)
  The relief comes before the game ends: relief_turn <= turns
  The bombers have an escort, and the RAF as many fighters: count(raiders where unit = escort) = 2 and count(fighters) >= 2
