muster: 1
title: Tumbledown
subtitle: Falklands, 1982, for Hell in a Small Place
credit: Designed by Jim, author of Hell by Daylight, after an account by Martin Middlebrook
about: A night fight at arm's length, solo or for two. Figures drift in from every side, and you can't tell whose they are.
look:
  colour: '#33413f'

options:
  turns: {about: Turns to roll in advance, default: 12, min: 1, max: 60}
  table_size: {about: Each side of the square table, default: 36", min: 36", max: 96"}
  opening_light:
    about: The light on turn 1; lit means that a shell has just burst
    default: gloom
    choices: [lit, blind, gloom]
  play:
    about: Whether a second player has the British
    default: solo
    choices: [solo, opposed]
  ranges:
    about: Whether the designer's metres are read as yards or converted exactly
    default: yards
    choices: [yards, metres]

sides:
  argentine:
    name: Argentine marines
    aim: Hold the position until the British fall back or none is left.
  british:
    name: Scots Guards
    colour: red
    aim: Work forward through cover and clear the ground.

tables:
  party_size:
    title: Men in the party
    roll: D6
    chances: no
    rows:
      1-3: 1
      4-5: 2
      6: 3
    columns:
      Men: ${it}
  party_side:
    title: Whose they are
    roll: D6
    chances: no
    given: {men: 1 to 3}
    modifiers:
      - {add: +1, when: men = 2, text: two men}
      - {add: +2, when: men = 3, text: three men}
    rows:
      1-3: argentine
      4+: british
    columns:
      Side: ${if it = british then 'British' else 'Argentine'}
  argentine_kit:
    title: Argentine kit, man by man
    roll: D6
    chances: no
    rows:
      1: {kit: 1, grade: Normal 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 2}
      2: {kit: 2, grade: Normal 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0}
      3: {kit: 3, grade: Normal 2, weapon: SLR, hand_grenades: 0, rifle_grenades: 3}
      4: {kit: 4, grade: Normal 2, weapon: SLR, hand_grenades: 3, rifle_grenades: 0}
      5: {kit: 5, grade: Green 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0}
      6: {kit: 6, grade: Green 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 2}
    columns:
      Man: ${grade}, ${weapon}
      HG: ${if hand_grenades > 0 then hand_grenades else '–'}
      RG: ${if rifle_grenades > 0 then rifle_grenades else '–'}
  british_kit:
    title: British kit, man by man
    roll: D6
    chances: no
    rows:
      1: {kit: 1, grade: Veteran 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0, law: 1}
      2: {kit: 2, grade: Veteran 2, weapon: Sterling SMG, hand_grenades: 2, rifle_grenades: 0, law: 0}
      3: {kit: 3, grade: Normal 3, weapon: SLR, hand_grenades: 0, rifle_grenades: 3, law: 1}
      4: {kit: 4, grade: Normal 3, weapon: SLR, hand_grenades: 3, rifle_grenades: 0, law: 0}
      5: {kit: 5, grade: Normal 2, weapon: SLR, hand_grenades: 4, rifle_grenades: 0, law: 0}
      6: {kit: 6, grade: Normal 2, weapon: Sterling SMG, hand_grenades: 2, rifle_grenades: 0, law: 1}
    columns:
      Man: ${grade}, ${if weapon = 'SLR' then weapon else 'Sterling'}${if law > 0 then ', LAW' else ''}
      HG: ${if hand_grenades > 0 then hand_grenades else '–'}
      RG: ${if rifle_grenades > 0 then rifle_grenades else '–'}
    note: HG are hand grenades, RG rifle grenades. The Sterling is an SMG.
  gloom_sight:
    title: What shows in the gloom
    by: A man
    rows:
      Moving: Known within ${close}; seen but unknown within ${far}
      Skylined, upright: Seen at any range, but unknown[^skyline]
      Still, upright: Known within ${close}[^still]
      Lying still: Seen only in base contact
    columns:
      Is: ${it}
  british_conduct:
    title: Use the first line that fits
    by: The party
    rows:
      Lost a man last turn: 'Roll D6. On 1–3 it falls back through cover to the nearest table edge, and leaves. On 4–6, use the next line that fits.'
      Sees a known Argentine close by: Within ${close}, each man throws a hand grenade at him. One who has none closes in and fires.
      Sees a known Argentine: 'Roll D6. On 1–3 it fires from where it is, using a LAW or rifle grenade on a man in a foxhole. On 4–6 it moves to the next cover towards him.'
      Knows of a man who gave himself away: It moves through cover towards the nearest such man.
      Knows of nobody: It moves through cover towards the centre, and there searches the nearest foxhole that it hasn't yet.
    columns:
      Does this: ${it}
  # The light on a turn follows from the turn before.
  next_light:
    title: The light next turn
    by: This turn
    given: {age: 0 to 7}
    rows:
      lit: ${if age < 4 or (age < 7 and D2 = 1) then lit else blind}
      blind: ${if D6 = 6 then lit else gloom}
      gloom: ${if D6 = 6 then lit else gloom}
    printed:
      lit: Lit for four turns, and for three more on heads. Then blind
      blind: Lit on a 6, or else gloom
      gloom: Lit on a 6, or else gloom

names:
  marines: [Acosta, Aguirre, Benítez, Cabrera, Castro, Domínguez, Ferreyra, Figueroa, Giménez, Godoy, Herrera,
    Ibáñez, Ledesma, Luna, Medina, Molina, Núñez, Ojeda, Peralta, Quiroga, Ríos, Sosa, Vega, Villalba]

units:
  officer:
    name: Sub-lieutenant
    symbol: officer
    profile: {grade: Normal 3, weapon: Pistol}
    tracks: {hand_grenades: 1, rifle_grenades: 0}
  gunner:
    name: Machine-gunner
    symbol: gunner
    profile: {grade: Normal 3, weapon: Machine gun}
    tracks: {hand_grenades: 0, rifle_grenades: 0}
  number_two:
    name: Gunner's No. 2
    symbol: rifleman
    profile: {grade: Normal 2, weapon: SLR}
    tracks: {hand_grenades: 0, rifle_grenades: 0}
  marine:
    name: Marine
    symbol: rifleman
    profile: {grade: ___, weapon: ___}
    tracks: {hand_grenades: 0, rifle_grenades: 0}
  guardsman:
    name: Scots Guardsman
    symbol: rifleman

forces:
  squad:
    title: Starting squad
    side: argentine
    label: A
    names: marines
    by_hand: The officer, the machine-gunner, his No. 2 and three marines. Roll the marines' kit. The officer takes the first foxhole, the gun team shares one, and each marine has his own, all within 5" of the officer.
    units:
      - unit: officer
        place: {cover: first(foxholes)}
      - gunner
      - number_two
      - {unit: marine, count: 3, with: argentine_kit}
    place:
      cover: take(5, foxholes)
      together: unit in [gunner, number_two]
      command: {of: officer, within: 5"}

map:
  width: table_size
  depth: table_size
  entry_points: 20
  ground: moor
  zones:
    centre:
      at: [map.x, map.y]
      radius: 2"
      style: none
    position:
      at: [command_post.x, command_post.y]
      radius: 5.25"
      by_hand: The squad holds all within 5" of the command post.
      style: none
    approaches:
      at: [command_post.x, command_post.y]
      radius: 8"
      by_hand: All within 8" of the command post.
      style: none
  note: The layout is ours, and needn't be copied exactly.[^ground]

generate:
  close:
    value: if ranges = metres then 5.5" else 5"
  far:
    value: close * 3
  mark_turn: {value: 'turns * 3 / 4 rounded up', show: no}
  command_post:
    show: no
    by_hand: Mark a spot within 2" of the middle of the table.
    place: {in: centre, style: none}
  boulders:
    title: Rocks
    show: no
    repeat: 4
    by_hand: Lay four small patches of rock, 2" by 3", about 5" to the north-east, south-east, south-west and north-west of the command post.
    place:
      at:
        - command_post.x + deal(number, [1, 1, -1, -1]) * (D4 + 4) * 0.5"
        - command_post.y + deal(number, [1, -1, -1, 1]) * (D4 + 4) * 0.5"
      shape: patch
      size: [2", 3"]
      style: rocks
  rocks:
    title: Rocks
    show: no
    repeat: 22 * (table_size / 36" exactly) * (table_size / 36" exactly) rounded
    by_hand: Cover the table beyond 7" of the command post with patches of rock, each D2+2" by D3+3", until no gap between them is wider than 5". That takes about 22 on a table 3 feet square.
    place:
      shape: patch
      size: [(D2 + 2)", (D3 + 3)"]
      apart: 0.5"
      away: {from: command_post, by: 7"}
      fair_to: [north-east, south-east, south-west, north-west]
      style: rocks
  foxholes:
    title: Foxhole
    show: no
    repeat: 18
    label: F
    by_hand: Dig one foxhole at the command post, four more within 5" of it and three within 8". Spread ten others among the rocks, 4" apart.
    place:
      # The first five are the squad's, and the next three lie empty among and around them.
      at: if number = 1 then command_post else blank
      in: if number <= 5 then position else if number <= 8 then approaches else map
      size: 1.5"
      apart: if number <= 8 then 1.25" else 4"
      away: if number <= 8 then boulders + rocks else rocks + [approaches]
      style: hole
  light:
    for: umpire
    repeat: turns
    by_hand: Turn 1 has the opening light. A shell burns for four turns, then for up to three more while a coin comes up heads. The turn after is blind, and later ones are gloom, until a 6 on D6 lights another. Its age is the turns for which it has burned.
    start: {age: 0}
    each:
      turn: number
      state: if number = 1 then opening_light else next_light(previous.age)[previous.state]
      age: if state = lit then previous.age + 1 else 0
  arrivals:
    for: umpire
    repeat: 2 * turns
    label: P
    by_hand: Two parties come on each turn. Roll D20 for each one's entry counter, and then its size. Roll one side die, and read it with the modifier for its size, and again without in case it is hailed. Then roll kit for each man.
    each:
      turn: number / 2 rounded up
      entry: D20
      size: party_size
      side_die: D6 # one roll, read twice
      side: party_side[side_die + size - 1]
      side_if_hailed: party_side[side_die]
      if_argentine:
        title: Kit, if Argentine
        when: side_if_hailed = argentine
        repeat: size
        value: argentine_kit
      if_british:
        title: Kit, if British
        when: side = british
        repeat: size
        value: british_kit

lookups:
  turn_news:
    for_each: light
    for: everyone
    decoys: 6
    title: Turn ${turn}
    readings:
      news: >
        ${capital(state)}. First party, of ${arrivals[2 * turn - 1].size}: entry ${arrivals[2 * turn - 1].entry}.
        Second, of ${arrivals[2 * turn].size}: entry ${arrivals[2 * turn].entry}.
  contacts:
    for_each: arrivals
    for: everyone
    decoys: 8
    readings:
      who: >
        ${join((if side = argentine then ['Argentine: M', join(if_argentine.kit, ', M')] else ['British: B', join(if_british.kit, ', B')])
        + (if side = side_if_hailed then ['. If hailed: the same men'] else ['. If hailed: Arg. M', join(if_argentine.kit, ', M')]), '')}

lists:
  letters: [a, b, c, d, e, f, g, h]

# Enough of each army for either reading of every party.
bring:
  marine: count(arrivals.if_argentine)
  guardsman: count(arrivals.if_british)

questions:
  hailing:
    title: Is it worth a shout?
    given: {men: 1 to 3}
    ask:
      British if met: party_side(men) = british
      British if hailed: party_side(1) = british
  british_party:
    title: A party is British
    ask: arrivals[1].side = british
  british_men:
    title: British who arrive in a whole game, if nobody is hailed
    ask: sum((arrivals where side = british).size)
  shell:
    title: Turns for which a shell burns
    ask: if next_light(4)[lit] != lit then 4 else if next_light(5)[lit] != lit then 5 else if next_light(6)[lit] != lit then 6 else 7

briefing:
  situation: >
    You are a sub-lieutenant of Argentine marines, and the Scots Guards are walking through your
    position in the dark. Men loom up on every side. Some of them are yours.
  setup: >
    Lay a ${table_size} square of broken ground from the map, and number 20 entries evenly round its edge. Your five men are dug in
    within ${close} of you,[^ranges] and you know where they are.[^squad] The other foxholes are empty.
  bring: >
    *Hell in a Small Place*, for moves, fire, wounds and morale;[^rulebook] some D6; markers for parties; and figures or counters:
    ${3 * turns} British and ${2 * turns + 6} Argentines are nearly always enough.

article:
  players: 1, or 2
  time: Allow 2 hours
  sections:
    - heading: The last night
      text: |
        Mount Tumbledown is a ridge of crags about four miles west of Stanley. In June 1982 the Argentine 5th Marine Infantry
        Battalion held it, and no British advance on the town could leave it in the rear. On the night of the 13th the 2nd Battalion,
        Scots Guards, attacked from the west. Its western end fell in two hours. The rest took until morning, rock by rock, and
        Stanley was surrendered soon afterwards.

        This game is one corner of that fight, seen from a foxhole. You have five men and no idea where the front is. Friends and
        enemies come out of the same darkness, and most of them carry the same rifle.
    - {heading: The ground, map: yes}
    - heading: The forces
      text: You start with an officer, a machine-gun team and three marines. Each turn two parties of one to three men walk on. A lone man is as likely to be yours as theirs; three together are nearly always British.
      rows: squad
      columns: {Man: '${type}', Grade: '${grade}', Weapon: '${weapon}'}
    - heading: Advice
      text: |
        - **Hail the big parties.** A shout does nothing for a lone man, but takes three from five chances in six of being British to evens.
        - **Count the cost.** Every shout gives the officer away, and losing him loses the game.
        - **Watch for a shell.** Once it bursts, it is sure to burn for four turns. Move while it is dark, and fire while it is not.
        - **Save the rifle grenades** for parties in cover. They reach the whole table, but show where you are.
    - heading: An example of play
      text: |
        It is turn 3, in the gloom. The news brings three men on at entry 7, and their marker works in from rock to rock. Two turns later your gunner
        sees shapes moving 12" away. One more move will bring them close enough to know him, so you must choose.

        If you wait, they are met, and take +2 for their size: a side die of 2 makes 4, and they are British. If you hail them first, the same 2 stands
        as it is, and they are marines who have lost their platoon. You shout, and read the party's look-up. Three more rifles are yours.
        But every Guardsman on the hill now knows where to find you.

rules:
  - heading: Each turn
    text: |
      1. Read the turn's **news** in the look-ups. It gives the light.
      2. Put a marker for each of its **two parties** at its entry, with its P number and a die to show how many men it has.[^two_parties]
      3. Play the rulebook's six phases. When a party is **met** or **hailed**, read its look-up.
    note: 1" is 2 yards, and a turn is 10 seconds.[^turn]
  - heading: Unknown parties
    text: >
      From the turn that it arrives, a marker walks as a Normal 2 man would, from cover to cover towards the centre, without halting.[^dummies] Its men count as moving. It neither fires nor can be fired on: to fire at it, first meet it.
  - heading: Meeting a party
    text: |
      A party is **met** as soon as it could know one of the Argentines on the table, or he could know it.[^met]

      - **Lit:** once they are in sight of each other.
      - **Gloom:** in sight and within **${close}**.
      - **Blind:** never. Nor can it be hailed.

      Its move ends. Put its men within 1" of the marker, known to the Argentines. Its look-up gives its side and each man's kit, such as B3. Give him the next free letter in that row of his army's page. If the row is full, he takes the next row down and its kit, or after row 6, row 1.[^figures]
  - heading: Hailing
    text: >
      Once a turn, at any time before it is met, the officer may shout at a party that he can see. Decide before you read its look-up. It is then met at once. A shout makes a big party likelier to be friends, but **gives him away**.[^hailing]
    odds: hailing
  - heading: The light
    text: |
      - **Lit** by a star shell: as in daylight.
      - **Blind,** the turn after a shell dies: only flashes, explosions and any torches show. A man may keep
        firing at the same spot, unaimed unless his target's muzzle flash shows.
      - **Gloom:** any other turn.[^opening]
  - heading: The gloom
    tables: gloom_sight
    note: >
      A man in a foxhole counts as lying still. One who is seen but unknown stays so until he speaks, or fires a Sterling or a LAW.[^weapons] Once known to one man, he stays known to that whole side. He can be attacked only while he is seen. He is skylined
      if no rock lies behind him on the line of sight, out to the table's edge.
  - heading: Given away
    text: >
      A shot or shout gives a man away **until he moves**; a thrown grenade doesn't. Put a marker on him: he counts as seen, unless rocks block sight. If he shouted, or fired at the enemy, the enemy knows him.[^given_away]
  - heading: Ground and grenades
    text: >
      Rocks and foxholes are cover, and a foxhole holds two men. **Rocks block sight** of anything beyond them, but not of a man in them. To **search** a foxhole, move into contact: any man in it is then known. **Rifle grenades** work as hand grenades, at any known man in sight, however far.[^rifle_grenades]
  - heading: Friends and enemies
    text: >
      An Argentine party goes to the nearest cover, holds it, and fires on British whom it knows. It is yours to move once the officer has hailed it, which he may also do after it is met, with that turn's shout.
      The British ${if play = solo then 'follow the table on their page' else 'are the second player’s, who also moves the markers'}.[^conduct]
  - heading: Behind the look-ups
    text: >
      All this is ready rolled. Each party enters at D20. Its size is D6: 1–3 one man, 4–5 two, 6 three. It is British on a D6 of 4 or more, with +1 for two men and +2 for three unless it is hailed.[^high_scores]
      Kit is D6 for each man.[^kit] A 6 after a dark turn lights a shell,[^new_shell] which burns for four turns, and for up to three more while a coin shows heads.[^coins]

victory:
  text: |
    A British man is **gone** once he is killed, can't act, or has left the table. At the end of turn ${mark_turn}, count all the British met so far, gone or not: that is the **mark**.

    - The Argentines **lose** at once if the officer is killed or can't act.[^defeat]
    - They **win** if any turn from turn 6 ends with every British man who has been met gone, and they number six or more.[^length]
    - After turn ${turns}, they **win** if the British gone are over half the mark. If not, it is a draw.

sheets:
  roster-argentine:
    replace: yes
    sections:
      - heading: Starting squad
        rows: squad
        columns:
          Man: "**${label}** ${name}, ${type}"
          Grade: ${grade}
          Weapon: ${weapon}
          Hand grenades: ${boxes(hand_grenades)}
          Rifle grenades: ${boxes(rifle_grenades)}
          Wounds: ______
        note: Hold the position until the British fall back. The kit of the officer and the gun team is ours.[^officers_kit]
      - heading: Marines who join you
        rows: argentine_kit[it] for each 1 to 6
        columns:
          Kit: "**M${kit}** ${grade}, ${weapon}; ${join((if hand_grenades > 0 then [join([hand_grenades, 'HG'], ' ')] else []) + (if rifle_grenades > 0 then [join([rifle_grenades, 'RG'], ' ')] else []), ', ')}"
          a: &marine ${boxes(hand_grenades)} ${boxes(rifle_grenades)}
          b: *marine
          c: *marine
          d: *marine
          e: *marine
          f: *marine
        note: Each cell is a man, with a box for each hand grenade (HG) and then each rifle grenade (RG). Note his wounds beside them.
  record-argentine:
    title: Turn by turn
    replace: yes
    sections:
      - beside:
          - rows: 1 to (turns / 2 rounded up)
            columns: &turn_by_turn
              Turn: "[ ] **${it}**"
              As it starts: read **${turn_news[it].news}**
              First party, when met: P${2 * it - 1}, read **${contacts[2 * it - 1].who}**
              Second, when met: P${2 * it}, read **${contacts[2 * it].who}**
          - rows: 1 to turns where it > (turns / 2 rounded up)
            columns: *turn_by_turn
  roster-british:
    replace: yes
    sections:
      - heading: Guardsmen
        rows: british_kit[it] for each 1 to 6
        columns:
          Kit: "**B${kit}** ${grade}, ${if weapon = 'SLR' then weapon else 'Sterling'}; ${if hand_grenades > 0 then join([hand_grenades, 'HG'], ' ') else join([rifle_grenades, 'RG'], ' ')}${if law > 0 then ', LAW' else ''}"
          a: &guardsman ${boxes(hand_grenades + rifle_grenades + law)}<br>___
          b: *guardsman
          c: *guardsman
          d: *guardsman
          e: *guardsman
          f: *guardsman
          g: *guardsman
          h: *guardsman
        note: Each cell is a man, with a box for each hand grenade (HG) or rifle grenade (RG) and then any LAW, and a line for his wounds. Ring him when he is met, and cross him out when he is gone. The Sterling is an SMG.
      - text: "**The mark,** at the end of turn ${mark_turn}: ___ men ringed. **At the end:** ___ men crossed out."
      - heading: British orders
        when: play = opposed
        text: >
          You have nobody on the table at the start. Each party that proves to be British is yours from then on. Work forward through cover: you win the moment that the officer is down. You can see the marines on the table, but your men act only on what the light shows them.
          Keep your losses to half the mark, and you have at least a draw. The look-ups lie face down between you, and the Argentine player reads each one aloud.[^two_players]
      - heading: How a British party acts
        when: play = solo
        tables: british_conduct
        note: >
          This table is ours. Use it once a turn for each party, when its first man is due to act. The rulebook's morale comes first. The British know a man whom the light lets them know, or who is given away.
          Take the nearest target, cross open ground by the shortest gap, and dice between equals. A party that falls back keeps going.
  # The figures that this game needs would tell a solo player what is coming.
  umpire: {when: no}
  slips:
    title: Look-ups
    for: umpire
    sections:
      - {heading: The news, text: 'Keep this page face down, and mask the other lines with a card when you read one.', lookups: turn_news}
      - {heading: The parties, lookups: contacts}

# There are as many of each kit in every game, so cutting them out tells nothing.
counters:
  - {for_each: 48, label: "B${(number / 8 rounded up)}${deal(number, letters)}", caption: '', symbol: rifleman, side: british, size: 13}
  - {for_each: 36, label: "M${(number / 6 rounded up)}${deal(number, take(6, letters))}", caption: '', symbol: rifleman, side: argentine, size: 13}
  - {for_each: '[units.officer, units.gunner, units.number_two] + (3 times units.marine)', label: "A${number}", caption: '', side: argentine, size: 13}
  - {for_each: entry_points, caption: Entry, size: 13}
  - {for_each: 2 * turns, label: "P${number}", caption: Party, size: 13}
  - {for_each: "['Lit', 'Blind', 'Gloom']", label: "${it}", caption: Light, size: 13}
  - {for_each: 8, label: "!", caption: Given away, size: 13}

aids:
  - title: In the gloom
    length: close
    marks: {Known within: close}

always:
  Five men start within 5" of the officer: all(distance(it, squad[1]) <= 5" for each squad)
  Every man starts in a foxhole: all(cover != blank for each squad)
  The gun team shares one: squad[2].cover = squad[3].cover
  A party that is Argentine if met is Argentine if hailed: all(side_if_hailed = argentine for each (arrivals where side = argentine))
  No shell burns an eighth turn: max(light.age) <= 7

rulings:
  ranges:
    question: Ranges are in metres, but 1" is 2 yards.
    ruling: We read metres as yards, so 10 m is 5" and 30 m is 15". Converted exactly, they would be 5.5" and 16.5".
  squad:
    question: Where do the six men dig in?
    ruling: The gun team shares a foxhole, and each other man has his own.
  officers_kit:
    question: The officer and the gun team have grades, but no kit.
    ruling: The officer has a pistol and a grenade, the gunner his machine gun, and the No. 2 an SLR.
  rulebook:
    question: Grades, the LAW, wounds and morale belong to the rulebook.
    ruling: We print their labels unchanged, and leave blanks.
  ground:
    question: Where do the entries and the cover go?
    ruling: Entry 1 is at a corner, and the rest follow clockwise, a twentieth of the way round apart. Rocks and empty foxholes lie among the squad's holes as well as beyond them, so that an attacker always has cover near.
  turn:
    question: Move, turn and phase are used loosely.
    ruling: A move is a turn. Parties arrive and the light changes once in each.
  opening:
    question: What is the light at the start?
    ruling: Gloom, unless the host says otherwise. Shells only interrupt the dark, where not knowing friend from foe is the game.
  coins:
    question: When are the coins tossed?
    ruling: At the start of the shell's turns 5, 6 and 7. The first dark turn is the blind one.
  new_shell:
    question: When is a new shell rolled for?
    ruling: At the end of every dark turn, the blind one too.
  skyline:
    question: On a flat table, everyone is skylined.
    ruling: So be it, but a skylined man is only seen, not known. Lay enough rocks to break the skyline.
  still:
    question: The gloom rules leave out a man who stands still.
    ruling: He is seen within ${close}. One who lies still needs base contact, even on the skyline.
  weapons:
    question: Both armies carry the SLR.
    ruling: Beyond ${close}, only speech, a Sterling or a LAW tells whose a man is.
  two_parties:
    question: Are the two D20 added? What of doubles?
    ruling: They are two parties. On a double they share a counter, and each has its own side.
  dummies:
    question: A party with no side yet still has to move.
    ruling: Its marker heads for the centre through cover, until it could shoot or is known by sight.
  met:
    question: When could a party see something and fire?
    ruling: We take it to be when either could know the other. That gives each light its own distance.
  high_scores:
    question: The modifiers can take the side roll to 7 or 8, past the designer's table.
    ruling: Anything from 4 up is British.
  hailing:
    question: Does a hail take the modifier for size?
    ruling: No, that is what it is for. The same die is read with and without it, so a hail changes the side of about one party in nine.
  rifle_grenades:
    question: The rule for rifle grenades stands under one army.
    ruling: It holds for both.
  given_away:
    question: For how long does a shot or a shout give a man away?
    ruling: Until he moves. A man who is dug in and silent counts as lying still.
  kit:
    question: Is kit rolled by man or by party?
    ruling: By man, and repeats stand. Argentines who arrive use the same table as those who start.
  conduct:
    question: The British advance and the Argentines hold, but just how?
    ruling: The directions are ours, so that a solo player need not choose for the enemy.
  two_players:
    question: Two players are suggested, with no rules for them.
    ruling: The second player moves only the British who have been met. Neither player knows who is out there.
  figures:
    question: What if figures run out?
    ruling: Reuse casualties, or else the party waits a turn. Never reroll its side. Each army's page has more men than a usual game needs, so it tells nothing of this one.
  length:
    question: The table starts clear of British, and arrivals never stop.
    ruling: Play ${turns} turns. A clear table counts from turn 6, once six British are gone. Unknown parties don't count, since two arrive in every turn.
  defeat:
    question: There is no way to lose, and falling back isn't defined.
    ruling: Losing the officer loses the game. The British have fallen back if they lose over half the mark. It is taken early, since those who come in the last turns can't be driven off in time.
