# Getting well costs money. Getting half well never does, so a player who is broke can always go on.

events:
  paid_rest:
    inputs: {price: 4}
    steps:
      - choice:
          - id: pay
            text: Pay ${price} coins, and rest properly
            if: gold >= price
            locked: You have ${gold}
            then:
              - set: gold -= price
              - heal: all
              - Everything stops hurting, one thing at a time.
          - id: perch
            text: Just get your breath back (free)
            then:
              - call: breather
              - <if has(wishing_pearl)>You wish, and nothing hurts. It is wonderfully quick.<else>That is as good as half well. You have gone to work on less.</if>

  # Half of everyone's hit points, and the MP for one skill.
  breather:
    - {heal: all, if: has(wishing_pearl)}
    - set:
        - hero.hp = max(hero.hp, hero.max_hp / 2)
        - chorong.hp = max(chorong.hp, chorong.max_hp / 2)
        - haetae.hp = max(haetae.hp, haetae.max_hp / 2)
        - hero.mp = max(hero.mp, 3)
        - chorong.mp = max(chorong.mp, 4)
        - haetae.mp = max(haetae.mp, 4)
