//! Why an action is refused, and the few other things that the scene controller says.

crate::base::text::phrases! {
    in "scene";
    NOT_NOW = "That cannot be done now." | "지금은 할 수 없습니다.";
    NOT_A_NUMBER = "Please type a whole number." | "정수를 입력해 주세요.";
    TOO_LONG counting 0 = "Please keep it to {0} characters." | "{0}자 이내로 입력해 주세요.";
    NO_CHEAT = "Nothing happens." | "아무 일도 일어나지 않습니다.";
    SPENT_CHEAT = "That code has already been used." | "이미 쓴 코드입니다.";
    NOT_OWNED = "You have none to spare." | "여분이 없습니다.";
    NOT_IN_GAME = "Not in the middle of a game." | "게임 도중에는 할 수 없습니다.";
    NO_USE = "That cannot be used here." | "여기서는 쓸 수 없습니다.";
    NO_NEED = "It would do no good just now." | "지금은 써도 소용이 없습니다.";
    NOT_HERE = "They are not with you." | "지금 일행에 없습니다.";
    NOT_WORN = "That cannot be worn." | "장착할 수 없는 물건입니다.";
    NOT_LEARNT = "That skill has not been learnt." | "아직 배우지 않은 기술입니다.";
    HAS_FALLEN = "The fallen cannot use skills." | "쓰러진 동료는 기술을 쓸 수 없습니다.";
    NO_MP = "There is not enough {mp:MP}." | "{mp:MP}이(가) 모자랍니다.";
    NO_RESERVE = "Nobody is waiting in reserve." | "대기 중인 동료가 없습니다.";
    NOT_IN_RESERVE = "They are not in reserve." | "대기 중인 동료가 아닙니다.";
    NOT_FIGHTING = "They are not among those who fight." | "싸우는 동료가 아닙니다.";
    CHEAT = "Cheat: {0}" | "치트: {0}";
    WAIT = "Wait" | "기다린다";
    WALK_ABOUT = "Walk about" | "돌아다닌다";
    ALL_QUIET = "You walk about for a while, and nothing happens." | "한동안 돌아다녔지만 아무 일도 없었습니다.";
    GIVE_UP = "Give up" | "포기";
    TRY_AGAIN = "Try again" | "다시 도전";
    GAME_OVER = "Game over" | "게임 오버";
}
