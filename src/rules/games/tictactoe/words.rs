//! What tic-tac-toe says.

use crate::base::text::{Phrase, phrases};

/// The name of each square, row by row.
pub const SQUARES: [Phrase; 9] = [
    TOP_LEFT,
    TOP,
    TOP_RIGHT,
    LEFT,
    CENTER,
    RIGHT,
    BOTTOM_LEFT,
    BOTTOM,
    BOTTOM_RIGHT,
];
/// How plain play lists each row.
pub const ROWS: [Phrase; 3] = [TOP_ROW, MIDDLE_ROW, BOTTOM_ROW];

phrases! {
    in "tictactoe";
    TITLE = "Tic-tac-toe" | "틱택토";
    RULES = "Take turns to mark a free square. O moves first.\n\
        Three in a row, column or diagonal wins. A full board without a line is a draw."
        | "번갈아 빈 칸에 표시합니다. O가 먼저 둡니다.\n가로, 세로, 대각선으로 셋을 이으면 이깁니다. 아무도 잇지 못하고 판이 차면 비깁니다.";
    TOP_LEFT = "Top left" | "왼쪽 위";
    TOP = "Top middle" | "가운데 위";
    TOP_RIGHT = "Top right" | "오른쪽 위";
    LEFT = "Middle left" | "왼쪽 가운데";
    CENTER = "Center" | "한가운데";
    RIGHT = "Middle right" | "오른쪽 가운데";
    BOTTOM_LEFT = "Bottom left" | "왼쪽 아래";
    BOTTOM = "Bottom middle" | "가운데 아래";
    BOTTOM_RIGHT = "Bottom right" | "오른쪽 아래";
    TOP_ROW = "Top row: {0}." | "윗줄: {0}.";
    MIDDLE_ROW = "Middle row: {0}." | "가운뎃줄: {0}.";
    BOTTOM_ROW = "Bottom row: {0}." | "아랫줄: {0}.";
    EMPTY = "empty" | "빈 칸";
    YOU = "You" | "나";
    OPPONENT = "Opponent" | "상대";
    PLAYER = "Player {0}" | "{0}번 선수";
    TAKES = "{0} ({1}): {2}." | "{0}({1}): {2}.";
    TO_MOVE = "To move: {0} ({1})" | "둘 차례: {0}({1})";
    TAKEN = "That square is taken." | "이미 둔 칸입니다.";
    THREE = "Three in a row: {0} ({1})" | "한 줄 완성: {0}({1})";
    WINS = "{0} wins" | "{0} 승리";
    FULL = "The board is full." | "판이 다 찼다.";
    PLACE = "Mark" | "두기";
    SQUARE = "Square" | "칸";
    WON_IN counting 0 = "Won in {0} moves" | "{0}수 만에 승리";
    DRAWN = "A draw" | "무승부";
    LOST = "Lost" | "패배";
    FIRST = "First move" | "먼저 두기";
    EASY = "Easy" | "쉬움";
    NORMAL = "Normal" | "보통";
    PERFECT = "Perfect" | "완벽";
    HUMAN = "Two players" | "둘이서";
}
