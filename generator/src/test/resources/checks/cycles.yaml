title: Cycles
tables:
  relay:
    roll: D6
    rows:
      1-6: ${c}
generate:
  a: b + 1 # error: a depends on itself: a needs b needs a
  b: a + 1
  c: relay # error: c depends on itself: c needs relay needs c
