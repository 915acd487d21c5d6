title: Things that nothing uses
accept: [unused spare]
tables:
  weather: {roll: D6, rows: {1-6: Rain}} # warning: nothing uses table weather
  spare: {roll: D6, rows: {1-6: Rain}}
  arrives: {roll: D6, rows: {1-6: tank}}
units:
  tank: {}
  lorry: {} # warning: nothing uses unit lorry
forces:
  army: [arrives]
