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
    default: lit
    choices: [lit, blind, gloom]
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
      1: {grade: Normal 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 2}
      2: {grade: Normal 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0}
      3: {grade: Normal 2, weapon: SLR, hand_grenades: 0, rifle_grenades: 3}
      4: {grade: Normal 2, weapon: SLR, hand_grenades: 3, rifle_grenades: 0}
      5: {grade: Green 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0}
      6: {grade: Green 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 2}
    columns:
      Man: ${grade}, ${weapon}
      HG: ${if hand_grenades > 0 then hand_grenades else '–'}
      RG: ${if rifle_grenades > 0 then rifle_grenades else '–'}
  british_kit:
    title: British kit, man by man
    roll: D6
    chances: no
    rows:
      1: {grade: Veteran 2, weapon: SLR, hand_grenades: 2, rifle_grenades: 0, law: 1}
      2: {grade: Veteran 2, weapon: Sterling SMG, hand_grenades: 2, rifle_grenades: 0, law: 0}
      3: {grade: Normal 3, weapon: SLR, hand_grenades: 0, rifle_grenades: 3, law: 1}
      4: {grade: Normal 3, weapon: SLR, hand_grenades: 3, rifle_grenades: 0, law: 0}
      5: {grade: Normal 2, weapon: SLR, hand_grenades: 4, rifle_grenades: 0, law: 0}
      6: {grade: Normal 2, weapon: Sterling SMG, hand_grenades: 2, rifle_grenades: 0, law: 1}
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
      Skylined: Seen at any range, but unknown[^skyline]
      Still, upright: Seen within ${close}[^still]
      Lying still: Seen only in base contact
    columns:
      Is: ${it}
  british_conduct:
    title: Use the first line that fits
    by: The party
    rows:
      Lost a man last turn: 'Roll D6. On 1–3 it falls back through cover to the nearest table edge, and leaves. On 4–6, use the next line that fits.'
      Is close to a known Argentine: Within ${close}, each man throws a hand grenade at him. One who has none closes in and fires.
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
      cover: foxholes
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
  note: The layout is ours.[^ground] Rocks are cover, hide what is beyond them and break the skyline. Your men are dug in round the officer, and the other foxholes are empty.

generate:
  close:
    value: if ranges = metres then 5.5" else 5"
  far:
    value: close * 3
  command_post:
    show: no
    by_hand: Mark a spot within 2" of the middle of the table.
    place: {in: centre, style: none}
  rocks:
    title: Rocks
    show: no
    repeat: 10
    label: R
    by_hand: Lay ten patches of rock, each D3+2" by D3+3" and 1.5" from the next. Share them between the four quarters of the table, and keep them 6" from the command post.
    place:
      shape: patch
      size: [(D3 + 2)", (D3 + 3)"]
      apart: 1.5"
      away: {from: position, by: 0.5"}
      fair_to: [north-east, south-east, south-west, north-west]
      style: rocks
  foxholes:
    title: Foxhole
    show: no
    repeat: 12
    label: F
    by_hand: Dig one foxhole at the command post and four more within 5" of it, 1.5" apart. Spread seven others round the rest of the table, 3" apart and clear of the rocks and the edge.
    place:
      # The first five are the squad's.
      at: if number = 1 then command_post else blank
      in: if number <= 5 then position else map
      size: 1.5"
      apart: if number <= 5 then 1.5" else 3"
      away: [{from: rocks, by: 0.5"}, {from: entry_points, by: 2"}, if number <= 5 then blank else position]
      fair_to: if number <= 5 then blank else [north-east, south-east, south-west, north-west]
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
    decoys: 6
    title: Turn ${turn}, with P${2 * turn - 1} and P${2 * turn}
    readings:
      news: >
        Light: ${state}. First, a party of ${arrivals[2 * turn - 1].size} at counter ${arrivals[2 * turn - 1].entry}.
        Second, a party of ${arrivals[2 * turn].size} at counter ${arrivals[2 * turn].entry}.
  contacts:
    for_each: arrivals
    counters: 13
    symbol: rifleman
    readings:
      met:
        text: ${if side = british then 'Brit.' else 'Arg.'}
        side: side
        units: if side = british then if_british else if_argentine
        each: &kit >
          ${grade}, ${if weapon = 'SLR' then weapon else 'Sterling'}
          ${if hand_grenades > 0 then join(['· HG', boxes(hand_grenades)], ' ') else ''}
          ${if rifle_grenades > 0 then join(['· RG', boxes(rifle_grenades)], ' ') else ''}
          ${if law = 1 then join(['· LAW', boxes(1)], ' ') else ''}
      hailed:
        text: ${if side_if_hailed = british then 'Brit.' else 'Arg.'}
        side: side_if_hailed
        units: if side_if_hailed = british then if_british else if_argentine
        each: *kit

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
    title: Turns for which the first shell burns
    ask: if any(state = blind for each light) then first(light where state = blind).turn - 1 else turns

briefing:
  situation: >
    You are a sub-lieutenant of Argentine marines, and the Scots Guards are walking through your
    position in the dark. Men loom up on every side. Some of them are yours.
  setup: >
    Lay a ${table_size} square of broken, treeless ground with plenty of cover and foxholes, and space
    counters 1 to 20 evenly round its edge, as on the map. You start near the centre with five men
    within ${close},[^ranges] all dug in, and you know where they are. Two of them are your machine-gun team.[^squad]
  bring: >
    *Hell in a Small Place* for moves, fire, wounds and morale;[^rulebook] some D6; the counters, or figures:
    ${3 * turns} British and ${2 * turns + 6} Argentines are nearly always enough.
    To roll as you go, two D20 and a coin too.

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
        - **Watch the shell.** It is sure to burn for four turns. Move while it is dark, and fire while it is not.
        - **Save the rifle grenades** for parties in cover. They reach the whole table, but show where you are.
    - heading: An example of play
      text: |
        It is turn 3, and the shell still burns. The news brings three men on at counter 7, and their marker makes for the rocks. They will be in
        sight of your gun team at once, so you must choose.

        If you wait, they are met, and take +2 for their size: a side die of 2 makes 4, and they are British. If you hail them first, the same 2 stands
        as it is, and they are marines who have lost their platoon. You shout, ring the number for a hail, and read it. Three more rifles are yours.
        But every Guardsman on the hill now knows where to find you.

rules:
  - heading: Each turn
    text: |
      On the table, 1" is 2 yards. A turn is 10 seconds, in six phases.[^turn]

      1. Settle the **light**.
      2. Bring on **two parties**.
      3. Play the six phases, **identifying** parties as you go.
      4. If it was dark, roll for a **new shell**.

      The *Turn by turn* sheet has steps 1, 2 and 4 ready rolled. Or roll as you go, on the contact log.
  - heading: Star shells
    text: |
      A shell burns for **four turns**.[^opening] Toss a coin as each of its turns 5, 6 and 7 starts: on heads
      it burns on. It never lasts an eighth.[^coins] After each dark turn roll D6: a **6** lights the next.[^new_shell]

      - **Lit.** Play as in daylight.
      - **Blind,** the turn after it dies. Only flashes, explosions and torches show. A man may keep
        firing at the same spot, unaimed unless his target's muzzle flash shows.
      - **Gloom,** from then on.
    tables: gloom_sight
    note: >
      An unknown man stays so until he speaks, or fires a weapon that only one side has.[^weapons] He is skylined
      if nothing higher lies behind him on the line of sight, out to the table's edge.
  - heading: Arrivals
    text: >
      Roll a D20 for each of the two parties, and bring it on at that counter.[^two_parties] A party is all of
      one side. It makes for cover and moves in it. Until it is known, its marker moves towards the centre as a man would.[^dummies]
    tables: party_size
  - heading: Friend or foe
    text: A party is **met** as soon as it could see something and fire.[^met] Look it up, or roll.[^high_scores] It is known from then on.
    tables: party_side
  - heading: Hailing
    text: >
      Once a turn, the officer may shout in Spanish at a party that he can see. Known Argentines try to obey. An
      unknown party takes its side **with no modifier**.[^hailing] Either way, everyone now knows where he is.
    odds: hailing
  - heading: Kit
    text: >
      **Rifle grenades** work as hand grenades with the whole table in range. Firing one gives the firer
      away.[^rifle_grenades] Roll each man's kit by itself.[^kit]
    tables: [argentine_kit, british_kit]
  - heading: How they fight
    text: >
      Everyone keeps to cover. The British advance to clear the ground, by the table on their roster, and the Argentines hold it.[^conduct]
      A second player may take the British.[^two_players] If figures run short, reuse casualties.[^figures]
    note: The game suits any modern war, and the American Civil War if you add reloading.

victory:
  text: |
    - You **win** if none of the British is left: from turn 6, when a turn ends with no British or unknown party on the table.[^length]
    - You **win** if they fall back: after turn ${turns}, over half of those known have left or fallen. If not, it is a draw.
    - You **lose** if the officer is killed or can't act.[^defeat]

short: [rules, roster-argentine, roster-british, schedule, slips]

sheets:
  roster-argentine:
    replace: yes
    sections:
      - heading: Starting squad
        rows: squad
        columns:
          Man: "**${label}**"
          Name: "**${name}**"
          Job: ${type}
          Grade: ${grade}
          Weapon: ${weapon}
          Hand grenades: ${boxes(hand_grenades)}
          Rifle grenades: ${boxes(rifle_grenades)}
          Given away: "[ ]"
          Wounds: ______
        note: The kit of the officer and the gun team is ours.[^officers_kit]
      - heading: Men who join you
        source: ruling
        text: |
          An Argentine party moves to the nearest cover, holds it, and fires on any British that it knows. Once your officer has hailed it,
          you move it as your own. Hailing a party that is already known needs no new look-up.

          Each man keeps his line in the look-ups, with his grenades and room for his wounds. His counter has the same label.
      - {heading: Your position, map: yes}
  roster-british:
    replace: yes
    sections:
      - text: >
          No British are on the table at the start. Each man has a line in the look-ups, with his grenades and room for his wounds, and
          a counter with the same label.
      - heading: How a known party acts
        source: ruling
        text: >
          This table is ours, for solo play. Use it once a turn for each party, when its first man is due to act. Where it leaves a choice,
          take the nearest target, cross open ground by the shortest gap, and dice between equals. The British know a man whom they can identify by the light, or who is given away.[^conduct]
        tables: british_conduct
        note: The rulebook's morale comes first. A party that is falling back keeps going, and counts as having left.
      - heading: British in this game
        text: Tick a box for each man, to find the result.
        rows: "['Came on', 'Left or fell']"
        columns:
          Men who: "**${it}**"
          Tally: ${boxes(4 * turns)}
  record-argentine:
    title: Turn and light log
    replace: yes
    sections:
      - rows: turns
        columns:
          Turn: "**${number}**"
          Phases: "[ ] [ ] [ ] [ ] [ ] [ ]"
          Light: "[ ] lit [ ] blind [ ] gloom"
          Shell's age: 1 · 2 · 3 · 4 · 5 · 6 · 7
          Shouted: "[ ]"
          What happened: ___
        note: The shell's age is only for rolling as you go. Toss the coin at 5, 6 and 7; after a dark turn, a 6 on D6 lights the next.
      - heading: Reckoning
        text: |
          The British roster has the tally of those who came on, and of those who left or fell.

          [ ] Won [ ] Drawn [ ] Lost, on turn ___
  record-contacts:
    title: Contact log, for rolling live
    sections:
      - rows: min(24, 2 * turns)
        columns:
          Party: "**P${number}**"
          Turn: ${number / 2 rounded up}
          Counter: ___
          Men: ___
          Side: "[ ] Arg. [ ] Brit."
          First man: ______
          Second man: ______
          Third man: ______
        note: For each man, note his kit roll, tally the grenades that he uses, and write his fate.
  # The figures that this game needs would tell a solo player what is coming.
  umpire: {when: no}
  schedule:
    title: Turn by turn
    for: umpire
    sections:
      - heading: Playing solo
        text: |
          This sheet and the look-ups are yours, though they are marked for an umpire. Nothing has to be folded or hidden.

          1. As each turn starts, read its **news** in the look-ups. That gives the light, and how many men come on at which counters. Put the turn's two markers there, each with a die on top to show its size.
          2. When a party is **met** or **hailed**, whichever comes first, ring that number and read it in the look-ups. Decide whether to hail before you look at its numbers.
          3. Swap its marker for the counters named there. Those men's lines are their record from then on.
      - rows: turns
        columns:
          Turn: "**${number}**"
          News: read **${turn_news[number].news}**
          First party: "**P${2 * number - 1}** If met, read **${contacts[2 * number - 1].met}**; if hailed, read **${contacts[2 * number - 1].hailed}**"
          Second party: "**P${2 * number}** If met, read **${contacts[2 * number].met}**; if hailed, read **${contacts[2 * number].hailed}**"
  slips:
    title: Look-ups
    for: umpire
    sections:
      - {heading: The news, lookups: turn_news}
      - heading: The parties
        text: Each line is a man, with boxes for his hand grenades (HG), rifle grenades (RG) and LAW. Note his wounds after them.
        lookups: contacts

counters:
  - {for_each: entry_points, caption: Entry, size: 13}
  - {for_each: squad, caption: '', size: 13}
  - {for_each: 2 * turns, label: "P${number}", caption: Party, size: 13}
  - {for_each: "['Lit', 'Blind', 'Gloom']", label: "${it}", caption: Light, size: 13}
  - {for_each: 6, label: "!", caption: Given away, size: 13}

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
    question: Where do the counters and the cover go?
    ruling: Counter 1 is at a corner, and the rest follow clockwise, a twentieth of the way round apart. We roll 12 foxholes and 10 patches of rock.
  turn:
    question: Move, turn and phase are used loosely.
    ruling: A move is a turn. Parties arrive and the light changes once in each.
  opening:
    question: What is the light at the start?
    ruling: A shell has just burst, unless the host says otherwise.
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
    ruling: When lit, once any of your men is in its sight. In the gloom, once it would know one. On a blind turn parties move, but none is met or hailed.
  high_scores:
    question: The modifiers can take the side roll to 7 or 8, past the designer's table.
    ruling: Anything from 4 up is British.
  hailing:
    question: Does a hail take the modifier for size?
    ruling: No, that is what it is for. Once a turn, at any range, you may hail a party that is about to be met, or sooner. It gives the officer away.
  rifle_grenades:
    question: The rule for rifle grenades stands under one army.
    ruling: It holds for both. Any shot or shout gives a man away until he moves; a dug-in man otherwise counts as lying still.
  kit:
    question: Is kit rolled by man or by party?
    ruling: By man, and repeats stand. Argentines who arrive use the same table as those who start.
  conduct:
    question: The British advance and the Argentines hold, but just how?
    ruling: The two rosters have our directions, so that a solo player need not choose for the enemy.
  two_players:
    question: Two players are suggested, with no rules for them.
    ruling: The second player moves only identified British, in place of the table on their roster.
  figures:
    question: What if figures run out?
    ruling: Reuse casualties, or else the party waits a turn. Never reroll its side.
  length:
    question: The table starts clear of British, and arrivals never stop.
    ruling: Play ${turns} turns. A clear table counts from turn 6.
  defeat:
    question: There is no way to lose, and falling back isn't defined.
    ruling: Losing the officer loses the game. The British have fallen back if over half of them have left or fallen by the end.
