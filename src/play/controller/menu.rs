//! Choices and questions.

use super::flow::visit;
use std::time::Duration;

use super::text::Showing;
use super::{Action, Filled, SceneController, State, Stop, Waiting, words};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::unified;
use crate::base::text;
use crate::rules::expr::Value;
use crate::rules::games::Offer;
use crate::story::{Choice, Opt, Seconds, StepKind};

/// An option as the player sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shown {
    /// Its place in the story's list.
    pub index: usize,
    /// What it says.
    pub text: Filled,
    /// Why it cannot be picked.
    pub locked: Option<Filled>,
}

/// One row of a menu in words, from a story or a game, and what picking it does.
pub type Pick = (Offer, Action);

/// Why what was typed picks nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// Nothing is called that.
    Unknown,
    /// Several options start so.
    Ambiguous,
    /// It is locked, for this reason.
    Locked(String),
}

/// The row that `typed` means: by its number, if the rows are `numbered`; else by whole text, id or unique start.
pub fn pick<'a, T>(rows: &'a [(Offer, T)], typed: &str, numbered: bool) -> Result<&'a T, Miss> {
    let typed = unified(&text::typed(typed.trim())).into_owned();
    let by_number = text::with_ascii_digits(&typed)
        .parse::<usize>()
        .ok()
        .filter(|_| numbered && !typed.starts_with('+'))
        .and_then(|number| number.checked_sub(1));
    if let Some((_, action)) =
        by_number.and_then(|number| rows.iter().filter(|(offer, _)| offer.locked.is_none()).nth(number))
    {
        return Ok(action);
    }
    let lower = typed.to_lowercase();
    let tests: [&dyn Fn(&Offer) -> bool; 5] = [
        &|offer| unified(&offer.id) == typed,
        &|offer| unified(offer.text.trim()) == typed,
        &|offer| unified(offer.text.trim()).to_lowercase() == lower,
        &|offer| by_number.is_none() && unified(&offer.text).starts_with(&typed),
        &|offer| {
            by_number.is_none()
                && unified(offer.text.trim_start_matches(['"', '\'', '“', '‘']))
                    .to_lowercase()
                    .starts_with(&lower)
        },
    ];
    for test in tests.into_iter().filter(|_| !typed.is_empty()) {
        let (open, locked): (Vec<_>, Vec<_>) = rows
            .iter()
            .filter(|(offer, _)| test(offer))
            .partition(|(offer, _)| offer.locked.is_none());
        match (&open[..], locked.first()) {
            ([(_, action)], _) => return Ok(action),
            ([], Some((offer, _))) => return Err(Miss::Locked(offer.locked.clone().unwrap_or_default())),
            ([], None) => {}
            _ => return Err(Miss::Ambiguous),
        }
    }
    Err(Miss::Unknown)
}

/// Whether an option is `once`, and has been picked.
pub fn is_spent(option: &Opt, state: &State) -> bool {
    option.once && option.place.is_some_and(|place| state.now.world.visits[place] > 0)
}

impl<'a> SceneController<'a> {
    /// The `choice` that the story is at.
    pub fn menu(&self, state: &State) -> Option<&'a Choice> {
        self.story.choice(state.now.at)
    }

    /// The options that show, or in a game the author's actions, worked out afresh.
    pub fn options(&self, state: &State) -> Result<Vec<Shown>, Stop> {
        if let Some(play) = self.playing(state).filter(|_| state.waiting == Waiting::Move) {
            return self.actions(state, play);
        }
        let options = self
            .menu(state)
            .into_iter()
            .flat_map(|choice| &choice.options)
            .enumerate();
        let in_reach = self.in_reach(state);
        let is_offered = |index: usize| in_reach.as_ref().is_none_or(|in_reach| in_reach[index]);
        self.shown_of(
            state,
            options.filter(|&(index, option)| is_offered(index) && !is_spent(option, state)),
        )
    }

    /// One option of the present menu, if it shows.
    pub fn shown_option(&self, state: &State, index: usize) -> Option<Shown> {
        self.shown_of(state, [(index, self.menu(state)?.options.get(index)?)].into_iter())
            .ok()?
            .pop()
    }

    /// Those of some unspent options that show, each with its place in the story's list.
    pub(super) fn shown_of<'o>(
        &self,
        state: &State,
        options: impl Iterator<Item = (usize, &'o Opt)>,
    ) -> Result<Vec<Shown>, Stop> {
        let mut shown = Vec::new();
        for (index, option) in options {
            let locked = match (self.holds(state, option.condition.as_ref())?, option.locked) {
                (true, _) => None,
                (false, Some(reason)) => Some(self.fill(state, reason)?),
                (false, None) => continue,
            };
            shown.push(Shown {
                index,
                text: self.fill(state, option.text)?,
                locked,
            });
        }
        Ok(shown)
    }

    /// All that can be picked just now, in words, for those who type their picks. Waiting out a timer and giving up
    /// a game come last.
    pub fn picks(&self, state: &State) -> Vec<Pick> {
        let presenter = self.presenter(&state.now.world);
        let own = |id, phrase, action| (Offer::new(id, presenter.say(phrase)), action);
        let row = |option: &Opt, shown: Shown| {
            let name = option.place.and_then(|place| self.story.places[place].name.as_deref());
            let words = |text: &Filled| text.plain(presenter).replace('\n', " ");
            let offer = Offer {
                locked: shown.locked.as_ref().map(words),
                ..Offer::new(name.unwrap_or(""), words(&shown.text))
            };
            (offer, Action::Choose(shown.index))
        };
        let options = || self.options(state).unwrap_or_default().into_iter();
        match (state.waiting, self.menu(state)) {
            (Waiting::Choice, Some(choice)) => {
                let wait = choice
                    .timeout
                    .as_ref()
                    .map(|_| own("timeout", words::WAIT, Action::Timeout));
                options()
                    .map(|shown| row(&choice.options[shown.index], shown))
                    .chain(wait)
                    .collect()
            }
            (Waiting::Move, _) => {
                let can_lose = self
                    .story
                    .game(state.now.at)
                    .is_some_and(|game| game.surrender() == Some(crate::rules::games::Outcome::Lose));
                let offers = self
                    .prompt(state)
                    .offers
                    .into_iter()
                    .map(|offer| (offer.pick(), offer))
                    .map(|(chosen, offer)| (offer, Action::Move(chosen)));
                let actions =
                    options().filter_map(|shown| Some(row(&self.playing(state)?.actions[shown.index].option, shown)));
                offers
                    .chain(actions)
                    .chain(can_lose.then(|| own("give_up", words::GIVE_UP, Action::GiveUp)))
                    .collect()
            }
            (Waiting::GameOver, _) => vec![own("retry", words::TRY_AGAIN, Action::Advance)],
            _ => Vec::new(),
        }
    }

    /// The option of a menu that plain digits mean, as in [`Self::picks`], found without putting any into words.
    pub fn numbered_option(&self, state: &State, typed: &str) -> Option<Action> {
        let number = typed
            .parse::<usize>()
            .ok()
            .filter(|_| state.waiting == Waiting::Choice && !typed.starts_with('+'))?;
        let mut open = self
            .options(state)
            .ok()?
            .into_iter()
            .filter(|shown| shown.locked.is_none());
        Some(Action::Choose(open.nth(number.checked_sub(1)?)?.index))
    }

    /// How long the present pause or menu lasts, if it ends by itself.
    pub fn time_limit(&self, state: &State) -> Result<Option<Duration>, Stop> {
        let seconds = match &self.story.steps[state.now.at].kind {
            StepKind::Wait(seconds) => Some(seconds),
            _ => self.menu(state).and_then(|choice| choice.timeout.as_ref()),
        };
        Ok(match seconds {
            None => None,
            Some(Seconds::Fixed(length)) => Some(*length),
            Some(Seconds::Computed(amount)) => Some(Duration::from_secs(
                self.value(state, amount)?.number().clamp(0, Seconds::MOST.into()) as u64,
            )),
        })
    }

    pub(super) fn open_menu(&mut self, state: &mut State, showing: Showing) -> Result<(), Stop> {
        self.time_limit(state)?;
        let (options, texts) = (
            self.menu(state).map_or(&[][..], |choice| &choice.options),
            &self.story.catalog.texts,
        );
        let (mut has_option, in_reach) = (false, self.return_to_map(state));
        if self.continue_journey(state)? {
            return Ok(());
        }
        for (index, option) in options.iter().enumerate() {
            if is_spent(option, state) {
                continue;
            }
            let is_open = self.holds(state, option.condition.as_ref())?;
            let shown = [
                option.locked.filter(|_| !is_open),
                (is_open || option.locked.is_some()).then_some(option.text),
            ];
            for text in shown
                .into_iter()
                .flatten()
                .filter(|&text| !texts[text].slots().is_empty())
            {
                self.show(state, text, showing)?;
            }
            has_option |= is_open && in_reach.as_ref().is_none_or(|in_reach| in_reach[index]);
        }
        if let Some(trace) = &mut self.trace {
            trace.options += options.len();
        }
        match self.menu(state) {
            Some(_) if has_option => {
                self.finish_line(state);
                state.waiting = Waiting::Choice;
            }
            Some(choice) if choice.otherwise.is_some() || choice.ends_when_empty() => {
                self.branch(state, choice.otherwise)
            }
            Some(Choice { map: Some(map), .. }) => {
                let message = format!(
                    "the player is left with nothing in reach on the map `{}`",
                    self.story.map_name(*map)
                );
                let fault = Diagnostic::new(Code::EmptyChoice, self.story.steps[state.now.at].span, message);
                return Err(fault
                    .hint("put a thing that is always there, such as a way out, where they can get to it")
                    .into());
            }
            _ => {
                let fault = Diagnostic::new(
                    Code::EmptyChoice,
                    self.story.steps[state.now.at].span,
                    "this menu is left with nothing to pick",
                );
                return Err(fault.hint("add an option that is always there, or an `else`").into());
            }
        }
        Ok(())
    }

    pub(super) fn choose(&mut self, state: &mut State, index: usize) -> Result<(), Stop> {
        let refused = || Stop::refused(words::NOT_NOW);
        let option = self
            .menu(state)
            .and_then(|choice| choice.options.get(index))
            .ok_or_else(refused)?;
        if is_spent(option, state) || !self.holds(state, option.condition.as_ref())? {
            return Err(refused());
        }
        if let Some(map) = self.menu(state).and_then(|choice| choice.map) {
            return self.go_and_use(state, map, index);
        }
        self.pick(state, option);
        Ok(())
    }

    pub(super) fn pick(&mut self, state: &mut State, option: &Opt) {
        if let Some(place) = option.place {
            visit(state, place);
        }
        self.branch(state, Some(option.body));
    }

    pub(super) fn time_out(&mut self, state: &mut State) -> Result<(), Stop> {
        let choice = self
            .menu(state)
            .filter(|choice| choice.timeout.is_some())
            .ok_or(Stop::refused(words::NOT_NOW))?;
        self.branch(state, choice.otherwise);
        Ok(())
    }

    pub(super) fn answer(&mut self, state: &mut State, typed: &str) -> Result<(), Stop> {
        let StepKind::Ask { variable, max, .. } = self.story.steps[state.now.at].kind else {
            return Err(Stop::refused(words::NOT_NOW));
        };
        let typed = text::typed(typed);
        let (typed, value) = (typed.trim(), &mut state.now.world.vars[variable]);
        match value {
            _ if typed.is_empty() => {}
            _ if typed.len() > text::MAX_TEXT || text::graphemes(typed).count() > max => {
                return Err(Stop::Refused {
                    reason: words::TOO_LONG,
                    number: max,
                });
            }
            Value::Number(number) => *number = text::number(typed).ok_or(Stop::refused(words::NOT_A_NUMBER))?,
            _ => *value = Value::Text(typed.into()),
        }
        self.branch(state, None);
        Ok(())
    }
}
