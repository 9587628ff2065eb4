story: {title: Wide spaces, start: first}
events:
  first:
    steps: Hi
　　title: Hello #~ yaml: wide or no-break space
