//! A player who must be able to read things, by whatever means the screen offers.

use std::rc::Rc;
use std::sync::Arc;

use madang::base::text::width;
use madang::keys::{Input, Key};
use madang::play::controller::{Action, Waiting};
use madang::play::progress::{ArcadeGame, Memory, TextSpeed};
use madang::screen::widgets::{Press, TapSize};
use madang::screen::{Look, Rect};
use madang::story::Story;
use madang::ui::{Context, Launch, Start, Viewport};

use crate::support::player::Player;
use crate::support::{campaign, example, story};

const LONG_NAMES: &str = include_str!("long_names.yaml");

/// The story's words, and then the engine's, in English and in Korean.
const STORY_WORDS: [(&str, &str); 17] = [
    (
        "The Old Customs Quay at Low Water",
        "물이 다 빠진 옛 세관 앞의 낡은 부두",
    ),
    ("Trust of the harbour folk", "항구 사람들이 보내는 믿음"),
    (
        "Annabelle of the Northern Marshes",
        "북쪽 늪지대에서 온 안나벨라 아가씨",
    ),
    ("Madam Wintergreen the Elder", "노루발풀 집안의 큰마님 어르신"),
    ("Healing Potion (small)", "기운을 돋우는 물약 (작은)"),
    ("Healing Potion (large)", "기운을 돋우는 물약 (커다란)"),
    (
        "Brewed from marsh mallow and left to settle for a twelvemonth.",
        "늪의 아욱을 달여서 열두 달 동안 가라앉힌 것이다.",
    ),
    ("Shirt of Overlapping Silver Scales", "은비늘을 겹겹이 이어 붙인 저고리"),
    ("Chant of the Ancient Flame", "아주 오래된 불꽃의 노래"),
    ("Chant of the Ancient Frost", "아주 오래된 서리의 노래"),
    ("Lesser Imp of the Lamplighters", "등불지기네 집의 꼬마 도깨비"),
    (
        "Everything that is known about the heron",
        "왜가리에 대하여 지금까지 알려진 모든 것",
    ),
    (
        "Ask her whether the ferry has ever come back",
        "나룻배가 돌아온 적이 있는지 그녀에게 물어본다",
    ),
    ("Home by the Longest Possible Road", "가장 먼 길을 돌고 돌아서 집으로"),
    (
        "Which way will you go now that the tide has turned?",
        "물때가 바뀌었는데 이제 어느 쪽으로 가시렵니까?",
    ),
    (
        "Follow the towpath northward until the lamps give out",
        "등불이 끊길 때까지 둑길을 따라 북쪽으로 걸어간다",
    ),
    (
        "What name shall be written in the ledger of passengers?",
        "승객 장부에는 어떤 이름을 적어 드리면 될까요?",
    ),
];

const fn viewport(columns: i32, rows: i32, finger_columns: i32) -> Viewport {
    let is_finger = finger_columns > 1;
    let tap = TapSize {
        columns: finger_columns,
        rows: (finger_columns + 1) / 2,
        is_finger,
    };
    Viewport { columns, rows, tap }
}

/// The smallest terminals, the usual one, and small phones upright and sideways with the browser's bars showing.
const VIEWPORTS: [Viewport; 6] = [
    viewport(36, 20, 1),
    viewport(60, 14, 1),
    viewport(80, 24, 1),
    viewport(36, 26, 5),
    viewport(39, 34, 4),
    viewport(73, 16, 6),
];

pub struct Reader {
    pub player: Player,
    is_korean: bool,
    tap: TapSize,
    allows_cuts: bool,
}

/// Starts the story of long names at an event, at each size and in each language.
pub fn each_screen_size(event: &str, play: impl Fn(&mut Reader)) {
    let korean = STORY_WORDS
        .iter()
        .fold(LONG_NAMES.to_owned(), |yaml, (english, korean)| {
            yaml.replace(english, korean)
        });
    for (is_korean, story) in [(false, story(LONG_NAMES)), (true, story(&korean))] {
        for viewport in VIEWPORTS {
            let mut cx = Reader::context(&story, is_korean);
            cx.new_game(None);
            know_the_rules(&cx);
            let event = cx.event(event).unwrap();
            cx.act(Action::Jump(event));
            let mut reader = Reader::open(cx, Start::Game(Vec::new()), viewport, is_korean);
            play(&mut reader);
        }
    }
}

/// Keeps the built-in games from beginning with their rules.
pub fn know_the_rules(cx: &Context) {
    for kind in madang::rules::games::built_in() {
        cx.session.as_ref().unwrap().meet(&kind);
    }
}

pub fn stories_with_own_games() -> Vec<Arc<Story>> {
    vec![campaign(), example("fishing"), example("cellar"), example("yut")]
}

pub fn own_games(story: &Story) -> Vec<ArcadeGame> {
    let mut games = ArcadeGame::all(story);
    games.retain(|choice| choice.game.script.is_some());
    games
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

impl Reader {
    fn context(story: &Arc<Story>, is_korean: bool) -> Context {
        let launch = Launch {
            seed: Some(2),
            language: Some(if is_korean { "ko" } else { "en" }.into()),
            ..Launch::default()
        };
        let mut cx = Context::new(story.clone(), Rc::<Memory>::default(), launch);
        cx.settings.text_speed = TextSpeed::Instant;
        cx.settings.reduced_motion = true;
        cx
    }

    fn open(cx: Context, start: Start, viewport: Viewport, is_korean: bool) -> Self {
        let mut player = Player::open(cx, start, Look::default());
        player.set_viewport(viewport).wait(4000);
        Self {
            player,
            is_korean,
            tap: viewport.tap,
            allows_cuts: false,
        }
    }

    /// A reader at each size, who has the cursor on Play.
    pub fn at_arcade_game(story: &Arc<Story>, game: &ArcadeGame) -> Vec<Self> {
        let mut readers = Vec::new();
        for (index, viewport) in VIEWPORTS.into_iter().enumerate() {
            let is_korean = index % 2 == 1;
            let cx = Self::context(story, is_korean);
            readers.push(Self::open(cx, Start::Arcade(Some(game.clone())), viewport, is_korean));
        }
        readers
    }

    pub fn press(&mut self, keys: &[Key]) -> &mut Self {
        self.player.press(keys);
        self
    }

    /// Some of the story's or the engine's words in the reader's language.
    fn translated(&self, english: &str) -> String {
        if !self.is_korean {
            return english.to_owned();
        }
        if let Some((_, korean)) = STORY_WORDS.iter().find(|(known, _)| *known == english) {
            return (*korean).to_owned();
        }
        let phrase = madang::ui::all_phrases()
            .into_iter()
            .find(|phrase| phrase.0.built_in[0] == english);
        phrase.map_or(english, |phrase| phrase.0.built_in[1]).to_owned()
    }

    /// Asserts what must hold of any frame: nothing is cut short, and all that can be tapped is large enough.
    #[track_caller]
    fn check_frame(&self) {
        let screen = self.player.text();
        let session = self.player.app.cx.session.as_ref();
        let said = session.map(|session| session.controller().situation(session.state()).concat());
        let is_authors_own = said.is_some_and(|said| said.contains('…'));
        assert!(
            !screen.contains('…') || is_authors_own || self.allows_cuts,
            "something is cut short:\n{screen}"
        );
        let tap = self.tap;
        for &(place, press) in self.player.app.click_targets() {
            let is_on_a_board = matches!(press, Press::Click(number) if number >= 1 << 16);
            let is_large_enough = if is_on_a_board {
                tap.suits_dense(place)
            } else {
                place.w >= tap.columns && place.h >= tap.rows
            };
            assert!(is_large_enough, "{press:?} is only {place:?}:\n{screen}");
        }
    }

    /// Asserts that every word of some texts shows, while `look_further` is called a number of times.
    #[track_caller]
    fn reads_while(&mut self, texts: &[&str], look_further: impl Fn(&mut Player, usize)) -> &mut Self {
        let texts: Vec<String> = texts.iter().map(|text| self.translated(text)).collect();
        let mut unread: Vec<&str> = texts.iter().flat_map(|text| text.split_whitespace()).collect();
        let first_screen = self.player.text();
        for round in 0..80 {
            self.check_frame();
            let screen = without_spaces(&self.player.text());
            unread.retain(|word| !screen.contains(word));
            if unread.is_empty() {
                return self;
            }
            look_further(&mut self.player, round);
        }
        panic!(
            "{unread:?} cannot be read in:\n{first_screen}\nnor in:\n{}",
            self.player.text()
        );
    }

    /// Asserts that some texts can be read by waiting for their turn, or else by scrolling down and up.
    #[track_caller]
    pub fn reads(&mut self, texts: &[&str]) -> &mut Self {
        self.reads_while(texts, |player, round| {
            match round {
                0..12 => player.wait(2400),
                12..60 => player.input(Input::Drag(1)),
                _ => player.input(Input::Drag(-3)),
            };
        })
    }

    /// As [`Reader::reads`], on a screen whose rows only begin what stands whole beneath them.
    #[track_caller]
    pub fn reads_under_a_summary(&mut self, texts: &[&str]) -> &mut Self {
        self.allows_cuts = true;
        self.reads(texts).allows_cuts = false;
        self
    }

    /// Asserts that some texts can be read by pressing Enter, and reads on to the menu.
    #[track_caller]
    pub fn reads_on_through(&mut self, texts: &[&str]) -> &mut Self {
        self.reads_while(texts, |player, _| {
            player.press(&[Key::Enter]);
        });
        while self.player.session().state().waiting != Waiting::Choice {
            self.press(&[Key::Enter]);
        }
        self
    }

    /// Finds an entry of the menu that is open, and clicks on it.
    #[track_caller]
    pub fn picks(&mut self, entry: &str) -> &mut Self {
        let entry = self.translated(entry);
        for _ in 0..20 {
            self.player.input(Input::Drag(-3));
        }
        for _ in 0..60 {
            let rows = self.player.screen.rows();
            let topmost = (0..)
                .zip(&rows)
                .find_map(|(y, row)| Some((width(row.split_once(&entry)?.0), y)));
            if let Some((x, y)) = topmost {
                let is_entry =
                    |(place, press): &(Rect, Press)| place.contains(x, y) && matches!(press, Press::Click(0..100));
                if self.player.app.click_targets().iter().any(is_entry) {
                    self.player.click_at((x, y)).wait(1000);
                    return self;
                }
            }
            self.player.input(Input::Drag(1));
        }
        panic!("`{entry}` cannot be picked in:\n{}", self.player.text());
    }
}
