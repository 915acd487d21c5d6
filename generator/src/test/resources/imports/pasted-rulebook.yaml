# says: line 6: +1 if in the open
tables:
  casualties_d10_per_5_men: {title: Casualties (D10 per 5 men), roll: D10, rows: {1-3: None, 4-9: One, 10: Two}}
  artillery_roll_two_dice: {title: Artillery (roll two dice), roll: 2D6, rows: {2-7: Short, 8-12: Hit}}
