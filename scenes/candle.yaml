# The night's clock. It burns down with detours and defeats, never with steps or real time.
# There are more people to help than there are marks, and the main road needs none.

vars:
  wick: 6

# A definition is worked out wherever it is read.
define:
  has_time: wick > 0

meters:
  candle: {title: Candle, value: wick, max: 6, if: visits(lantern) > 0 and visits(daybreak) == 0}

events:
  burn:
    - if: has_time
      then:
        - set: wick -= 1
