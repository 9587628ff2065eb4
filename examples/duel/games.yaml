# Two games to play inside a battle. To use one, copy its script and its entry here into your story's folder.
games:
  strike:
    title: Strike
    script: strike.rhai
    rules: Strike as each spark is in the ring. One beat off still counts for half.
    settings: {sparks: 3}
    pace: 8
    size: [44, 8]
    picture_rows: 7
    moves:
      strike: {text: Strike, key: [space, enter]}
    texts:
      coming: The spark is ${beats} from the ring.
      now: The spark is in the ring!
      passing: The spark is just past the ring.
      perfect: Perfect!
      good: Good.
      early: Too early.
      late: Too late.

  dodge:
    title: Dodge
    script: dodge.rhai
    rules: Step left and right, into the gap in each wave before it lands.
    settings: {drops: 6}
    pace: 6
    size: [34, 10]
    picture_rows: 10
    moves:
      left: {text: Left, key: left}
      right: {text: Right, key: right}
    texts:
      coming: You are in lane ${lane}. A wave lands in ${beats}, and only lanes ${first} and ${second} are clear.
      safe: You are in lane ${lane}, which is clear. A wave lands in ${beats}.
      hit: You are hit!
