story: {title: Ragged art, start: first}
backgrounds:
  hill:
    art: |
          /\
      ___/  \___ #~ yaml: write: art: |2
events: {first: Hello.}
