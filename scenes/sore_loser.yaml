# A ghost on the floor of the den. The lesson: some fights only get worse for being won.

events:
  sore_loser:
    - background: den
    - call: companions
    - |
      loser: You! You look unlucky. Fight me. One win, that's all I need, and then I can go and be dead.
      chorong (worried): Nine thousand in a row, they say. And every time he loses, he only comes back bigger.
    - play: battle
      music: sound/battle.ogg
      with: {enemies: loser}
      actions:
        - id: only_a_game
          text: '"It''s only a game."'
          once: true
          then:
            - set: foe.attack += 3
            - The whole room turns round to see who said that. <dim>(He hits harder.)</dim>
        - id: dive
          text: Fall over, convincingly
          if: game.turn >= 3
          locked: Too soon. He would know
          outcome: peace
      during:
        - after: round
          repeat: true
          aside: true
          then:
            - set: to_sway = 3
            - set: swayed = min(game.turn - 1, 2)
        - after: fall
          if: game.fallen == "loser"
          then:
            - loser: Double or nothing!
            - become: loser_doubled
        - after: fall
          if: game.fallen == "loser_doubled"
          then:
            - loser: That was practice! DOUBLE OR NOTHING!
            - become: loser_redoubled
        - after: round
          if: game.turn == 3 and haetae.hp > 0
          aside: true
          then:
            - haetae: Falling over is not a statement. The head will take no action.
      peace:
        - set: to_sway = 0
        - |
          You go down like a dropped coat. You have been wanting to since about Tuesday.
          loser: I won? I <i>won</i>.<wait> Is that all it is? Well, I shan't bother with that again.
          He goes out like a pilot light, and leaves you his lucky pouch. It has hardly been used.
        - give: pouch
      win:
        - set: to_sway = 0
        - He has nothing left to double. He says that the floor was uneven, and sinks through it.
      lose:
        - set: to_sway = 0
        - |
          loser: I won! And you were really <i>trying</i>!
          He ascends, smugly. It is some time before you do.
        - call: burn
        - call: breather
      flee:
        - loser: That's a draw! That doesn't count!
        - set: to_sway = 0
        - return
    - label: laid
    - set: to_sway = 0
