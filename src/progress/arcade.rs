//! A minigame played by itself: a story of one step, and a best score for each setting.

use std::sync::Arc;

use super::PlayerFiles;
use super::profile::Best;
use crate::games::{self, Dial, GameKind};
use crate::scene::GameResult;
use crate::story::{self, Rejected, Story};
use crate::text::{Language, phrases};

phrases! {
    in "arcade";
    BEST = "Best: {0}" | "최고 기록: {0}";
    UNPLAYED = "Not played yet" | "아직 기록 없음";
}

/// A game with its options set.
#[derive(Clone, Debug)]
pub struct ArcadeGame {
    pub game: Arc<GameKind>,
    /// The position of each dial.
    notches: Vec<usize>,
    /// What its best scores are stored under.
    id: String,
}

impl ArcadeGame {
    /// Every minigame, with its usual options; first, those that are a story's own.
    pub fn all(story: Option<&Story>) -> Vec<Self> {
        let usual =
            |(id, game): (String, Arc<GameKind>)| Some(Self { notches: vec![0; game.arcade?.dials.len()], game, id });
        let own = story.into_iter().flat_map(|story| {
            let games = story.games.iter().filter(|(_, game)| game.script.is_some());
            games.map(|(_, game)| (format!("{}:{}", story.heading.id, game.name), game.clone()))
        });
        own.chain(games::built_in().map(|game| (game.name.to_owned(), Arc::new(game)))).filter_map(usual).collect()
    }

    fn dials(&self) -> impl Iterator<Item = (&'static Dial, usize)> {
        self.game.arcade.into_iter().flat_map(|arcade| arcade.dials).zip(self.notches.iter().copied())
    }

    /// Each option's name and value.
    pub fn options(&self, language: Language) -> Vec<(&'static str, &'static str)> {
        self.dials().map(|(dial, notch)| (language.say(dial.title), language.say(dial.notches[notch].label))).collect()
    }

    /// Turns one dial, forward or back.
    pub fn turn(&mut self, which: usize, by: isize) {
        let turned =
            self.dials().nth(which).map(|(dial, notch)| (notch as isize + by).rem_euclid(dial.notches.len() as isize));
        if let Some(notch) = turned {
            self.notches[which] = notch as usize;
        }
    }

    /// The story that plays it once.
    pub fn story(&self) -> Result<Story, Rejected> {
        story::exhibition(&self.game, self.dials().flat_map(|(dial, notch)| dial.notches[notch].with.lines()))
    }

    fn setting(&self) -> String {
        [self.id.as_str()]
            .into_iter()
            .chain(self.dials().map(|(dial, notch)| dial.notches[notch].id))
            .collect::<Vec<_>>()
            .join("/")
    }

    /// Keeps a result if it is the best at these options, and tells whether that is worth a cheer.
    pub fn record(&self, files: &PlayerFiles, &GameResult { outcome, score, .. }: &GameResult) -> bool {
        let Some(arcade) = self.game.arcade else { return false };
        let is_best = files.note(|profile| {
            profile.record(self.setting(), Best { merit: (arcade.merit)(outcome, score).0, outcome, score })
        });
        files.keep_profile();
        is_best && (arcade.merit)(outcome, score).0 > 0
    }

    /// The best result at these options, in words.
    pub fn best(&self, files: &PlayerFiles, language: Language) -> String {
        match files.profile().best.get(&self.setting()).zip(self.game.arcade) {
            Some((best, arcade)) => {
                language.fill(BEST, &[&language.fill((arcade.merit)(best.outcome, best.score).1, &[&best.score])])
            }
            None => language.fill(UNPLAYED, &[]),
        }
    }
}
