//! What a battle says.

use crate::base::text::phrases;

phrases! {
    in "battle";
    TITLE = "Battle" | "전투";
    RULES = "The fastest act first. Attack is free, and skills cost {mp:MP}. Defend halves the damage until that \
        member's next turn.\nPoison hurts for three turns, and a stun costs one."
        | "빠른 쪽부터 움직입니다. 공격은 공짜이고 기술에는 {mp:MP}이(가) 듭니다. 방어하면 다음 차례까지 피해가 절반이 됩니다.\n\
            중독되면 세 차례 동안 피해를 입고, 기절하면 한 차례를 쉽니다.";
    ROUND = "Round {0}" | "{0}라운드";
    FOES = "Foes" | "적";
    SIDE_FOES = "Foes: {0}." | "적: {0}.";
    SIDE_PARTY = "Party: {0}." | "일행: {0}.";
    WHOSE_TURN = "{0}'s turn" | "{0}의 차례";
    WHICH_SKILL = "{0}'s skills" | "{0}의 기술";
    WHICH_ITEM = "Items for {0} to use" | "{0}이(가) 쓸 물건";
    WHICH_TARGET = "{0}'s target" | "{0}의 대상";
    ATTACK = "Attack" | "공격";
    SKILL = "Skill" | "기술";
    ITEM = "Item" | "물건";
    DEFEND = "Defend" | "방어";
    FLEE = "Flee" | "도망";
    NO_SKILLS = "none learnt" | "배운 기술 없음";
    NO_ITEMS = "none to use" | "쓸 물건 없음";
    NO_MP = "not enough {mp:MP}" | "{mp:MP} 부족";
    NO_USE = "not needed now" | "필요한 사람 없음";
    UNHURT = "not hurt" | "다친 데 없음";
    NO_ESCAPE = "no way out" | "도망칠 수 없음";
    APPEAR = "Your way is barred: {0}." | "{0}이(가) 길을 막는다.";
    HITS counting 2 = "{0} hits {1} for {2}." | "{0}이(가) {1}에게 피해를 {2} 입혔다.";
    CRITICAL counting 2 = "Critical! {0} hits {1} for {2}." | "치명타! {0}이(가) {1}에게 피해를 {2} 입혔다.";
    TAKES counting 1 = "{0} takes {1} damage." | "{0}이(가) 피해를 {1} 입었다.";
    USES = "{0} uses {1}." | "{0}이(가) {1}을(를) 썼다.";
    RECOVERS counting 1 = "{0} recovers {1} {hp:HP}." | "{0}의 {hp:HP}이(가) {1} 회복되었다.";
    DEFENDS = "{0} defends." | "{0}이(가) 방어 자세를 잡았다.";
    CAUGHT = "{0} tries to flee, but is cut off." | "{0}이(가) 달아나려 했지만 가로막혔다.";
    RISES = "{0} gets up again." | "{0}이(가) 다시 일어섰다.";
    FALLS = "{0} falls." | "{0}이(가) 쓰러졌다.";
    POISONED = "{0} is poisoned." | "{0}이(가) 중독되었다.";
    STUNNED = "{0} is stunned." | "{0}이(가) 기절했다.";
    GUARDED = "{0} is guarded." | "{0}이(가) 보호를 받는다.";
    RESISTS = "{0} will not be stunned twice running." | "{0}은(는) 연달아 기절하지 않는다.";
    POISON_HURTS counting 1 = "Poison costs {0} {1} {hp:HP}." | "{0}이(가) 독으로 피해를 {1} 입었다.";
    LOSES_TURN = "{0} is stunned, and loses a turn." | "{0}은(는) 기절해서 움직이지 못한다.";
    CURED = "{0} is rid of {1}." | "{0}의 {1} 상태가 풀렸다.";
    COMES_UNDER = "{0} has a new status: {1}." | "{0}이(가) {1} 상태가 되었다.";
    IMMUNE = "{0} is immune to {1}." | "{0}에게는 {1}이(가) 통하지 않는다.";
    ESCAPES = "{0} shakes off {1}." | "{0}이(가) {1}을(를) 떨쳐 냈다.";
    HELD_BACK = "{0} loses a turn: {1}." | "{0}은(는) {1} 상태라 움직이지 못한다.";
    STATUS_HURTS counting 1 = "{2} costs {0} {1} {hp:HP}." | "{0}이(가) {2}(으)로 피해를 {1} 입었다.";
    CANCELLED = "{0}'s {1} comes to nothing." | "{0}의 {1}이(가) 끊겼다.";
    MISSES = "{0}'s {1} misses." | "{0}의 {1}이(가) 빗나갔다.";
    WEAK = "{0} is weak to {1}!" | "{0}은(는) {1}에 약하다!";
    WITHSTANDS = "{0} resists {1}." | "{0}은(는) {1}에 강하다.";
    UNHARMED = "{0} takes no harm from {1}." | "{0}에게는 {1}이(가) 전혀 듣지 않는다.";
    BECOMES = "{1} becomes {0}!" | "{1}이(가) {0}(으)로 변했다!";
    JOINS = "{0} joins the fight." | "{0}이(가) 싸움에 끼어들었다.";
    WEAK_TO = "weak to {0}" | "약점 {0}";
    TURNS_LEFT = "Turns left: {0}." | "남은 차례: {0}.";
    GETTING_READY = "getting ready" | "준비 중";
    WARNING = "Warning, {0}: {1}" | "경고, {0}: {1}";
    EXPERIENCE counting 0 = "+{0} {xp:experience}" | "{xp:경험치} +{0}";
    SPOILS counting 1 = "+{0} {xp:experience}, +{1} {gold:gold}" | "{xp:경험치} +{0}, {gold:골드} +{1}";
}
