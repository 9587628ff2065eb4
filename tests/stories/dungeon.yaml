# Every part of the RPG, with names too long for their boxes.
story:
  title: 던전
  start: hall
  gold: 60
  party: [hero, monk, thief, witch]
  items: {potion: 2, feather: 1, antidote: 1, bomb: 1, seal: 1}
characters:
  hero: {name: 동해 용왕의 셋째 아들 바리왕자, stats: {hp: 40, mp: 8, attack: 9, defense: 3, speed: 6}, growth: {hp: 5, attack: 2}, skills: [bash, ward, storm]}
  monk: {name: 스님, stats: {hp: 30, mp: 12, attack: 5, defense: 2, speed: 4}, skills: [mend]}
  thief: {name: 도둑, stats: {hp: 22, mp: 4, attack: 7, speed: 9}, skills: sting}
  witch: {name: 무당, stats: {hp: 18, attack: 4, speed: 2}}
  keeper: {name: 두꺼비 할멈}
items:
  potion: {name: 백년 묵은 산삼을 달여 만든 탕약, price: 7, heal: 15}
  feather: {name: Feather, price: 20, revive: 10}
  antidote: {name: Antidote, price: 1, cure: poison}
  bomb: {name: Bomb, price: 9, damage: 20}
  sword: {name: Sword, price: 30, slot: weapon, attack: 5, speed: -1}
  crown: {name: Crown, price: 500, slot: charm, defense: 9}
  seal: {name: Seal, use: [The seal is warm.]}
skills:
  bash: {name: Bash, cost: 3, power: 150, status: stun}
  ward: {name: Ward, cost: 1, target: allies, status: guard}
  storm: {name: Storm, cost: 4, target: enemies, power: 80, level: 2}
  mend: {name: Mend, cost: 2, heal: 12}
  sting: {name: Sting, cost: 1, power: 60, status: poison}
  glare: {name: Glare, status: stun}
enemies:
  rat: {name: 사람 손톱을 주워 먹은 들쥐, stats: {hp: 9, mp: 3, attack: 8, speed: 7}, skills: sting, xp: 5, gold: 3, drops: {potion: 100}}
  owl: {name: Owl, art: "(o,o)", stats: {hp: 25, mp: 6, attack: 14, defense: 2, speed: 12}, skills: [glare, mend], xp: 10, gold: 8}
quests:
  rats: {title: 쥐 잡기, about: 광의 쥐를 모두 잡는다.}
backgrounds:
  cellar: {title: 광, layout: panels}
events:
  hall:
    background: cellar
    steps:
      - quest: rats
      - choice:
          - text: Fight
            then:
              - play: battle
                with: {enemies: [rat, rat, owl, owl]}
                during:
                  - if: foe.hp < foe.max_hp
                    then: The rat squeals.
                win:
                  - quest: rats
                    status: done
          - text: Shop
            then:
              - play: shop
                with: {keeper: keeper, sells: [potion, sword, crown, antidote]}
          - {text: Go home, leave: true}
        repeat: true
      - end: home
endings: {home: Home}
