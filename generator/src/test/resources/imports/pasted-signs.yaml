tables:
  orders:
    title: Orders
    roll: D3
    rows:
      1: Hold if a\<b or R&D fails
      2: Send \<Name\> home
      3: Pay \${cost} in \*gold\*
