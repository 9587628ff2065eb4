# One misspelt word cuts off two events, an ending, and all that waits for them.
story: {title: One cut, start: gate}
vars: {mood: calm, met: no}
items: {ring: {use: It glints.}}
events:
  gate:
    - choice: [{text: Shout, then: {set: mood = "angry"}}, Wait]
    - if: mood == "angyr" #~ never-true: that also cuts off the ending `wed`, the event `hall`, the event `tower` and 3 other places
      then: {goto: hall}
    - {say: We have met., if: met}
    - {say: That tower again., if: visits(tower) > 0}
    - end: left
  hall:
    - set: met = yes
    - give: ring
    - choice: [{text: Climb, goto: tower}, {text: Back, goto: gate}]
  tower:
    - end: wed
  attic: #~ unreachable: the event `attic`; that also cuts off the event `roof`
    - goto: roof
  roof:
    - end: left
endings: {left: Left, wed: Wed}
