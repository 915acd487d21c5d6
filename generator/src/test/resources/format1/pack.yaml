# Frozen: see docs/promises.md.
muster: 1
title: A frozen pack
subtitle: Two scenarios, Café edition
licence: Apache 2.0
credits: The makers of Muster
introduction: Read this **first**.
scenarios:
  - scenario: everything.yaml
    games: 2
    note: Play this one first.
  - bundled-parts.yaml
