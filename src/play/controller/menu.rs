//! Choices and questions.

use std::time::Duration;

use super::text::Showing;
use super::{Filled, SceneController, State, Stop, Waiting, words};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::id::TextId;
use crate::base::text;
use crate::rules::expr::Value;
use crate::story::{Choice, ChoiceOption, Seconds, StepKind};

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

impl Shown {
    /// Whether this is the option at `index` in the story's list, and can be picked.
    pub(crate) fn is_open_at(&self, index: usize) -> bool {
        self.index == index && self.locked.is_none()
    }
}

/// Whether an option is `once`, and has been picked.
pub fn is_spent(option: &ChoiceOption, state: &State) -> bool {
    option.once && option.place.is_some_and(|place| state.now.world.visits[place] > 0)
}

impl<'a> SceneController<'a> {
    /// The `choice` that the story is at.
    pub fn menu(&self, state: &State) -> Option<&'a Choice> {
        self.story.choice(state.now.at)
    }

    /// The options that show, or in a game the author's actions, worked out afresh.
    pub fn options(&self, state: &State) -> Result<Vec<Shown>, Stop> {
        if state.waiting == Waiting::Move
            && let Some(play) = self.playing(state)
        {
            return self.actions(state, play);
        }
        let mut shown = Vec::new();
        let Some(choice) = self.menu(state) else {
            return Ok(shown);
        };
        let in_reach = self.in_reach(state);
        for (index, option) in choice.options.iter().enumerate() {
            let is_in_reach = in_reach.as_ref().is_none_or(|in_reach| in_reach[index]);
            if is_in_reach && !is_spent(option, state) {
                shown.extend(self.as_shown(state, index, option)?);
            }
        }
        Ok(shown)
    }

    /// One option of the present menu, if it shows.
    pub fn shown_option(&self, state: &State, index: usize) -> Option<Shown> {
        let option = self.menu(state)?.options.get(index)?;
        self.as_shown(state, index, option).ok()?
    }

    /// An unspent option as the player sees it. It is hidden if its condition fails and it gives no reason.
    pub(super) fn as_shown(&self, state: &State, index: usize, option: &ChoiceOption) -> Result<Option<Shown>, Stop> {
        let mut locked = None;
        if !self.holds(state, option.condition.as_ref())? {
            let Some(reason) = option.locked else { return Ok(None) };
            locked = Some(self.fill(state, reason)?);
        }
        let text = self.fill(state, option.text)?;
        Ok(Some(Shown { index, text, locked }))
    }

    /// How long the present pause or menu lasts, if it ends by itself.
    pub fn time_limit(&self, state: &State) -> Result<Option<Duration>, Stop> {
        let seconds = match &self.story.steps[state.now.at].kind {
            StepKind::Wait(seconds) => Some(seconds),
            _ => self.menu(state).and_then(|choice| choice.timeout.as_ref()),
        };
        match seconds {
            None => Ok(None),
            Some(Seconds::Fixed(length)) => Ok(Some(*length)),
            Some(Seconds::Computed(amount)) => {
                let seconds = self.value(state, amount)?.number().clamp(0, Seconds::MAX.into());
                Ok(Some(Duration::from_secs(seconds as u64)))
            }
        }
    }

    /// Offers the present menu, or goes past it if it has nothing to pick.
    pub(super) fn open_menu(&mut self, state: &mut State, showing: Showing) -> Result<(), Stop> {
        // The length is not needed yet, but a fault in it must be met here.
        self.time_limit(state)?;
        let in_reach = self.return_to_map(state);
        if self.continue_journey(state)? {
            return Ok(());
        }
        let Some(choice) = self.menu(state) else {
            return Err(self.empty_menu(state).into());
        };

        let mut can_pick = false;
        for (index, option) in choice.options.iter().enumerate() {
            if is_spent(option, state) {
                continue;
            }
            if self.holds(state, option.condition.as_ref())? {
                self.show_if_it_varies(state, option.text, showing)?;
                can_pick |= in_reach.as_ref().is_none_or(|in_reach| in_reach[index]);
            } else if let Some(reason) = option.locked {
                self.show_if_it_varies(state, reason, showing)?;
                self.show_if_it_varies(state, option.text, showing)?;
            }
        }
        // Every condition is evaluated, so that a fault in one is met here.
        for encounter in &choice.encounters {
            self.holds(state, encounter.condition.as_ref())?;
        }
        can_pick = can_pick || !self.open_encounters(state).is_empty();
        self.trace_menu(choice.options.len());

        if can_pick {
            if let Some(prompt) = choice.prompt()
                && showing == Showing::Anew
            {
                self.add_to_line(state, None, prompt)?;
            }
            self.finish_line(state);
            state.waiting = Waiting::Choice;
        } else if choice.otherwise.is_some() || choice.ends_when_empty() {
            self.branch(state, choice.otherwise);
        } else {
            return Err(self.empty_menu(state).into());
        }
        Ok(())
    }

    /// Moves a text's alternatives on and meets its faults. A fixed text has neither.
    fn show_if_it_varies(&mut self, state: &mut State, text: TextId, showing: Showing) -> Result<(), Stop> {
        if !self.story.catalog.texts[text].slots().is_empty() {
            self.show(state, text, showing)?;
        }
        Ok(())
    }

    fn empty_menu(&self, state: &State) -> Diagnostic {
        let span = self.story.steps[state.now.at].span;
        match self.menu(state).and_then(|choice| choice.map) {
            Some(map) => {
                let name = self.story.map_name(map);
                let message = format!("the player is left with nothing in reach on the map `{name}`");
                Diagnostic::new(Code::EmptyChoice, span, message)
                    .hint("put a thing that is always there, such as a way out, where they can get to it")
            }
            None => Diagnostic::new(Code::EmptyChoice, span, "this menu is left with nothing to pick")
                .hint("add an option that is always there, or an `else`"),
        }
    }

    pub(super) fn choose(&mut self, state: &mut State, index: usize) -> Result<(), Stop> {
        let choice = self.menu(state).ok_or_else(Stop::not_now)?;
        let option = choice.options.get(index).ok_or_else(Stop::not_now)?;
        if is_spent(option, state) || !self.holds(state, option.condition.as_ref())? {
            return Err(Stop::not_now());
        }
        if let Some(map) = choice.map {
            return self.go_and_use(state, map, index);
        }
        self.enter_option(state, option);
        Ok(())
    }

    pub(super) fn enter_option(&mut self, state: &mut State, option: &ChoiceOption) {
        if let Some(place) = option.place {
            state.count_visit(place);
        }
        self.branch(state, Some(option.body));
    }

    pub(super) fn decline(&mut self, state: &mut State) -> Result<(), Stop> {
        let choice = self.menu(state).ok_or_else(Stop::not_now)?;
        if !choice.can_be_declined() {
            return Err(Stop::not_now());
        }
        self.branch(state, choice.otherwise);
        Ok(())
    }

    pub(super) fn ask(&mut self, state: &mut State, prompt: Option<TextId>) -> Result<(), Stop> {
        if let Some(prompt) = prompt {
            self.show(state, prompt, Showing::Anew)?;
        }
        self.finish_line(state);
        state.waiting = Waiting::Answer;
        Ok(())
    }

    /// Answers the current `ask`. An empty answer leaves the variable as it is.
    pub(super) fn answer(&mut self, state: &mut State, typed: &str) -> Result<(), Stop> {
        let StepKind::Ask { variable, max, .. } = self.story.steps[state.now.at].kind else {
            return Err(Stop::not_now());
        };
        let typed = text::typed(typed);
        let typed = typed.trim();
        if typed.len() > text::MAX_TEXT || text::graphemes(typed).count() > max {
            return Err(Stop::Refused {
                reason: words::TOO_LONG,
                number: max,
            });
        }
        if !typed.is_empty() {
            let value = &mut state.now.world.vars[variable];
            *value = match value {
                Value::Number(_) => Value::Number(text::number(typed).ok_or(Stop::refused(words::NOT_A_NUMBER))?),
                _ => Value::Text(typed.into()),
            };
        }
        self.branch(state, None);
        Ok(())
    }
}
