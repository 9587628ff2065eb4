//! Short words that both the games' menus and the hint bar need. Translators know the table as `hints`.

crate::base::text::phrases! {
    in "hints";
    MOVE = "Move" | "이동";
    PICK = "Pick" | "선택";
    BACK = "Back" | "뒤로";
    CHANGE = "Change" | "바꾸기";
    CONTINUE = "Continue" | "계속";
    WAIT = "Wait" | "기다린다";
    SCORE = "Score {0}" | "점수 {0}";
    LEAVE = "Leave" | "나가기";
    GOLD = "{gold:Gold}" | "{gold:골드}";
}
