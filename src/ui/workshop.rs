//! What an author's trial run adds: looking inside the story, changing it in mid-play, and taking in edits.

use std::sync::Arc;

use super::{Context, words};
use crate::base::diagnostic::did_you_mean;
use crate::base::id::EventId;
use crate::base::text::{self, theme};
use crate::play::controller::Action;
use crate::play::progress::Mode;
use crate::rules::expr::{self, Assignment, Scope, Value};
use crate::screen::widgets;
use crate::screen::{Canvas, Rect};
use crate::story::{Names, Story};

impl Context {
    /// The names that the present step can use.
    fn names(&self) -> Names<'_> {
        let session = self
            .session
            .as_ref()
            .filter(|session| Arc::ptr_eq(&session.story, &self.story) && session.revision() > 0);
        Names {
            owner: session.map(|session| self.story.owner(session.state().now.at)),
            ..self.story.names()
        }
    }

    /// Reads a statement such as `trust = 3`, or says what is wrong with it.
    pub(super) fn statement(&self, typed: &str) -> Result<Assignment, String> {
        expr::parse_assignment(typed, &self.names()).map_err(|flaw| format!("{}; {}", flaw.message, flaw.hint))
    }

    /// The action that carries out a statement.
    pub fn set_action(&self, typed: &str) -> Result<Action, String> {
        self.statement(typed)
            .map(|assignment| Action::Set(Box::new(assignment)))
    }

    /// The event of that name, or the likely one in words.
    pub fn event(&self, name: &str) -> Result<EventId, String> {
        let events = &self.story.events;
        events.find(name.trim()).ok_or_else(|| {
            self.fill(
                words::NO_EVENT,
                &[
                    &format!("`{name}`"),
                    &did_you_mean(name, events.names(), "name one under `events`"),
                ],
            )
        })
    }

    /// The action that goes to an event.
    pub(super) fn jump_action(&self, name: &str) -> Result<Action, String> {
        self.event(name).map(Action::Jump)
    }

    /// The file, line and event that the story is at.
    pub(super) fn whereabouts(&self) -> String {
        let Some(session) = &self.session else {
            return String::new();
        };
        let (story, at) = (&session.story, session.state().now.at);
        let place = story.sources.locate(story.steps[at].span);
        format!("{}:{} ({})", place.file, place.line, story.owner_name(story.owner(at)))
    }

    /// Each variable and the purse, with its value as an expression would spell it.
    pub(super) fn values(&self) -> Vec<(String, String)> {
        let world = self.presenter().world;
        let spelt = |value: &Value| {
            if let Value::Text(text) = value {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                value.to_string()
            }
        };
        let names = self.names();
        let variables = world.vars.iter().filter_map(|(variable, value)| {
            let name = self.story.variable_name(variable);
            names
                .variable(name)
                .filter(|&(known, _)| known == variable)
                .map(|_| (name.to_owned(), spelt(value)))
        });
        variables.chain([("gold".to_owned(), world.gold.to_string())]).collect()
    }

    /// Takes in an edited story, and gives what to tell the author; or, if it is broken, keeps the last good one.
    pub(super) fn reload(&mut self, story: Result<Story, String>) -> Option<Vec<String>> {
        self.complaint = story.as_ref().err().cloned();
        self.story = Arc::new(story.ok()?);
        let (language, mut news) = (
            crate::base::text::OwnedLanguage::from(self.language()),
            vec![self.say(words::RELOADED).to_owned()],
        );
        if let Some(session) = self.session.as_mut().filter(|session| session.mode == Mode::Story) {
            session.language = language.clone();
            match session.carry_over(self.story.clone()) {
                Some(caveats) => news.extend(caveats.iter().map(|caveat| caveat.words(language.get()))),
                None => {
                    news.push(self.say(words::RESTARTED).to_owned());
                    self.new_game(None);
                }
            }
        }
        Some(news)
    }
}

/// Draws what is wrong with a watched story over its picture, leaving the dialogue box clear.
pub fn draw_complaint(canvas: &mut Canvas, cx: &Context) {
    let Some(complaint) = &cx.complaint else { return };
    let complaint = text::clean(complaint.trim_end());
    let place = Rect {
        h: (widgets::height(&complaint, cx.area.w - 4) + 2).min(cx.area.h - 6),
        ..cx.area
    };
    widgets::outline(canvas, place, theme::BAD);
    widgets::footnote(canvas, place, cx.say(words::MEND_IT), theme::BAD);
    widgets::paragraph(canvas, place.inset(2, 1), &(*complaint).into(), theme::TEXT);
}
