story: {title: 늘, start: 마당}
vars: {비: no, 횟수: 0}
events:
  마당:
    - if: not 비
      then: 맑다.
      else: 젖었다. #~ unreachable: the condition above it always holds
    - 하늘은 ${if(비, "흐리다", "파랗다")}. #~ never-true: “흐리다” is never shown
    - 우산${if(비, "", "은 두고")} 간다.
    - set: 횟수 += 1
    - {end: 끝, if: 횟수 > 0}
    - 아무도 못 읽는다. #~ unreachable: always holds
    - end: 끝
endings: {끝: 끝}
