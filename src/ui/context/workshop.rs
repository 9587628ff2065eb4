//! What an author's trial run adds: looking inside the story, changing it in mid-play, and taking in edits.

use std::sync::Arc;

use super::Context;
use crate::base::diagnostic::did_you_mean;
use crate::base::id::EventId;
use crate::base::text::OwnedLanguage;
use crate::play::controller::Action;
use crate::play::progress::Mode;
use crate::rules::expr::{self, Assignment, Scope, Value};
use crate::story::{Names, Story};
use crate::ui::words;

impl Context {
    /// The names that the present step can use.
    fn names_in_scope(&self) -> Names<'_> {
        let begun = self.session_of_story().filter(|session| session.revision() > 0);
        Names {
            owner: begun.map(|session| self.story.owner(session.state().now.at)),
            ..self.story.names()
        }
    }

    /// Reads a statement such as `trust = 3`, or says what is wrong with it.
    pub(super) fn parse_statement(&self, typed: &str) -> Result<Assignment, String> {
        expr::parse_assignment(typed, &self.names_in_scope()).map_err(|flaw| format!("{}; {}", flaw.message, flaw.hint))
    }

    /// The action that carries out a statement, or what is wrong with the statement.
    pub fn set_action(&self, typed: &str) -> Result<Action, String> {
        let assignment = self.parse_statement(typed)?;
        Ok(Action::Set(Box::new(assignment)))
    }

    /// The event with a name, or a message that suggests the likely one.
    pub fn event(&self, name: &str) -> Result<EventId, String> {
        let events = &self.story.events;
        events.find(name.trim()).ok_or_else(|| {
            let hint = did_you_mean(name, events.names(), "name one under `events`");
            self.fill(words::NO_EVENT, &[&format!("`{name}`"), &hint])
        })
    }

    /// The file, line and event that the story is at.
    pub(crate) fn source_position(&self) -> String {
        let Some(session) = &self.session else {
            return String::new();
        };
        let story = &session.story;
        let step = session.state().now.at;
        let place = story.sources.locate(story.steps[step].span);
        format!(
            "{}:{} ({})",
            place.file,
            place.line,
            story.owner_name(story.owner(step))
        )
    }

    /// The name of each variable in scope, and then `gold`, with its value as an expression would spell it.
    pub(crate) fn variable_values(&self) -> Vec<(String, String)> {
        let world = self.presenter().world;
        let names = self.names_in_scope();
        let mut values = Vec::new();
        for (variable, value) in world.vars.iter() {
            let name = self.story.variable_name(variable);
            let is_in_scope = names.variable(name).is_some_and(|(found, _)| found == variable);
            if is_in_scope {
                values.push((name.to_owned(), as_literal(value)));
            }
        }
        values.push(("gold".to_owned(), world.gold.to_string()));
        values
    }

    /// Takes in an edited story, and returns what to tell the author. If it is broken, the last good one stays.
    pub(crate) fn reload(&mut self, story: Result<Story, String>) -> Option<Vec<String>> {
        self.watch_error = story.as_ref().err().cloned();
        self.story = Arc::new(story.ok()?);
        let language = OwnedLanguage::from(self.language());
        let mut messages = vec![self.say(words::RELOADED).to_owned()];
        if let Some(session) = &mut self.session
            && session.mode == Mode::Story
        {
            session.language = language.clone();
            match session.carry_over(self.story.clone()) {
                Some(caveats) => messages.extend(caveats.iter().map(|caveat| caveat.words(language.get()))),
                None => {
                    messages.push(self.say(words::RESTARTED).to_owned());
                    self.new_game(None);
                }
            }
        }
        Some(messages)
    }
}

/// A value as it would be written in an expression.
fn as_literal(value: &Value) -> String {
    match value {
        Value::Text(text) => format!("\"{}\"", text.replace('"', "\"\"")),
        _ => value.to_string(),
    }
}
