# The missions of battle.yaml, which says what each value is for.
# Each plan is seen from the attacker's edge. Foot troops cross an eighth of the table in a turn.
missions:
  meeting:
    about: Both armies arrive, and race for three objectives
    even: yes
    features:
      attackers: {style: outline, side: attacker, title: vanguard, y: [0%, 23%]}
      defenders: {style: outline, side: defender, title: vanguard, y: [77%, 100%]}
      posts: {style: &landmarks [village, farm, hill, woods, pines, palms], count: 3, x: [6%, 94%], y: [47%, 53%], objective: yes}
      road: {style: road, x: [20%, 80%], title: '* road'}
      near: {style: entry, side: attacker, title: main body, on: road, y: 0%, turn: 2}
      far: {style: entry, side: defender, title: main body, on: road, y: 100%, turn: 2}
    values:
      kind: Meeting engagement
      battle: Encounter at ${posts[2]}
      attacker_story: Your scouts swore that the ${road} was empty. Now there is dust beyond ${posts[2]}, and half your army is still on the march. Take the best ground first.
      defender_story: You meant to camp at ${posts[2]} tonight, and so did the enemy. Push your vanguard forward, and hurry the rest up the ${road}.
      setup: About half of each army comes on at its end of the road on turn 2.
      attacker_groups: [attackers, near]
      defender_groups: [defenders, far]
      attacker_scores: &more [{what: 'Turn ended holding more objectives than the enemy, from turn 3', vp: 2, most: '${turns - 2}'}]
      defender_scores: *more

  pitched_battle:
    about: Hold the centre, and turn the enemy’s line
    even: yes
    features:
      attackers: {style: outline, side: attacker, x: [6%, 94%], y: [0%, 25%]}
      defenders: {style: outline, side: defender, x: [6%, 94%], y: [75%, 100%]}
      near: {style: *landmarks, x: [18%, 26%], y: [31%, 34%], objective: yes}
      centre: {style: objective, title: '* Cross', x: [49%, 51%], y: 50%}
      far: {style: *landmarks, x: [74%, 82%], y: [66%, 69%], objective: yes}
    values:
      kind: Pitched battle
      battle: The Battle of ${centre}
      attacker_story: The campaign has come down to one morning. ${near} anchors your line, and ${far} anchors theirs. Between them lies ${centre}, and whoever shuns it has lost the day.
      defender_story: There is nowhere left to march to. Your line rests on ${far}, and theirs on ${near}. You can't be strong at both of them and at ${centre} too.
      kill_vp: 2
      attacker_scores:
        - &centre {what: 'Turn ended holding ${centre}, from turn 3', vp: 1, most: '${turns - 2}'}
        - {what: '${far} held at the end', vp: 6, most: 1}
      defender_scores: [*centre, {what: '${near} held at the end', vp: 6, most: 1}]

  race:
    about: Win the middle crossing of a river
    even: yes
    features:
      attackers: {style: outline, side: attacker, x: [0%, 36%], y: [0%, 34%]}
      defenders: {style: outline, side: defender, x: [64%, 100%], y: [66%, 100%]}
      river: {style: river, runs: along, x: [45%, 55%], crossings: 3, objective: yes}
    values:
      kind: Race for the crossings
      battle: The Race to ${landscape.objectives[2]}
      attacker_story: You have marched all night beside the water, with the enemy's fires on the other bank. One crossing is at hand. The one that matters is ${landscape.objectives[2]}.
      defender_story: Whoever holds ${landscape.objectives[2]} can cross when they please, and the enemy knows it. Secure the nearest crossing with as little as you dare, and run.
      special: A unit counts towards holding a crossing from either bank.
      attacker_scores: &race
        - {what: 'Turn ended holding ${landscape.objectives[2]}, from turn 2', vp: 1, most: '${turns - 1}'}
        - {what: Crossing held at the end, vp: 3, most: 3}
      defender_scores: *race

  river_crossing:
    about: Force a defended river
    features:
      attackers: {style: outline, side: attacker, y: [0%, 24%]}
      defenders: {style: outline, side: defender, y: [68%, 100%]}
      river: {style: river, y: [46%, 61%], crossings: 3, objective: yes}
    values:
      kind: River crossing
      battle: Forcing ${landscape.objectives[2]}
      odds: 1.2
      attacker_story: The river is too deep to wade, and there are just three ways over. The enemy can't be strong at them all. Threaten two, and force the third.
      defender_story: You have three crossings to watch, and too few troops for the job. Find out where the real blow will fall, and meet it at the water's edge.
      special: ${attacker} can take a crossing only if one of its units there is on the crossing or the far bank.
      attacker_scores: [{what: Crossing held at the end, vp: 4, most: 3}, {what: 'Unit wholly on the ${defenders.edge} bank at the end, up to five', vp: 1, most: 5}]
      defender_scores: [{what: Crossing held at the end, vp: 4, most: 3}]

  ridge:
    about: Take two hills
    features:
      attackers: {style: outline, side: attacker, y: [0%, 24%]}
      defenders: {style: outline, side: defender, y: [56%, 100%]}
      hills: {style: hill, count: 2, x: [18%, 82%], y: [64%, 69%], size: [26%, 22%], objective: yes}
    values:
      kind: Hold the ridge
      battle: The Stand on ${hills[1]}
      odds: 1.15
      attacker_story: From ${hills[1]} and ${hills[2]} the enemy can see every road in the district. Nothing moves until you have them. One would be a start; both would be a victory.
      defender_story: Your orders fit in one line, which is to stay on the ridge. The two hills can help each other, but only if you keep something in hand behind them.
      attacker_scores: [{what: Hill held at the end, vp: 5, most: 2}]
      defender_scores: [{what: Hill held at the end, vp: 6, most: 2}]

  flank_march:
    about: Attack while a column comes in from the flank
    features:
      attackers: {style: outline, side: attacker, title: main body, x: [25%, 100%], y: [0%, 24%]}
      defenders: {style: outline, side: defender, x: [26%, 92%], y: [56%, 88%]}
      flank: {style: entry, side: attacker, title: flank column, x: 0%, y: [55%, 90%], turn: 2}
      posts: {style: *landmarks, count: 2, x: [26%, 88%], y: [62%, 72%], objective: yes}
    values:
      kind: Flank march
      battle: The March round ${posts[1]}
      odds: 1.2
      spare_turns: 5
      attacker_story: Part of your army left before dawn, to come in from the ${flank.edge}. Keep the enemy busy in front until it does, and don't be beaten first.
      defender_story: The enemy in front is in no hurry, and a shepherd has seen a column to the ${flank.edge}. ${posts[1]} will be attacked from two sides. Decide now what it is worth.
      setup: The flank column of ${attacker} comes on from the ${flank.edge} on turn 2.
      attacker_groups: [attackers, flank, attackers]
      attacker_scores: [{what: Objective held at the end, vp: 5, most: 2}]
      defender_scores: [{what: Objective held at the end, vp: 5, most: 2}]

  rearguard:
    about: Get past a rearguard and off the table
    features:
      attackers: {style: outline, side: attacker, title: pursuit, y: [0%, 24%]}
      defenders: {style: outline, side: defender, title: rearguard, y: [54%, 84%]}
      post: {style: *landmarks, x: [42%, 58%], y: [58%, 68%]}
      road: {style: road, x: [30%, 70%], title: '* road'}
      away: {style: exit, side: attacker, title: breaks through, on: road, y: 100%}
    values:
      kind: Rearguard
      battle: Rearguard at ${post}
      odds: 1.2
      spare_turns: 3
      attacker_story: The beaten enemy is streaming away up the ${road}, and only a few units stand in your way. Don't stop to fight them all. Get past.
      defender_story: The army needs this day to get clear. Hold them at ${post} for as long as you can, and then save what is left of your own command.
      exits: yes
      special: ${attacker} may leave at the bar on any turn. ${defender} may leave there in the last two turns.
      attacker_goal: the way off the table
      defender_goal: the road, staying between the enemy and the way off
      attacker_scores: [{what: 'Unit that leaves, up to five', vp: 2, most: 5}]
      defender_scores:
        - {what: 'Turn ended before three enemies have left, from turn 4', vp: 1, most: '${turns - 3}'}
        - {what: 'Unit that leaves, up to three', vp: 1, most: 3}

  convoy:
    about: Bring three wagons up a road
    features:
      attackers: {style: outline, side: attacker, title: escort, x: [22%, 78%], y: [0%, 30%]}
      defenders: {style: outline, side: defender, title: raiders, x: [0%, 18%], y: [50%, 92%]}
      others: {style: outline, side: defender, title: second party, x: [82%, 100%], y: [62%, 100%]}
      road: {style: road, x: [34%, 66%], title: '* road'}
      away: {style: exit, side: attacker, title: convoy leaves, on: road, y: 100%}
    values:
      kind: Convoy
      battle: Convoy on the ${road}
      odds: 1.15
      wagons: 3
      exits: yes
      attacker_story: Three wagons carry a month's pay and rations, and they can't leave the ${road}. Raiders are out on both sides of it. Keep moving, and keep close.
      defender_story: The convoy has come at last. You needn't beat the escort. Block the road, and then drive the guards from the wagons' sides.
      setup: ${attacker} also sets up three ${1in} wagon counters on the road in its zone. ${defender} is split between two zones.
      special: Wagons aren't units, and can't be attacked or overlapped. In ${attacker}'s go each moves up to ${stride} on up the road, never back, and may leave as a unit does. It can't pass through an enemy. It is lost if a turn ends with an enemy within ${reach}, and no friendly unit touching it, or if the whole escort is destroyed.
      defender_groups: [defenders, others]
      attacker_goal: the way off the table, keeping level with the wagons, which always move towards it
      defender_goal: the nearest wagon
      attacker_scores: [{what: Wagon that leaves, vp: 4, most: 3}]
      defender_scores: [{what: Wagon lost, vp: 5, most: 3}, {what: Wagon still on the table at the end, vp: 1, most: 3}]

  ambush:
    about: Stop a stronger column from escaping
    features:
      attackers: {style: outline, side: attacker, title: ambush, x: [15%, 68%], y: [0%, 19%]}
      others: {style: outline, side: attacker, title: second party, x: [25%, 74%], y: [81%, 100%]}
      defenders: {style: outline, side: defender, title: column, x: [12%, 58%], y: [38%, 62%]}
      lair: {style: &hiding [woods, pines, palms, rocks, hill], x: [38%, 60%], y: [12%, 19%]}
      hide: {style: *hiding, x: [45%, 66%], y: [81%, 88%]}
      road: {style: road, runs: across, y: [45%, 55%], title: '* road'}
      away: {style: exit, side: defender, title: escapes, on: road, x: 100%}
    values:
      kind: Ambush
      battle: Ambush at ${lair}
      odds: 0.8
      attacker_story: They are strung out along the ${road}, with no scouts out. You are the weaker side, so make the first turn count, and then close the road.
      defender_story: No birds sing in ${lair}, and now you know why. You can turn and fight, or run for the ${away.edge}. Doing half of each is how columns die.
      setup: ${defender} must face ${away.edge}. ${attacker} is split between two zones.
      exits: yes
      special: On turn 1, ${defender} is surprised, and its units move at half speed. They may leave at the bar on any turn.
      attacker_groups: [attackers, others]
      attacker_goal: the nearest enemy unit
      defender_goal: the way off the table
      kill_vp: 2
      attacker_scores: [{what: 'Enemy unit still on the table at the end, up to five', vp: 1, most: 5}]
      defender_scores: [{what: 'Unit that leaves, up to six', vp: 2, most: 6}]

  relief:
    about: Reach a garrison before it falls
    features:
      attackers: {style: outline, side: attacker, title: relief, y: [0%, 19%]}
      defenders: {style: outline, side: defender, title: besiegers, x: [8%, 92%], y: [38%, 50%]}
      post: {style: [village, farm, ruins], x: [35%, 65%], y: [85%, 87%], objective: yes}
      garrison: {style: outline, side: attacker, title: garrison, on: post, size: [24%, 22%]}
    values:
      kind: Relief
      battle: The Relief of ${post}
      odds: 1.05
      spare_turns: 6
      first_holder: ${attacker}
      attacker_story: The garrison of ${post} ate its last biscuit yesterday. The besiegers lie between you and it. Cut a way through before they storm the place.
      defender_story: One more assault would take ${post}, and a relief column is at your back. You can't give both your whole attention.
      setup: Part of ${attacker} is the garrison, and the rest is the relief. ${defender} may face either way.
      attacker_groups: [garrison, attackers, attackers]
      attacker_goal: the garrison
      attacker_scores: [{what: '${post} held at the end', vp: 5, most: 1}, {what: 'Relief unit within ${stride} of the marker at the end, up to three', vp: 1, most: 3}]
      defender_scores: [{what: '${post} held at the end', vp: 6, most: 1}]

  breakout:
    about: Escape from a pocket by one of two gaps
    features:
      attackers: {style: outline, side: attacker, title: pocket, x: [26%, 74%], y: [16%, 40%]}
      defenders: {style: outline, side: defender, title: cordon, y: [68%, 90%]}
      post: {style: *landmarks, x: [42%, 58%], y: [66%, 76%]}
      left: {style: exit, side: attacker, title: breaks out, x: [4%, 28%], y: 100%}
      right: {style: exit, side: attacker, title: slips away, x: [72%, 96%], y: 100%}
      hunters: {style: entry, side: defender, title: pursuit, x: 0%, y: [25%, 55%], turn: 3}
    values:
      kind: Breakout
      battle: Breakout past ${post}
      spare_turns: 3
      attacker_story: The ring has closed, but it is thin on either side of ${post}. More of them are coming up from the ${hunters.edge}. Choose a gap, and get as many through it as you can.
      defender_story: You have them in the bag, if the cordon holds until the pursuit comes up. There are two ways out, and they need only one.
      setup: The pursuit comes on from the ${hunters.edge} on turn 3.
      exits: yes
      special: ${attacker} may leave the table by either gap, on any turn.
      defender_groups: [defenders, hunters, defenders]
      attacker_goal: the way off the table that has fewer enemy units near it
      defender_goal: the enemy unit that is nearest to a way off the table
      attacker_scores: [{what: 'Unit that leaves, up to six', vp: 2, most: 6}]
      defender_scores: [{what: 'At the end, each empty box in ${attacker}’s first row', vp: 2, most: 6}]

  raid:
    about: Burn three depots before the reserves come
    features:
      attackers: {style: outline, side: attacker, title: raiders, y: [0%, 26%]}
      defenders: {style: outline, side: defender, title: guards, y: [58%, 80%]}
      depots: {style: [camp, farm], count: 3, x: [8%, 92%], y: [58%, 68%], title: '* depot', objective: yes}
      help: {style: entry, side: defender, title: reserves, x: [25%, 75%], y: 100%, turn: 3}
    values:
      kind: Raid
      battle: The Raid on ${depots[2]}
      odds: 0.8
      spare_turns: 4
      attacker_story: A winter's stores lie in three depots, and the guards are half asleep. Their army is not far off. Burn what you can before it comes.
      defender_story: The alarm has sounded, and help is on its way. Save the stores if you can. If you can't, see that nobody gets home to boast of it.
      setup: Most of ${defender} comes on from its own edge on turn 3.
      special: A depot that ${attacker} holds at the end of a turn is burnt. Take its marker away.
      defender_groups: [defenders, help, help]
      attacker_goal: the nearest unburnt depot
      defender_goal: the nearest unburnt depot, or else the nearest enemy
      attacker_scores: [{what: Depot burnt, vp: 5, most: 3}]
      defender_scores: [{what: Depot not burnt at the end, vp: 4, most: 3}]

  storm:
    about: Take a village
    features:
      attackers: {style: outline, side: attacker, y: [0%, 24%]}
      defenders: {style: entry, side: defender, title: supports, x: [25%, 75%], y: 100%, turn: 2}
      place: {style: [village, town], x: [30%, 70%], y: [61%, 66%], objective: yes}
      garrison: {style: outline, side: defender, title: garrison, on: place, size: [30%, 30%]}
    values:
      kind: Storm the village
      battle: The Storming of ${place}
      odds: 1.25
      attacker_story: Every road that you need runs through ${place}, and the enemy is in every house. Wear the garrison down, keep its friends away, and go in.
      defender_story: Your garrison is snug in ${place}. It will not last for ever, so feed your supports in before it breaks, and not after.
      setup: Half of ${defender} is the garrison, and the rest comes on from its own edge on turn 2.
      defender_groups: [garrison, defenders]
      attacker_scores: [{what: '${place} held at the end', vp: 7, most: 1}, {what: 'Turn ended with a unit inside the outline of ${place}, up to four', vp: 1, most: 4}]
      defender_scores: [{what: '${place} held at the end', vp: 8, most: 1}]

  last_stand:
    about: Overrun a surrounded post, quickly
    features:
      attackers: {style: outline, side: attacker, title: first wave, y: [0%, 14%]}
      others: {style: entry, side: attacker, title: second wave, x: [20%, 80%], y: 100%, turn: 3}
      post: {style: [hill, farm, ruins, village], x: [42%, 58%], y: [54%, 58%], objective: yes}
      defenders: {style: outline, side: defender, on: post, size: [34%, 36%]}
    values:
      kind: Last stand
      battle: Last Stand at ${post}
      odds: 1.5
      attacker_story: They are surrounded at ${post}, and they have refused your terms. You will win. But you are wanted elsewhere by nightfall, with an army that can still fight.
      defender_story: No help is coming. Every hour that you hold ${post} is an hour for somebody else to get ready. Face both ways, and sell the ground dearly.
      setup: Half of ${attacker} comes on from the far edge on turn 3.
      attacker_groups: [attackers, others]
      attacker_scores: [{what: 'Turn ended holding ${post}, up to three', vp: 3, most: 3}]
      defender_scores: [{what: 'Turn ended holding ${post}, from turn 3', vp: 1, most: '${turns - 2}'}, {what: '${post} held at the end', vp: 4, most: 1}]

  bridgehead:
    about: Throw the enemy back over a river
    features:
      attackers: {style: outline, side: attacker, y: [0%, 20%]}
      defenders: {style: outline, side: defender, title: bridgehead, x: [12%, 88%], y: [48%, 62%]}
      river: {style: river, y: [66%, 78%], crossings: 2, objective: yes}
      help: {style: entry, side: defender, title: main body, x: [20%, 80%], y: 100%, turn: 2}
    values:
      kind: Bridgehead
      battle: The Bridgehead at ${landscape.objectives[1]}
      odds: 1.1
      attacker_story: The enemy got a few units over the river in the night, and the rest are queuing to follow. Throw them back while you are still the stronger.
      defender_story: You are across, with the water at your back and half the army on the wrong side of it. Make room, or the others will have nowhere to go.
      setup: Half of ${defender} comes on behind the river on turn 2.
      special: A unit counts towards holding a crossing from either bank.
      defender_groups: [defenders, help]
      attacker_scores: [{what: Crossing held at the end, vp: 6, most: 2}]
      defender_scores: [{what: Crossing held at the end, vp: 3, most: 2}, {what: 'Unit wholly on the ${attackers.edge} bank at the end, up to four', vp: 1, most: 4}]
