# says: No dice were given, so check these
# says: Tide: 2D6
tables:
  wind: {title: Wind, roll: D3, rows: {1-2: Calm, 3: Gale}}
  tide: {title: Tide, roll: 2D6, rows: {2-7: Ebb, 8-12: Flood}}
  tide_2: {title: Tide, roll: 2D4, rows: {2-3: Slack, 4-8: Race}}
