title: Secrets on the wrong sheets
sides: {red: Red, blue: Blue}
generate:
  ambush: {value: D6, for: red}
  later: ambush + 1
rules:
  - text: It comes on turn ${later}. # error: later is a secret for red, but this sheet is for everyone
sheets:
  roster-red:
    - text: ${ambush}
  roster-blue:
    - text: ${1 + ambush} # error: ambush is a secret for red, but this sheet is for blue
