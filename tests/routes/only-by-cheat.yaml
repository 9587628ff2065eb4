story: {title: Only by cheat, start: door}
items: {key: {}}
cheats: {pick: {code: pick, then: {give: key}}}
events:
  door:
    - repeat: yes
      choice:
        - Knock
        - {id: unlock, text: Unlock, if: has(key), then: {end: in}} #~ soft-lock: from the very start the player can never have `key`
endings: {in: In}
