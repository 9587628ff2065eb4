format: 1
endings: []
achievements: []
cheats: []
games_met:
- tictactoe
best:
  tictactoe/human/player:
    merit: 5
    outcome: win
    score: 5
read: ''
picked: ''
checksum: xfc2fff281d6a7a9c
