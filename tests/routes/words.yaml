story: {title: Words, start: road, gold: 10, party: oona}
vars: {told: no, depth: 0}
define:
  toll: 5
  spare: 1 #~ unused: the definition `spare`
characters:
  oona: {talk: [set: told = yes]}
  jun:
    talk:
      - Never heard. #~ unreachable: never in the party
endings: {home: Home}
events:
  road:
    - {show: jun}
    - <shuffle>a|b|c|d|e</shuffle> <cycle>f|g|<if told>h</if></cycle> <sequence>i|j</sequence>
    - {call: inn, with: {price: toll * 2}}
    - {call: dig, with: {n: 3}}
    - <if depth == 6>Six.<else>Not six.</if> #~ never-true: its `<else>` is never shown
    - {choice: [{text: Cellar, if: told, leave: yes}, Wait], repeat: yes}
    - end: home
  inn:
    inputs:
      price: 1
      host: Oona #~ unused: the input `host`
    steps:
      - choice:
          - {text: Pay, if: gold >= price}
          - {text: Haggle, if: price < 10} #~ never-true: never holds
  dig:
    inputs: {n: 0}
    steps:
      - {call: dig, with: {n: n - 1}, if: n > 0}
      - set: depth += n
