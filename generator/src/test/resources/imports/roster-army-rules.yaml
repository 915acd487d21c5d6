# says: Profiles that belong to no unit are left out
sheets:
  roster-red:
    - {heading: The whole army, text: Theatre (Desert)}
    - note: '**Drill:** Turn for free.'
