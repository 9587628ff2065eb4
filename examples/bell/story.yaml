# Presumed Drowned: a village mystery with a short dungeon. Play it before you read it.
#
#   story.yaml          what the story remembers, its meters, its screen and its endings
#   cast.yaml           people and places
#   items.yaml          the clues, and what the shop sells
#   1-village.yaml      chapter I, on a map drawn in Tiled
#   2-undercroft.yaml   chapter II, the dungeon
#   3-account.yaml      chapter III, and the three endings
#   battles.yaml        skills, foes, and the games that are played inside battles
#   playthroughs.yaml   a route to each ending, for `madang test`

story:
  id: presumed-drowned
  title: Presumed Drowned
  author: the Madang project
  opening: warning
  start: arrival
  cover: cover
  arcade: [peal, lunge, stones]
  party: thrale
  party_size: 3   # Hester joins fourth, and so begins in reserve
  fallen: stay
  gold: 31
  items: {policy: 1}
  terms: {gold: Pence, hp: Health, mp: Nerve}
  theme: {paper: "#0e1c20", ink: "#ece4d0", accent: "#e0b458", border: "#4f8a80"}

vars:
  shown_mobbs: 0   # how many of the sexton's four questions have been answered
  crake_caught: no
  bishop_gone: no
  patience: 3      # the mistakes that it takes to lose the room, in chapter III
  salts_left: 2
  ganseys_left: 1
  hooks_left: 1

define:
  going_down: in_party(mobbs)
  ebbing: found(clues) >= 5
  # Mrs Pye halves her prices once she sees where the party is going.
  markup: if(going_down, 1, 2)

meters:
  # The tide keeps pace with the inquiry, so it can never run out on a slow reader.
  tide:
    title: Tide
    value: >-
      if(has(splint), "Turning", if(has(twine), "Low", if(ebbing, "Ebbing", if(found(clues) > 3, "High", "Rising"))))
    if: has(tally) and visits(reckoning) == 0
  patience: {title: Patience, value: patience, max: 3, if: visits(proof) > 0 and visits(confession) == 0}

screens:
  # Each row keeps a suspect's own words, because the solution is among them.
  suspects:
    title: Suspects
    key: p
    if: has(tally)
    rows:
      - text: Nobody yet
        if: visits(kitchen) + visits(harbour) + visits(shop) + visits(churchyard) == 0
      - text: Hester Larter
        if: visits(kitchen) > 0
        art: art/people/hester/likeness.webp
        value: if(has(note), "Lied", "Gains £200")
        about: >-
          The wife. <if has(note)>"I told him he was worth more drowned."<else>"He ate his tea. He went fishing."</if>
      - text: Mr Crake
        if: visits(harbour) > 0
        art: art/people/crake/likeness.webp
        value: if(crake_caught, "Lied", "Made threats")
        about: >-
          The harbourmaster. "I may have said I would see him at the bottom of the sea."
          <if crake_caught>Will not say why his log is false.</if>
      - text: Mrs Pye
        if: visits(shop) > 0
        art: art/people/pye/likeness.webp
        value: '"Is owed £61"'
        about: >-
          The shopkeeper. "I tell myself it was quick. He'd not have kept up long, not in that cold, not with his leg."
      - text: Old Mobbs
        if: visits(churchyard) > 0
        art: art/people/mobbs/likeness.webp
        value: if(going_down, "Knew the way", "Deaf")
        about: >-
          The sexton. <if going_down>"I showed him it myself, when he was ten."<else>"No good talking. Show me things."</if>

quests:
  claim: {title: The Larter claim, about: "Ask about the village. When something will not add up, show it to the sexton."}
  ringer: {title: The ringer, about: "Go down by the brambles in the churchyard, and find the tower."}
  hands: {title: Whose hands?, about: Read over the clues and the suspects before you name anyone.}

endings:
  presumed: {title: Presumed Drowned, hint: The form wants only a signature.}
  misadventure: {title: Misadventure, hint: "Save the man, and miss the rest."}
  settled: {title: Account Settled, hint: Somebody knew one thing too many.}

events:
  warning:
    - background: crypt
    - This story is about a man believed drowned. It speaks of suicide, and has deep water, dark places and a large eel.

  # Each ending calls this before its `end`.
  roll_credits:
    - credits: |
        <b>PRESUMED DROWNED</b>

        Story, pictures, sound, maps and games
        by the Madang project

        Cold Ansey and its people are invented.
        The eel is exaggerated.
