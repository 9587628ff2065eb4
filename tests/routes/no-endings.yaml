# A story without endings has no soft-locks, and a counter that only grows does not keep the search from closing.
story: {title: No endings, start: first}
events:
  first:
    - {say: Again?, if: visits(first) > 3}
    - {say: Never., if: visits(first) == 0} #~ never-true: always skipped
    - choice: {text: More, goto: first}
