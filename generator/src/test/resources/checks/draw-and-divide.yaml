title: Rolls that can go too far
lists:
  objectives: [Mill, Bridge, Farm, Church, Ford]
generate:
  chosen: draw(D6, objectives)   # error: this draws 6 from a list of 5
  safe: draw(D3 + 2, objectives)
  boats: D3 - 1
  share: 12 / boats rounded down   # error: this divides by zero
  tested: if boats > 0 then 12 / boats rounded down else 0
