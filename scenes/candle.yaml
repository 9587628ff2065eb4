# The night's clock. It burns down with detours and defeats, never with steps or real time.
# There are more people to help than there are marks, and the main road needs none.

vars:
  wick: 6

# A definition is worked out wherever it is read.
define:
  has_time: wick > 0

meters:
  candle:
    title: Candle
    value: wick
    max: max(wick, 6)
    # It makes room while a foe is being talked round.
    if: in_party(haetae) and to_sway == 0 and visits(daybreak) == 0 and visits(last_light) == 0 and visits(bus_returns) == 0

events:
  marks:
    - call: companions
    - |
      chorong: See the rings on my candle? Six marks. That's our time to spare. Walking and talking and shopping don't use any.
      chorong: But <yellow>a long favour burns a mark, and so does a beating</yellow>. When they're gone there's just the stub, and that's for getting you home.
      haetae: Nine persons in this market are in need of a favour. This officer has done the subtraction, and does not care for it.

  # Every favour and every defeat calls this.
  burn:
    - if: not has_time
      then:
        - Chorong has no mark left to lose, and burns a little bluer instead.
        - return
    - set: wick -= 1
    - sound: sound/snuff.ogg
    - when:
        - if: wick >= 6
          then: A ring of somebody else's wax slides down inside Chorong's paper.
        - if: wick == 5
          then: A ring of wax slides down inside Chorong's paper. Five marks left.
        - if: wick == 4
          then: |
            chorong: There goes another. Four! Four's plenty. It's most of six.
        - if: wick == 3
          then: Three marks. The circle of light has drawn in, and you all walk a little closer together.
        - if: wick == 2
          then: |
            haetae: Two marks. The subject is advised to think who is still waiting.
        - if: wick == 1
          then: |
            chorong (worried): One left. I'm not saying it to hurry you. I just thought you'd want to choose.
      else: |
        The last ring softens and goes. The flame sits down on the stub.
        chorong: That's all the spare. We can't stop for anyone now. But I'll get you to the gate, however long it takes. I kept that bit back.
