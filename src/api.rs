//! The library's public face. All of it is promised to keep working, so it stays small.

use crate::base::text::{self, Language};
use crate::play::controller::{Action, Cue, Miss, SceneController, State, Stop, Waiting, pick};
use crate::rules::games::Move;
use crate::rules::games::Numbering;
use crate::rules::world::Dice;
use crate::story::{self, Bundle, Files};

/// Why a story could not be loaded, or a move not made. It displays as the command line would report it.
#[derive(Clone, Debug)]
pub struct Error(String);

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(self.0.trim_end())
    }
}

impl std::error::Error for Error {}

/// A story that has been loaded and found fit to play.
#[derive(Debug)]
pub struct Story(story::Story);

impl Story {
    /// Loads a story's file or folder.
    ///
    /// # Errors
    /// If it cannot be opened, or has errors; the error lists them all.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: impl AsRef<std::path::Path>) -> Result<Self, Error> {
        Self::load(&crate::host::Folder::open(path.as_ref()).map_err(Error)?)
    }

    /// Loads a story from the text of one file. It can have no art files.
    ///
    /// # Errors
    /// If it has errors; the error lists them all.
    pub fn from_yaml(yaml: &str) -> Result<Self, Error> {
        Self::load(&Bundle::of(yaml))
    }

    fn load(files: &dyn Files) -> Result<Self, Error> {
        story::load(files)
            .map(Self)
            .map_err(|rejected| Error(rejected.to_string()))
    }

    /// Plays it as `madang play` does, saves and all, and gives the status to exit with. It takes over standard
    /// input and the process's signals for good, so it belongs at the end of `main`.
    #[cfg(not(target_family = "wasm"))]
    pub fn play(self) -> std::process::ExitCode {
        let cx = crate::host::open_context(self.0, Default::default(), None);
        match crate::host::play(cx, crate::ui::Start::Opening, None, false) {
            Ok(()) => std::process::ExitCode::SUCCESS,
            Err(_) => std::process::ExitCode::FAILURE,
        }
    }

    /// Begins it without a terminal or saves. The same seed and moves always give the same reading.
    ///
    /// # Errors
    /// If the story runs into a fault before it first needs a move.
    pub fn read(&self, seed: u64) -> Result<Reading<'_>, Error> {
        let story = &self.0;
        let mut controller = SceneController::new(story, story.preferred_language(&[]));
        let begun = controller.begin(story.opening.clone(), Dice::seeded(seed), story.header.start);
        let mut state = begun.map_err(|stop| error(story, stop))?;
        controller
            .run_to_prompt(&mut state)
            .map_err(|stop| error(story, stop))?;
        let mut reading = Reading {
            story,
            language: controller.language,
            earlier: state.clone(),
            state,
            since: Vec::new(),
            lines: Vec::new(),
            cues: Vec::new(),
        };
        reading.transcribe(controller);
        Ok(reading)
    }
}

fn error(story: &story::Story, stop: Stop) -> Error {
    Error(match stop {
        Stop::Refused { reason, number } => Language::default().fill(reason, &[&number]),
        Stop::Fault(fault) => fault.render(&story.sources, false),
    })
}

/// What a [`Reading`] needs next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    /// One of its [`options`](Reading::options), through [`choose`](Reading::choose).
    Choice,
    /// Text or a number, through [`answer`](Reading::answer).
    Answer,
    /// Nothing: it has come to an [`ending`](Reading::ending).
    Nothing,
}

/// A story being played by a program. Lines pass by themselves, and games are played in words, as in plain play.
///
/// A clone goes on by itself from the same point. A move that fails leaves the reading as it was.
#[derive(Clone)]
pub struct Reading<'a> {
    story: &'a story::Story,
    language: Language<'a>,
    state: State,
    /// An earlier state and the actions since, from which a failed action is undone. Keeping a copy before every action would
    /// cost a third of all the time.
    earlier: State,
    since: Vec<Action>,
    lines: Vec<String>,
    /// Empty, and kept for its room.
    cues: Vec<Cue>,
}

impl std::fmt::Debug for Reading<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Reading")
            .field("lines", &self.lines)
            .finish_non_exhaustive()
    }
}

impl<'a> Reading<'a> {
    /// The most actions that are replayed to undo one.
    const REPLAYED: usize = 32;

    /// Puts what has just happened into words. Most are lines of the story, which take the room of the last ones.
    fn transcribe(&mut self, mut controller: SceneController<'a>) {
        let presenter = controller.presenter(&self.state.now.world);
        let mut count = 0;
        for cue in &controller.cues {
            if let (Cue::Line(line), Some(room)) = (cue, self.lines.get_mut(count)) {
                room.clear();
                line.write_plain(presenter, room);
                count += 1;
            } else {
                self.lines.truncate(count);
                controller.transcribe_into(&mut self.lines, cue, &self.state);
                count = self.lines.len();
            }
        }
        self.lines.truncate(count);
        self.lines.extend(controller.situation(&self.state));
        controller.cues.clear();
        self.cues = controller.cues;
    }

    fn controller(&self) -> SceneController<'a> {
        SceneController::new(self.story, self.language)
    }

    fn act(&mut self, action: Action) -> Result<(), Error> {
        let mut controller = self.controller();
        controller.cues = std::mem::take(&mut self.cues);
        if let Err(stop) = controller.decide(&mut self.state, action.clone()) {
            for action in std::mem::take(&mut self.since) {
                _ = self.controller().decide(&mut self.earlier, action);
            }
            self.state = self.earlier.clone();
            return Err(error(self.story, stop));
        }
        self.since.push(action);
        if self.since.len() == Self::REPLAYED {
            self.earlier = self.state.clone();
            self.since.clear();
        }
        self.transcribe(controller);
        Ok(())
    }

    /// What has been shown since the last move.
    pub fn lines(&self) -> &[String] {
        &self.lines
    }

    /// What it needs next.
    pub fn need(&self) -> Need {
        match self.state.waiting {
            Waiting::Ended(_) => Need::Nothing,
            Waiting::Answer => Need::Answer,
            _ if self.controller().prompt(&self.state).amount.is_some() => Need::Answer,
            _ => Need::Choice,
        }
    }

    /// The options that can be picked.
    pub fn options(&self) -> Vec<String> {
        self.controller()
            .picks(&self.state)
            .into_iter()
            .filter(|(offer, _)| offer.locked.is_none())
            .map(|(offer, _)| offer.text)
            .collect()
    }

    /// The id of the ending, once there is one.
    pub fn ending(&self) -> Option<&'a str> {
        if let Waiting::Ended(ending) = self.state.waiting {
            Some(self.story.catalog.endings.name(ending))
        } else {
            None
        }
    }

    /// Picks an option by its id, its number from 1, its whole text, or a start that no other has.
    ///
    /// # Errors
    /// If that picks nothing, or the story then runs into a fault.
    pub fn choose(&mut self, option: &str) -> Result<(), Error> {
        if let Some(action) = self.controller().numbered_option(&self.state, option) {
            return self.act(action);
        }
        let action = pick(&self.controller().picks(&self.state), option, Some(Numbering::OpenRows))
            .cloned()
            .map_err(|miss| match miss {
                Miss::Unknown => format!("there is no option `{option}` here"),
                Miss::Ambiguous => format!("more than one option starts with `{option}`"),
                Miss::Locked(reason) => format!("the option `{option}` is locked: {reason}"),
            });
        self.act(action.map_err(Error)?)
    }

    /// Answers an `ask`, or gives a game an amount.
    ///
    /// # Errors
    /// If the answer is not one that is wanted, or the story then runs into a fault.
    pub fn answer(&mut self, answer: &str) -> Result<(), Error> {
        match text::number(answer) {
            Some(amount) if self.state.waiting == Waiting::Move => self.act(Action::Move(Move::Number(amount))),
            _ => self.act(Action::Answer(answer.to_owned())),
        }
    }

    /// Enters a cheat code.
    ///
    /// # Errors
    /// If no such cheat works here, or the story then runs into a fault.
    pub fn cheat(&mut self, code: &str) -> Result<(), Error> {
        let cheat = self
            .controller()
            .cheat_typed(&self.state, code)
            .map_err(|_| Error(format!("no cheat `{code}` works here")))?;
        self.act(Action::Cheat(cheat))
    }

    /// Speaks to a companion who has `talk` steps, by their id.
    ///
    /// # Errors
    /// If there is no such companion just now, or the story then runs into a fault.
    pub fn talk(&mut self, character: &str) -> Result<(), Error> {
        let who = self.story.catalog.characters.find(character);
        self.act(Action::Talk(
            who.ok_or_else(|| Error(format!("there is no character `{character}`")))?,
        ))
    }

    /// The value of an expression, as `${}` would show it.
    ///
    /// # Errors
    /// If the expression is faulty, or has no value.
    pub fn value(&self, expression: &str) -> Result<String, Error> {
        let expr =
            crate::rules::expr::parse(expression, &self.story.names(), None).map_err(|flaw| Error(flaw.message))?;
        expr.value(&self.controller().env(&self.state))
            .map(|value| value.to_string())
            .map_err(|trouble| Error(trouble.explain().0))
    }
}
