//! A minigame played by itself: a story of one step, and a best score for each setting.

use std::sync::Arc;

use super::PlayerFiles;
use super::profile::Best;
use crate::base::id::GameId;
use crate::base::text::{Language, phrases};
use crate::play::controller::GameResult;
use crate::rules::games::{ArcadeOption, ArcadeOptionValue, GameKind, Outcome};
use crate::story::{self, Rejected, Story};

phrases! {
    in "arcade";
    BEST = "Best: {0}" | "최고 기록: {0}";
    UNRECORDED = "No best score is kept" | "기록을 남기지 않음";
    UNPLAYED = "Not played yet" | "아직 기록 없음";
}

/// A game with its options set.
#[derive(Clone, Debug)]
pub struct ArcadeGame {
    pub game: Arc<GameKind>,
    /// For each of the game's options, the index of the value that is chosen.
    chosen: Vec<usize>,
    /// What its best scores are stored under, and then what they were under before any renames.
    ids: Vec<String>,
}

impl ArcadeGame {
    /// Every minigame that a story could play, with its usual options; first, those that are its own.
    pub fn all(story: &Story) -> Vec<Self> {
        let mut ids: Vec<GameId> = story.games.ids().collect();
        ids.sort_by_key(|&id| story.games[id].script.is_none());
        ids.into_iter().filter_map(|id| Self::of_story(story, id)).collect()
    }

    /// The games that a story's arcade offers.
    pub fn offered(story: &Story) -> Vec<Self> {
        story
            .header
            .arcade
            .iter()
            .filter_map(|&id| Self::of_story(story, id))
            .collect()
    }

    /// The best scores of a built-in game are shared by all stories.
    fn of_story(story: &Story, id: GameId) -> Option<Self> {
        let game = story.games[id].clone();
        if game.script.is_none() {
            let ids = vec![game.name.clone()];
            return Self::with_default_options(game, ids);
        }
        let names = story.games.all_names(id);
        Self::with_default_options(game, names.map(|name| format!("{}:{name}", story.header.id)).collect())
    }

    fn with_default_options(game: Arc<GameKind>, ids: Vec<String>) -> Option<Self> {
        Some(Self {
            chosen: vec![0; game.arcade?.options.len()],
            game,
            ids,
        })
    }

    /// The game and options that [`ArcadeGame::setting`] names.
    pub fn with_setting(story: &Story, setting: &str) -> Option<Self> {
        let is_named = |game: &Self| {
            let rest = setting.strip_prefix(&game.ids[0]);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
        };
        let mut game = Self::all(story).into_iter().find(is_named)?;
        let mut value_ids = setting[game.ids[0].len()..].split('/').skip(1);
        for (index, option) in game.declared_options().iter().enumerate() {
            let value_id = value_ids.next()?;
            game.chosen[index] = option.values.iter().position(|value| value.id == value_id)?;
        }
        Some(game)
    }

    fn declared_options(&self) -> &'static [ArcadeOption] {
        self.game.arcade.map_or(&[], |arcade| arcade.options)
    }

    /// The value that is chosen for each option.
    fn chosen_values(&self) -> impl Iterator<Item = &'static ArcadeOptionValue> {
        let options = self.declared_options().iter();
        options.zip(&self.chosen).map(|(option, &index)| &option.values[index])
    }

    /// Each option's name and value.
    pub fn options<'a>(&self, language: Language<'a>) -> Vec<(&'a str, &'a str)> {
        let titles = self.declared_options().iter().map(|option| language.say(option.title));
        let labels = self.chosen_values().map(|value| language.say(value.label));
        titles.zip(labels).collect()
    }

    /// Moves the option at `index` forward or back through its values, and round at either end.
    pub fn turn(&mut self, index: usize, by: isize) {
        let Some(option) = self.declared_options().get(index) else {
            return;
        };
        let chosen = &mut self.chosen[index];
        *chosen = (*chosen as isize + by).rem_euclid(option.values.len() as isize) as usize;
    }

    /// The story that plays it once.
    pub fn story(&self) -> Result<Story, Rejected> {
        let mut settings = Vec::new();
        for value in self.chosen_values() {
            settings.extend(value.with);
        }
        story::exhibition(&self.game, &settings)
    }

    /// The name of the game at these options.
    pub fn setting(&self) -> String {
        self.setting_under(&self.ids[0])
    }

    fn setting_under(&self, id: &str) -> String {
        let mut parts = vec![id];
        parts.extend(self.chosen_values().map(|value| value.id));
        parts.join("/")
    }

    fn keeps_best(&self) -> bool {
        self.chosen_values().all(|value| value.keeps_best)
    }

    fn best_so_far(&self, files: &PlayerFiles) -> Option<Best> {
        let profile = files.profile();
        let results = self
            .ids
            .iter()
            .filter_map(|id| profile.best.get(&self.setting_under(id)).cloned());
        results.max_by_key(|best| best.merit)
    }

    /// Keeps a result if it is the best at these options, and tells whether it is a new best that ranks above 0.
    pub fn record(&self, files: &PlayerFiles, &GameResult { outcome, score, .. }: &GameResult) -> bool {
        let Some(arcade) = self.game.arcade else { return false };
        let (merit, _) = (arcade.rank)(outcome, score);
        if !self.keeps_best() || self.best_so_far(files).is_some_and(|best| best.merit >= merit) {
            return false;
        }
        let outcome = self.game.outcome_name(outcome).to_owned();
        files.note(|profile| profile.record(self.setting(), Best { merit, outcome, score }));
        files.keep_profile();
        merit > 0
    }

    /// The best result at these options, in words.
    pub fn best(&self, files: &PlayerFiles, language: Language) -> String {
        if !self.keeps_best() {
            return language.fill(UNRECORDED, &[]);
        }
        let (Some(best), Some(arcade)) = (self.best_so_far(files), self.game.arcade) else {
            return language.fill(UNPLAYED, &[]);
        };
        let (_, phrase) = (arcade.rank)(Outcome::named(&best.outcome), best.score);
        language.fill(BEST, &[&language.fill(phrase, &[&best.score])])
    }
}
