tables:
  omens:
    title: Omens
    roll: D66
    rows: {'11-16, 21-26': Crows, '31-36, 41-46, 51-56, 61-66': Doves}
