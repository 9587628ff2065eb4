story:
  title: Two Inns
  start: coast
  gold: 25
  party: wren
  terms: {gold: Shells}

define:
  usual_rate: 10

characters:
  wren:
    name: Wren
    stats: {hp: 20}
    talk:
      - wren: <if wren.hp < 20>My feet have opinions.<else>I could walk to the moon.</if>

events:
  coast:
    - set: wren.hp -= 8
    - call: inn
      with: {price: usual_rate}
    - The road climbs all the next day, and so do the prices.
    - set: wren.hp -= 8
    - call: inn
      with: {price: usual_rate * 2, host: A monk with a ledger}
    - end: summit
  inn:
    inputs: {price: 0, host: The landlady}
    steps:
      - ${host} wants ${price} shells for a bed.
      - choice:
          - text: Pay
            if: gold >= price
            locked: You are ${price - gold} short
            then:
              - set: gold -= price
              - heal: all
          - text: Sleep in the hedge

endings:
  summit: The Top of the Pass

playthroughs:
  one_bed:
    moves:
      - choose: Pay
      - see: You are 5 short
      - talk: wren
      - see: My feet have opinions.
      - choose: Sleep
    ending: summit
