//! What blackjack says.

use super::round::{HandPlay, HandResult};
use crate::base::text::{Phrase, phrases};

/// What the menu calls a play.
pub(super) fn name_of(play: HandPlay) -> Phrase {
    match play {
        HandPlay::Hit => HIT,
        HandPlay::Stand => STAND,
        HandPlay::Double => DOUBLE,
        HandPlay::Split => SPLIT,
        HandPlay::Surrender => SURRENDER,
        HandPlay::Decline => DECLINE,
        HandPlay::Insure => INSURE,
    }
}

/// How a coach suggests a play.
pub(super) fn advice_for(play: HandPlay) -> Phrase {
    match play {
        HandPlay::Hit => SAY_HIT,
        HandPlay::Stand => SAY_STAND,
        HandPlay::Double => SAY_DOUBLE,
        HandPlay::Split => SAY_SPLIT,
        HandPlay::Surrender => SAY_SURRENDER,
        HandPlay::Decline => SAY_DECLINE,
        HandPlay::Insure => SAY_INSURE,
    }
}

/// How a hand came out, with its winnings as `{0}`.
pub(super) fn result(result: HandResult) -> Phrase {
    match result {
        HandResult::Natural => NATURAL,
        HandResult::Won => WON,
        HandResult::Pushed => PUSHED,
        HandResult::Lost => LOST,
        HandResult::Bust => BUST,
        HandResult::Surrendered => SURRENDERED,
    }
}

phrases! {
    in "blackjack";
    TITLE = "Blackjack" | "블랙잭";
    RULES = "Get closer to 21 than the dealer, without going over. J, Q and K count 10. An ace counts 1, or 11 if \
        that fits (a soft total). An ace and a ten as your first cards pay 3:2.\n\
        Hit: take a card. Stand: stop. Double: double the bet for one last card. Split: play a pair as two hands. \
        Surrender: give up half the bet. Insurance pays 2:1 if the dealer has blackjack.\nUnsure? Ask the coach."
        | "21을 넘지 않으면서 딜러보다 21에 가까우면 이깁니다. J, Q, K는 10입니다. A는 1이고, 넘치지 않으면 11입니다(소프트). 처음 두 장이 A와 10이면 1.5배를 받습니다.\n\
            히트: 한 장 더. 스탠드: 그만 받기. 더블: 판돈을 두 배로 하고 딱 한 장. 스플릿: 같은 값 두 장을 두 패로. 서렌더: 판돈 절반을 내고 포기. 보험은 딜러가 블랙잭이면 두 \
            배를 받습니다.\n모르겠으면 훈수를 청하세요.";
    HIT = "Hit" | "히트";
    STAND = "Stand" | "스탠드";
    DOUBLE = "Double" | "더블";
    SPLIT = "Split" | "스플릿";
    SURRENDER = "Surrender" | "서렌더";
    DECLINE = "No insurance" | "보험 안 듦";
    INSURE = "Insurance" | "보험 들기";
    COACH = "Coach" | "훈수";
    ADVICE = "The coach says: {0}." | "훈수: {0}.";
    SAY_HIT = "I would hit." | "한 장 더 받아요.";
    SAY_STAND = "I would stand on that." | "그만 받는 게 좋겠어요.";
    SAY_DOUBLE = "Double it. Now is the time." | "지금이에요, 더블로 가요.";
    SAY_SPLIT = "Split those two." | "둘로 나눠요. 스플릿이에요.";
    SAY_SURRENDER = "Surrender, and keep half." | "서렌더하고 절반이라도 건져요.";
    SAY_DECLINE = "No insurance. It never pays." | "보험은 들지 마요. 남는 게 없어요.";
    SAY_INSURE = "Take the insurance." | "보험을 들어요.";
    DEALER = "Dealer" | "딜러";
    YOU = "You" | "나";
    SOFT = "soft {0}" | "소프트 {0}";
    CHIPS = "{chips:Chips}" | "{chips:칩}";
    HAND = "Hand {0}" | "{0}판";
    NET = "Net {0}" | "손익 {0}";
    NET_OF = "Net {0} of +{1}" | "손익 {0} (목표 +{1})";
    BET = "Bet {0}" | "판돈 {0}";
    DEAL = "Deal" | "패 돌리기";
    CHANGE_BET = "Bet" | "판돈";
    ASK_BET = "Your bet? An even number from {0} to {1}." | "얼마를 걸까요? {0}부터 {1}까지의 짝수.";
    ASK_INSURANCE counting 0 = "Insurance costs {0}, and pays 2:1 on a blackjack." | "보험료는 {0}. 딜러가 블랙잭이면 두 배를 받는다.";
    FELT = "Blackjack pays 3:2, dealer stands on 17" | "블랙잭은 1.5배, 딜러는 17에서 멈춤";
    FELT_HITS = "Blackjack pays 3:2, dealer hits soft 17" | "블랙잭은 1.5배, 딜러는 소프트 17에서 히트";
    SHOE counting 0 = "{0} cards left" | "남은 카드 {0}장";
    SHUFFLED = "The shoe is shuffled." | "카드를 새로 섞는다.";
    SHOWS = "{0} shows {1}, and one card face down." | "{0}: {1}, 그리고 엎어 둔 한 장.";
    YOU_HOLD = "You hold {0}, betting {1}." | "내 패: {0}, 판돈 {1}.";
    YOU_HOLD_SPLIT = "Hand {2} of {3}: you hold {0}, betting {1}." | "{3}개 중 {2}번째 패: {0}, 판돈 {1}.";
    YOU_DRAW = "You draw {0} ({1})." | "받은 카드: {0} (합 {1}).";
    PEEKS = "{0} peeks: no blackjack." | "{0}이(가) 패를 확인한다. 블랙잭이 아니다.";
    REVEALS = "{0} turns over {1} ({2})." | "{0}이(가) 뒤집은 카드: {1} (합 {2}).";
    DRAWS = "{0} draws {1} ({2})." | "{0}이(가) 받은 카드: {1} (합 {2}).";
    NATURAL = "Blackjack! {0}" | "블랙잭! {0}";
    WON = "Won {0}" | "승 {0}";
    PUSHED = "Push" | "비김";
    LOST = "Lost {0}" | "패 {0}";
    BUST = "Bust {0}" | "버스트 {0}";
    SURRENDERED = "Surrendered {0}" | "서렌더 {0}";
    INSURED = "Insurance {0}" | "보험 {0}";
    GOAL_REACHED = "You reached the goal. Net {0}" | "목표를 이뤘다. 손익 {0}";
    AHEAD = "You finished ahead. Net {0}" | "돈을 딴 채로 끝났다. 손익 {0}";
    OUT_OF_HANDS = "That was the last hand. Net {0}" | "마지막 판이 끝났다. 손익 {0}";
    BROKE = "You cannot cover the smallest bet. Net {0}" | "최소 판돈이 모자란다. 손익 {0}";
    HANDS = "Hands" | "판 수";
    TEN = "10" | "10판";
    TWENTY_FIVE = "25" | "25판";
    HUNDRED = "100" | "100판";
    DECKS = "Decks" | "카드";
    ONE = "1" | "1벌";
    TWO = "2" | "2벌";
    SIX = "6" | "6벌";
    SOFT_17 = "On soft 17" | "소프트 17";
    STANDS = "Dealer stands" | "딜러 스탠드";
    HITS = "Dealer hits" | "딜러 히트";
}
