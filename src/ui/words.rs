//! What menus and story screens say.

crate::base::text::phrases! {
    in "menus";
    SCREEN_TOO_SMALL = "The terminal is too small: {0}. Make it at least {1} or {2}; the game will wait."
        | "터미널이 너무 작습니다: {0}. {1} 또는 {2} 이상으로 키워 주세요. 게임은 멈춰 있습니다.";
    GAME_NEEDS_ROOM = "This game needs more room. Make the terminal at least {0}x{1}; the game will wait."
        | "이 게임은 자리가 더 필요합니다. 터미널을 {0}x{1} 이상으로 키워 주세요. 게임은 멈춰 있습니다.";
    NEW_GAME = "New game" | "새 게임";
    CONTINUE = "Continue" | "이어 하기";
    RESUME = "Resume" | "돌아가기";
    LOAD = "Load" | "불러오기";
    SAVE = "Save" | "저장";
    QUICK_SAVE = "Quick save" | "빠른 저장";
    QUICK_LOAD = "Quick load" | "빠른 불러오기";
    ARCADE = "Arcade" | "오락실";
    GALLERY = "Gallery" | "수집첩";
    SETTINGS = "Settings" | "설정";
    HELP = "Help" | "도움말";
    QUIT = "Quit" | "끝내기";
    TO_TITLE = "Title screen" | "처음 화면으로";
    BY = "by {0}" | "{0} 지음";
    MENU = "Menu" | "메뉴";
    PAUSED = "Paused" | "일시 정지";
    NEXT = "Next" | "다음";
    WALK = "Walk" | "걷기";
    INTERACT = "Interact" | "확인";
    NEARBY = "Nearby" | "주변";
    IN_THE_WAY = "In the way: {0}. Pick again to go on." | "길목에 {0}. 그래도 가려면 다시 고르세요.";
    ROLL_BACK = "Roll back" | "되감기";
    NO_WAY_BACK = "There is no going back from here." | "더 되감을 수 없습니다.";
    BACKLOG = "Backlog" | "지난 글";
    SCROLL = "Scroll" | "넘기기";
    SKIP = "Skip" | "건너뛰기";
    SKIP_READ = "Skip what you have read" | "읽은 글 건너뛰기";
    UNREAD = "You have not read this yet." | "아직 읽지 않은 글입니다.";
    AUTO = "Auto" | "자동";
    AUTO_ADVANCE = "Auto-advance" | "자동 진행";
    CHEAT = "Cheat" | "치트";
    CHEAT_CODE = "Cheat code" | "치트 코드";
    ENTER = "Enter it" | "입력";
    DONE = "Done" | "확인";
    CANCEL = "Cancel" | "취소";
    RULES = "Rules" | "규칙";
    HURRY = "Faster" | "빨리";
    SKIP_GAME = "Skip this game as a win" | "이 게임을 이긴 것으로 건너뛰기";
    SURE_GIVE_UP = "Giving up counts as losing." | "포기하면 진 것이 됩니다.";
    THE_END = "The End" | "끝";
    ENDINGS_FOUND = "Endings found: {0} of {1}" | "찾은 결말: {1}개 중 {0}개";
    GOALS = "Goals" | "목표";
    LOOK = "Look" | "배경 보기";
    HIDE = "Look at the place" | "배경만 보기";

    PARTY = "Party" | "일행";
    ITEMS = "Items" | "소지품";
    JOURNAL = "Journal" | "일지";
    TALK = "Talk" | "대화";
    NOTHING = "Nothing yet." | "아직 아무것도 없습니다.";
    LEVEL = "{level:Level} {0}" | "{level:레벨} {0}";
    XP counting 0 = "{0} {xp:xp}, {1} to the next {level:level}" | "{xp:경험치} {0}, 다음 {level:레벨}까지 {1}";
    SKILLS = "Skills: {0}" | "기술: {0}";
    WEARS = "Wears: {0}" | "장비: {0}";
    WORN_BY = "worn by {0}" | "{0} 장착 중";
    KEY_ITEM = "key item" | "중요한 물건";
    USE = "Use" | "쓰기";
    USE_ON = "Use on {0}" | "{0}에게 쓰기";
    EQUIP_ON = "Equip {0}" | "{0}에게 장착";
    TAKE_OFF = "Unequip {0}" | "{0}에게서 벗기기";
    SUFFERS = "Status: {0}" | "상태: {0}";
    IN_RESERVE = "{0} (reserve)" | "{0} (대기)";
    USE_A_SKILL = "Use a skill" | "기술 쓰기";
    USE_ON_ALL = "Use on everybody" | "모두에게 쓰기";
    SWAP = "Change who fights" | "싸울 동료 바꾸기";
    IN_PLACE_OF = "{0} in place of {1}" | "{1} 대신 {0}";
    ACTIVE = "active" | "진행 중";
    FINISHED = "done" | "완료";
    FAILED = "failed" | "실패";

    EMPTY = "empty" | "비어 있음";
    UNUSABLE = "cannot be read" | "읽을 수 없음";
    UNKEPT = "not kept" | "보관되지 않음";
    SAVED_BEFORE_ERROR = "The game as it was before the choice that led here is under Load (--load before-error)."
        | "이 오류로 이어진 선택을 하기 전의 게임이 불러오기에 있습니다 (--load before-error).";
    SAVED = "Saved: {0}" | "저장했습니다: {0}";
    LOADED = "Loaded: {0}" | "불러왔습니다: {0}";
    OVERWRITE = "Save over it" | "덮어쓰기";
    SURE_OVERWRITE = "This slot has a save in it: {0}" | "이 칸에는 이미 저장이 있습니다: {0}";
    LOAD_BACKUP = "Load the backup from {0}" | "{0}의 백업 불러오기";

    RENAME = "Name" | "이름 붙이기";
    SAVE_NAME = "Name this save" | "저장 이름";
    DELETE = "Delete" | "지우기";
    SURE_DELETE = "This save will be deleted: {0}" | "이 저장을 지웁니다: {0}";
    DELETED = "Deleted: {0}" | "지웠습니다: {0}";
    CHAPTERS = "Chapters" | "장 고르기";
    CHAPTER_ABOUT = "Starts again from here, with what you had when you last came by."
        | "마지막으로 이곳에 왔을 때 가진 것 그대로, 여기서 다시 시작합니다.";

    ROUTES = "Routes" | "지나온 길";
    FORK = "A fork" | "갈림길";
    OPTIONS_TRIED = "{0} of {1} options tried" | "선택지 {1}개 중 {0}개";
    BACK_TO = "Back to {0}" | "다시 {0}";
    CHAPTER_NOT_SEEN = "A chapter that you have not seen" | "아직 보지 않은 장";
    ENDING_NOT_FOUND = "An ending that you have not found" | "아직 찾지 못한 결말";
    UNTRIED = "? Not tried yet" | "? 아직 가 보지 않은 길";
    PICTURES = "Pictures" | "그림";
    PICTURE = "Picture {0}" | "그림 {0}";
    ENDINGS = "Endings" | "결말";
    ACHIEVEMENTS = "Achievements" | "업적";
    CHEATS = "Cheat codes" | "치트 코드";
    NOT_TRIED = "Heard of, and not tried yet." | "듣기만 하고 아직 써 보지 않았습니다.";
    NOT_FOUND = "Not found yet." | "아직 찾지 못했습니다.";

    INSPECT = "Inspect" | "살펴보기";
    INSPECTOR = "Inspector" | "살펴보기";
    SET_VALUE = "Set a value" | "값 바꾸기";
    JUMP = "Jump to an event" | "이벤트로 이동";
    NO_EVENT = "There is no event {0}; {1}" | "그런 이벤트는 없습니다: {0} ({1})";
    RELOADED = "Reloaded" | "다시 읽었습니다";
    RESTARTED = "That event is gone, so the story starts again." | "있던 이벤트가 사라져서 처음부터 다시 시작합니다.";
    MEND_IT = "Mend this and save; play goes on meanwhile" | "고쳐서 저장하세요. 그동안에도 계속할 수 있습니다";

    PLAY = "Play" | "시작";
    NEW_BEST = "A new best!" | "최고 기록!";

    ON = "On" | "켬";
    OFF = "Off" | "끔";
    TEXT_SPEED = "Text speed" | "글자 속도";
    SLOW = "Slow" | "느리게";
    NORMAL = "Normal" | "보통";
    FAST = "Fast" | "빠르게";
    INSTANT = "Instant" | "즉시";
    AUTO_DELAY = "Auto-advance delay" | "자동 진행 간격";
    SECONDS counting 0 = "{0} s" | "{0}초";
    LANGUAGE = "Language" | "언어 (Language)";
    FROM_LOCALE = "Automatic" | "자동";
    ASCII = "ASCII glyphs" | "ASCII 기호";
    ASCII_ABOUT = "Turn this on if boxes and pictures look broken, as they do where symbols are drawn two columns wide."
        | "상자나 그림이 깨져 보이면 켜세요. 기호를 두 칸으로 그리는 터미널에서 그렇습니다.";
    HALF_BLOCKS = "Blocks" | "블록";
    PICTURES_ABOUT = "Some terminals can show pictures as they were drawn. If they are missing or broken, pick Blocks."
        | "그림을 그린 그대로 보여 주는 터미널도 있습니다. 그림이 안 보이거나 깨지면 블록을 고르세요.";
    REDUCED_MOTION = "Reduced motion" | "움직임 줄이기";
    REDUCED_MOTION_ABOUT = "No flashes, shakes, transitions or moving pictures."
        | "번쩍임, 흔들림, 화면 전환, 움직이는 그림을 없앱니다.";
    TIMERS = "Timers" | "제한 시간";
    TIMERS_ABOUT = "With timers off, a timed choice waits for you, and offers waiting as an option."
        | "끄면 제한 시간이 있는 선택지도 기다려 주고, 기다리기를 직접 고를 수 있습니다.";
    MOUSE = "Mouse" | "마우스";
    MOUSE_ABOUT = "With the mouse off, the terminal can select text." | "끄면 터미널에서 글자를 선택할 수 있습니다.";
    SKIP_GAMES = "Minigames can be skipped" | "미니게임 건너뛰기 허용";
    SKIP_GAMES_ABOUT = "Adds an entry to the menu that skips a minigame as a win. Battles cannot be skipped."
        | "미니게임을 이긴 것으로 하고 넘어가는 항목이 메뉴에 생깁니다. 전투는 건너뛸 수 없습니다.";

    SOUND = "Sound" | "소리";
    MUSIC_VOLUME = "Music" | "음악";
    VOICE_VOLUME = "Voices" | "음성";
    EFFECTS_VOLUME = "Effects" | "효과음";

    KEYS = "Keys" | "키 설정";
    USUAL_KEYS = "Go back to the usual keys" | "처음 키로 되돌리기";
    PRESS_KEY = "Press the new key." | "새 키를 누르세요.";
    KEY_TAKEN = "{0} already has a use: {1}" | "{0} 키는 이미 쓰고 있습니다: {1}";
    KEY_RESERVED = "{0} is needed as it is. Press another." | "{0} 키는 바꿀 수 없습니다. 다른 키를 누르세요.";
    ALWAYS_WORK = "Enter and the arrows keep working too." | "Enter와 화살표 키도 그대로 쓸 수 있습니다.";
    KEY_TALK = "Talk to a companion, or in a game" | "동료와 대화, 게임 중 말 걸기";
    KEY_SKIP = "Skip what is read; on a map, list what is near" | "읽은 글 건너뛰기, 지도에서는 주변 목록";
    KEY_MUTE = "Sound off or on" | "소리 끄고 켜기";
    KEY_CHEAT = "Type a cheat code (or just type it)" | "치트 코드 입력 (그냥 쳐도 됩니다)";
    KEY_RULES = "The rules of a game" | "게임 규칙";
    KEY_CONFIRM = "Go on, or pick" | "넘어가기, 고르기";
    KEY_UP = "Up" | "위";
    KEY_DOWN = "Down" | "아래";
    KEY_LEFT = "Left" | "왼쪽";
    KEY_RIGHT = "Right" | "오른쪽";
    FIXED_KEYS = "Enter, Space, click\tFinish the line, then go on; pick\n↑ ↓, 1-9\tMove in a menu; pick by number\n\
        Esc\tThe menu, with everything in it; pauses a game\nCtrl-C\tSave and quit"
        | "Enter, Space, 클릭\t글을 마저 보이고 넘어가기, 고르기\n↑ ↓, 1-9\t메뉴에서 움직이기, 번호로 고르기\n\
            Esc\t모든 기능이 있는 메뉴, 게임 일시 정지\nCtrl-C\t저장하고 끝내기";
    GESTURES = "Tap\tGo on, pick, or walk to a place\nSwipe\tMove or steer; hold to keep going\n\
        Drag\tScroll a list\nMenu\tEverything else; pauses a game"
        | "누르기\t넘어가기, 고르기, 그곳으로 걷기\n밀기\t움직이기, 방향 바꾸기. 누른 채로 있으면 계속 갑니다\n\
            끌기\t목록 넘기기\n메뉴\t그 밖의 모든 기능, 게임 일시 정지";
    RULES_BY_TOUCH = "On this screen, a swipe is an arrow key, and other keys have buttons."
        | "이 화면에서는 밀기가 방향키이고, 다른 키는 버튼으로 나옵니다.";
    TEXT_SIZE = "Text size" | "글자 크기";
    ALWAYS_SAVED = "The game saves itself at every choice, and whenever you leave."
        | "선택할 때마다, 그리고 나갈 때마다 자동으로 저장됩니다.";
}
