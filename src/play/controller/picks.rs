//! Menus in words, for plain play and playthroughs, where the player types what they pick.

use super::{Action, Filled, SceneController, Shown, State, Waiting, words};
use crate::base::id::unified;
use crate::base::text::{self, common_words};
use crate::rules::games::{Numbering, Offer, Outcome};
use crate::rules::world::Presenter;
use crate::story::ChoiceOption;

/// One row of a menu in words, from a story or a game, and what picking it does.
pub type Pick = (Offer, Action);

/// Why what was typed picks nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Nothing is called that.
    Unknown,
    /// Several options start so.
    Ambiguous,
    /// The option is locked, for this reason.
    Locked(String),
}

/// A way in which what was typed can name a row.
#[derive(Clone, Copy)]
enum Likeness {
    Id,
    WholeText,
    WholeTextInAnyCase,
    Start,
    /// In any case, and with the text's opening quotation marks left out.
    LooseStart,
}

impl Likeness {
    const CLOSEST_FIRST: [Self; 5] = [
        Self::Id,
        Self::WholeText,
        Self::WholeTextInAnyCase,
        Self::Start,
        Self::LooseStart,
    ];

    fn holds(self, offer: &Offer, typed: &str, typed_in_lowercase: &str) -> bool {
        match self {
            Self::Id => unified(&offer.id) == typed,
            Self::WholeText => unified(offer.text.trim()) == typed,
            Self::WholeTextInAnyCase => unified(offer.text.trim()).to_lowercase() == typed_in_lowercase,
            Self::Start => unified(&offer.text).starts_with(typed),
            Self::LooseStart => {
                let unquoted = offer.text.trim_start_matches(['"', '\'', '“', '‘']);
                unified(unquoted).to_lowercase().starts_with(typed_in_lowercase)
            }
        }
    }
}

/// The place among the open rows that plain digits mean. Rows are numbered from 1, and places from 0.
fn place_numbered(digits: &str) -> Option<usize> {
    if digits.starts_with('+') {
        return None;
    }
    digits.parse::<usize>().ok()?.checked_sub(1)
}

/// The row that `typed` means: by its number, if the rows have a `numbering`; else by id, whole text or unique start.
pub fn pick<'a, T>(rows: &'a [(Offer, T)], typed: &str, numbering: Option<Numbering>) -> Result<&'a T, Miss> {
    let typed = unified(&text::typed(typed.trim())).into_owned();
    if typed.is_empty() {
        return Err(Miss::Unknown);
    }
    let mut is_number = false;
    if let Some(numbering) = numbering
        && let Some(place) = place_numbered(&text::with_ascii_digits(&typed))
    {
        let mut numbered = rows
            .iter()
            .filter(|(offer, _)| numbering.counts(offer.locked.is_some()));
        if let Some((offer, action)) = numbered.nth(place) {
            return match &offer.locked {
                Some(reason) => Err(Miss::Locked(reason.clone())),
                None => Ok(action),
            };
        }
        is_number = true;
    }

    let lowercase = typed.to_lowercase();
    for likeness in Likeness::CLOSEST_FIRST {
        // A number that no row has must not pick a row that happens to start with it.
        if is_number && matches!(likeness, Likeness::Start | Likeness::LooseStart) {
            continue;
        }
        match only_open_match(rows, |offer| likeness.holds(offer, &typed, &lowercase)) {
            Err(Miss::Unknown) => {}
            decided => return decided,
        }
    }
    Err(Miss::Unknown)
}

/// The one open row that `matches`. Locked rows count only if no open one does.
fn only_open_match<T>(rows: &[(Offer, T)], matches: impl Fn(&Offer) -> bool) -> Result<&T, Miss> {
    let mut open = None;
    let mut first_reason = None;
    for (offer, action) in rows {
        if !matches(offer) {
            continue;
        }
        if offer.locked.is_some() {
            first_reason = first_reason.or(offer.locked.as_ref());
        } else if open.is_some() {
            return Err(Miss::Ambiguous);
        } else {
            open = Some(action);
        }
    }
    match (open, first_reason) {
        (Some(action), _) => Ok(action),
        (None, Some(reason)) => Err(Miss::Locked(reason.clone())),
        (None, None) => Err(Miss::Unknown),
    }
}

impl SceneController<'_> {
    /// All that can be picked just now, in words. Backing out, walking about, waiting out a timer and giving up a game come last.
    pub fn picks(&self, state: &State) -> Vec<Pick> {
        let presenter = self.presenter(&state.now.world);
        match state.waiting {
            Waiting::Choice => self.menu_picks(state, presenter),
            Waiting::Move => self.game_picks(state, presenter),
            Waiting::GameOver => vec![(Offer::new("retry", presenter.say(words::TRY_AGAIN)), Action::Advance)],
            _ => Vec::new(),
        }
    }

    fn menu_picks(&self, state: &State, presenter: Presenter) -> Vec<Pick> {
        let Some(choice) = self.menu(state) else {
            return Vec::new();
        };
        let options = self.options(state).unwrap_or_default();
        let mut picks = Vec::with_capacity(options.len() + 1);
        for shown in options {
            let (mut offer, action) = self.option_pick(&choice.options[shown.index], &shown, presenter);
            if let Some(item) = choice.item(shown.index) {
                offer.id = presenter.catalog.items.name(item).to_owned();
            }
            picks.push((offer, action));
        }
        if choice.can_be_cancelled() {
            picks.push((Offer::new("cancel", presenter.say(common_words::BACK)), Action::Decline));
        }
        if self.can_walk_about(state) {
            picks.push((
                Offer::new("walk_about", presenter.say(words::WALK_ABOUT)),
                Action::WalkAbout,
            ));
        }
        if choice.timeout.is_some() {
            picks.push((Offer::new("timeout", presenter.say(words::WAIT)), Action::Decline));
        }
        picks
    }

    fn game_picks(&self, state: &State, presenter: Presenter) -> Vec<Pick> {
        let offers = self.prompt(state).offers;
        let mut picks = Vec::with_capacity(offers.len() + 1);
        for offer in offers {
            let action = Action::Move(offer.pick());
            picks.push((offer, action));
        }
        let Some(play) = self.playing(state) else { return picks };
        for shown in self.actions(state, play).unwrap_or_default() {
            picks.push(self.option_pick(&play.actions[shown.index].option, &shown, presenter));
        }
        if play.game.surrender() == Some(Outcome::Lose) {
            picks.push((Offer::new("give_up", presenter.say(words::GIVE_UP)), Action::GiveUp));
        }
        picks
    }

    fn option_pick(&self, option: &ChoiceOption, shown: &Shown, presenter: Presenter) -> Pick {
        let id = option.place.and_then(|place| self.story.places[place].name.as_deref());
        let on_one_line = |text: &Filled| text.plain(presenter).replace('\n', " ");
        let offer = Offer {
            locked: shown.locked.as_ref().map(on_one_line),
            ..Offer::new(id.unwrap_or(""), on_one_line(&shown.text))
        };
        (offer, Action::Choose(shown.index))
    }

    /// The option of a menu that plain digits mean, as in [`Self::picks`], found without putting any into words.
    pub fn numbered_option(&self, state: &State, typed: &str) -> Option<Action> {
        if state.waiting != Waiting::Choice {
            return None;
        }
        let place = place_numbered(typed)?;
        let options = self.options(state).ok()?;
        let shown = options.iter().filter(|shown| shown.locked.is_none()).nth(place)?;
        Some(Action::Choose(shown.index))
    }
}
