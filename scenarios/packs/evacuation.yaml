muster: 1
title: The Evacuation
subtitle: Off the beaches of Dunkirk and across the Channel, May 1940
credit: Warlord Games' Dunkirk, with a sequel of Muster's own that has not been played
licence: |
  The words and layout of this pack come with Muster, under the Apache License, version 2.0. The
  designs and the rule books that they name belong to their authors and publishers.
introduction: |
  Two evenings. On the first, the British lift what they can from the beaches. On the second, the ships that got
  away run for Dover, with the troops and the damage that they already carry.

scenarios:
  - scenario: dunkirk
    note: Every ship that gets away tonight has still to cross the Channel, with whatever damage it takes here.
    next:
      british is wiped out: end
      otherwise: Naval Strike

  - scenario: naval-strike
    sides: {raf: british, luftwaffe: german}
    between: {carry: [convoy]}
    note: The convoy is clear of the beaches, and the dive bombers have found it. The British players now fly its cover.
