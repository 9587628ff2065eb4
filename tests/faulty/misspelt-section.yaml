story: {title: Misspelt section, start: first}
charcters: #~ unknown-key: did you mean `characters`?
  mira: {name: Mira}
events:
  first:
    - mira: No knock-on error here.
