story: {title: As writers type it, start: first}
vars: {name: x}
items: {key: {}}
characters:
  mira:
    color: #c8ffc8 #~ missing: write: color: "#c8ffc8"
  tam: {name: Tam, color: #ffaa00} #~ yaml: color: "#ffaa00"}
  you: {name: ${name}} #~ yaml: {name: "${name}"}
  kim: {name: Kim, the elder} #~ unknown-key: comma needs quotes
backgrounds:
  wall:
    art: |
        ##
      #### #~ lost-text: write: art: |2
events:
  first:
    - We are #1 fans #~ lost-text: write: - "We are #1 fans"
    - An ordinary comment # is fine
    - The sign read: keep out #~ unknown-key: write: - "The sign read: keep out"
    - &then he left #~ lost-text: write: - "&then he left"
    - !Bang goes the door #~ yaml: write: - "!Bang goes the door"
    - [Hello, friend] #~ type: write: - "[Hello, friend]"
    - mira:Hello #~ lost-text: write: mira: Hello
    - mira： Hello #~ lost-text: write: mira: Hello
    - Hello
      - World #~ lost-text: line the dashes up
    - if: !has(key) #~ yaml: write: - if: not has(key)
      then: Locked.
    - play: blackjack
      with:
        bet: [5, min(gold, 50)] #~ type: write: bet: [5, "min(gold, 50)"]
    - "\e[31m" #~ lost-text: control character
    - "Hello," she said #~ yaml: write: - '"Hello," she said'
    - *sigh* #~ yaml: write: - "*sigh*"
    - [whispering] Come here #~ yaml: write: - "[whispering] Come here"
    - {name} is here #~ yaml: write: - "{name} is here"
    - @home #~ yaml: write: - "@home"
    - %50 off #~ yaml: write: - "%50 off"
    - mira: Listen: now #~ yaml: write: - mira: "Listen: now"
    - 'Tis late #~ yaml: write: - "'Tis late"
    - |
      Mira: Hello #~ lost-text: write: mira: Hello
      Warning: narration with a colon is fine
    - choice: [{text: Hi ${name}, goto: first}] #~ yaml: write: - choice: [{text: "Hi ${name}", goto: first}]
    - goto first #~ lost-text: write: - goto: first
    - retrun #~ lost-text: write: - return
    - end of the road
    - <bold>Hi</bold> #~ markup: `<b>`
