# A kindness that does not work.

define:
  paid_debt: visits(debtor.pay) > 0

characters:
  debtor:
    name: Man in a Crock
    color: "#d8b088"
    sprite: {file: art/figures/debtor.png, cell: [12, 16], walks: [down, right, up]}

events:
  debtor:
    - if: paid_debt
      then:
        - <if visits(relapse) > 0>The crock says that it is soy.<else>It is empty, and still warm. You feel rather good about that.</if>
        - return
    - |
      debtor: Twelve coins, that's all it is. Six years I've been in here. If I were clear I'd walk out of that gate and never touch a card.
      You look at Haetae. His head has not moved. The man means every word.
    - choice:
        - id: lid_on
          text: Put the lid back
        - id: pay
          text: Give him twelve coins
          if: gold >= 12
          locked: You have ${gold}
          then:
            - set: gold -= 12
            - |
              He comes out in sections, weeping soy. He has a daughter in Suwon, who will be nine.
              debtor: I'll just take it in and pay her. Two minutes. I shan't even sit down.

  relapse:
    - |
      debtor: I thought, if I doubled it, I could pay you back as well. It was for you, really.
      debtor: It's twenty-four now. Did anyone take my crock?
      chorong (worried): But he wasn't lying. Haetae, he <i>wasn't</i>.
      haetae (soft): No. It was true when he said it. The head can do nothing about that kind.
