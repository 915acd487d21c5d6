tables:
  events:
    title: Events
    roll: D6
    rows: {1-2: Nothing happens, 3-4: 'A patrol arrives, led by Sergeant Evans', 5-6: Rain}
