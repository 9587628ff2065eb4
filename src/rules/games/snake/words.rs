//! What snake says.

use crate::base::text::phrases;

phrases! {
    in "snake";
    TITLE = "Snake" | "뱀 게임";
    RULES = "Steer the snake to the stars. Each one makes it longer and a little faster.\n\
        Do not run into a wall or your own body. You cannot turn straight back."
        | "뱀을 몰아 별을 모으세요. 별을 먹을 때마다 길어지고 조금 빨라집니다.\n벽이나 자기 몸에 부딪히면 끝입니다. 곧바로 뒤로 돌 수는 없습니다.";
    UP = "Up" | "위";
    RIGHT = "Right" | "오른쪽";
    DOWN = "Down" | "아래";
    LEFT = "Left" | "왼쪽";
    STEER = "Steer (or WASD, hjkl)" | "방향 (WASD, hjkl)";
    PAUSE = "Pause" | "멈춤";
    READY = "Press an arrow key to go" | "방향키를 누르면 출발합니다";
    READY_BY_TOUCH = "Swipe, or tap a side, to go" | "밀거나 갈 쪽을 누르면 출발합니다";
    TURN = "Steer" | "방향";
    STARS = "Stars {0}/{1}" | "별 {0}/{1}";
    STARS_SO_FAR = "Stars {0}" | "별 {0}";
    RUN_OVER = "The run is over." | "한 판이 끝났다.";
    LENGTH = "Length {0}" | "길이 {0}";
    WHERE = "Your head is at column {0} of {1}, row {2} of {3}, heading {4}."
        | "머리는 {0}열(전체 {1}), {2}행(전체 {3})에 있고 {4}(으)로 가고 있다.";
    STAR_AT = "The star is at column {0}, row {1}." | "별은 {0}열 {1}행에 있다.";
    SEES_WALL counting 0 = "wall in {0}" | "{0}칸 앞에 벽";
    SEES_BODY counting 0 = "your body in {0}" | "{0}칸 앞에 몸통";
    SEES_STAR counting 0 = "star in {0}" | "{0}칸 앞에 별";
    EATEN = "You eat a star." | "별을 먹었다.";
    HIT_WALL = "You hit a wall." | "벽에 부딪혔다.";
    HIT_ITSELF = "You bit yourself." | "제 몸을 물었다.";
    FULL = "You filled the whole board." | "판을 가득 채웠다.";
    GATHERED = "Every star is gathered." | "별을 모두 모았다.";
    RECORD = "Stars {0}" | "별 {0}개";
    BOARD = "Board" | "판";
    OPEN = "Open field" | "벌판";
    SMALL = "Small yard" | "작은 마당";
    GARDEN = "Garden" | "정원";
    ROOMS = "Four rooms" | "네 칸 방";
    SPEED = "Speed" | "속도";
    SLOW = "Slow" | "느리게";
    NORMAL = "Normal" | "보통";
    FAST = "Fast" | "빠르게";
    EDGES = "Edges" | "가장자리";
    WALLS = "Walls" | "벽";
    WRAP = "Wrap around" | "반대편으로 이어짐";
}
