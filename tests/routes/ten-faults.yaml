story: {title: Ten faults, start: hall}
vars:
  trust: 0
  spare: 0 #~ unused: `spare`
items: {key: {}}
backgrounds:
  wide: {art: "=========================================================================================="} #~ does-not-fit: 90×1
events:
  hall:
    - choice:
        - {text: Ledge, goto: ledge}
        - {text: Bare room, goto: bare}
        - {text: Mill, goto: mill}
        - {text: Pit, goto: pit} #~ soft-lock: after this choice the player can never have `key`, which the option “Climb” asks for
        - {text: Sums, goto: sums}
        - {text: Well, goto: well}
        - text: Be kind
          once: yes
          then: {set: trust += 1}
          goto: hall
        - text: Marry
          if: trust >= 2 #~ never-true: never be picked; that also cuts off the ending `wed`
          then: {end: wed}
        - {text: Leave, then: {end: out}}
  ledge: #~ dead-end: runs out of steps
    - background: wide
  bare:
    - choice: {text: Unlock, if: trust > 0, goto: hall} #~ empty-choice
  mill:
    - Round. #~ endless-loop
    - goto: mill
  pit:
    - choice:
        - {text: Dig, then: {set: gold += 1}, goto: pit}
        - {text: Climb, if: has(key), goto: hall} #~ never-true
  sums:
    - set: gold = 10 / trust #~ runtime: division by zero
    - goto: hall
    - Never read. #~ unreachable: this step
  well:
    - call: well #~ runtime: 200 deep
  attic: #~ unreachable: the event `attic`
    - end: out
endings:
  out: Out
  wed: Wed
