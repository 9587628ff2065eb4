story: {title: 여관, start: 문간}
characters: {주모: {color: "#c04020"}}
vars: {외상: 0}
items: {등불: {price: 7}}
endings: {dawn: Dawn}
events:
  문간:
    - |
      주모: 😀 외상이 ${외상 + 1} 냥이오. <gold>허허</gold>.
    - choice:
        - {text: "Take \"it\"", if: not has(등불), then: [give: 등불, set: 외상 += 1]}
        - Leave
    - end: dawn
