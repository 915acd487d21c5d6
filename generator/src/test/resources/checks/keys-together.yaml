title: Keys that contradict each other
options:
  count: 2
lists:
  count: [a] # error: count is the name of both an option and a list
generate:
  both: {value: D6, text: Six} # error: only one of value, text, each and load
  field: {each: {hidden: {value: D6, for: umpire}}} # error: a single field can't be kept secret
  nowhere: {repeat: 2, place: {size: 1"}} # error: there is no map to place this on
  until: D6 # error: until already has a meaning
rules:
  - columns: {Name: ___} # error: this grid has no rows
