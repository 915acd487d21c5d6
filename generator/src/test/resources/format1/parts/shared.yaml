muster: 1
tables:
  weather: {roll: D6, rows: {1-2: Rain, 3-6: Clear}}
  mood: {roll: D6, rows: {1-6: replaced by the importer's own}}
names:
  surnames: [Abbot, Baker, Clark, Dunn, Жуков]
  lorry_names: [Bess, Clara, Dot]
rules:
  - {heading: Weather, tables: weather}
