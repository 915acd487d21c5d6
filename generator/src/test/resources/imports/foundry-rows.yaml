# says: Rows with the same scores are joined
# says: Rows with no score are left out
# says: D4 is now D3
tables:
  camp: {title: Camp, roll: D3, rows: {1-2: 'Tents: ${D6} of them', 3: A sentry; A dog}}
