format: 1
endings:
- done
achievements:
- met
cheats:
- rich
games_met:
- blackjack
- snake
- tictactoe
best: {}
read: x7a420e2bc98bx92de0722b6faxc5041d5a3ff6
picked: x32350329bc83x505cb13035b6
checksum: x89f87b3b83ca0c2a
