//! A loaded story: every name resolved, every expression typed, and nothing that changes in play.

mod account;
mod files;
mod languages;
mod load;
mod map;
mod play;
mod playthrough;
pub mod po;
pub mod publish;
mod scope;
mod step;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

pub use crate::base::diagnostic::FileFault;
pub use account::{Aspect, Cause, Lead, Thing};
pub use files::{Bundle, Bytes, Files, MAX_FILE, Recorder, is_story_file};
pub use load::{Rejected, exhibition, keys, label_fingerprint, load};
pub use map::{Footing, LARGEST_TILE, Looks, Map, MapGrid, MapThing, Roaming, Tile, Walk};
pub use play::{DuringEntry, GameAction, Play};
pub use playthrough::{Playthrough, PlaythroughMove};
pub use scope::{InGame, Names};
pub use step::{
    Argument, Block, Call, Choice, Condition, Music, Opt, Seconds, Side, StageEffect, Step, StepKind, Transition,
};

use crate::base::diagnostic::{Diagnostic, Sources, Span};
use crate::base::id::{
    ArtId, BackgroundId, BlockId, CharacterId, CheatId, DefinitionId, EventId, GameId, ItemId, MapId, Named, PlaceId,
    Rows, SoundId, StepId, TextId, VarId,
};
use crate::keys::CheatCode;
use crate::rules::expr::Value;
use crate::rules::games::{self, Outcome};
use crate::rules::world::{Catalog, Presenter, World};

/// A variable as it is declared.
#[derive(Clone, Debug)]
pub struct Variable {
    /// Where.
    pub span: Span,
    /// Its starting value, which fixes its type.
    pub value: Value,
}

/// A named expression.
#[derive(Debug)]
pub struct Definition {
    /// Where it is defined.
    pub span: Span,
    /// What it stands for, with other definitions written out. Only a faulty one has none.
    pub meaning: Option<(crate::rules::expr::Expr, crate::rules::expr::Type)>,
    /// Whether any expression names it. Those keep no trace of the name.
    pub is_used: std::sync::atomic::AtomicBool,
}

/// How a background arranges the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Picture and portraits above, a dialogue box below.
    #[default]
    Novel,
    /// The whole screen is text.
    Page,
    /// Narration, party, picture, goals and commands.
    Panels,
}

/// A background scene: a place.
#[derive(Clone, Debug, Default)]
pub struct Background {
    /// Where it is defined.
    pub span: Span,
    /// Its picture.
    pub art: Option<ArtId>,
    /// Its name.
    pub title: Option<TextId>,
    pub layout: Layout,
    /// What plays there, unless that is whatever was playing.
    pub music: Option<Music>,
    /// Whether the gallery shows it once it has been seen.
    pub in_gallery: bool,
}

/// An event scene: something that happens.
#[derive(Clone, Debug, Default)]
pub struct Event {
    /// Where it is defined.
    pub span: Span,
    /// Its name in saves and on the route map.
    pub title: Option<TextId>,
    /// Where it happens, unless that is wherever the player is.
    pub background: Option<BackgroundId>,
    /// Its own variables.
    pub inputs: Vec<VarId>,
    /// Its steps.
    pub body: BlockId,
    /// Its count of visits.
    pub place: PlaceId,
    /// The map that it stands for, if it is not one that the author wrote.
    pub map: Option<MapId>,
}

/// What a list of steps belongs to. Labels are local to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Owner {
    Event(EventId),
    /// A cheat's `then`.
    Cheat(CheatId),
    /// An item's `use`.
    Item(ItemId),
    /// A character's `talk`.
    Talk(CharacterId),
}

/// What a place is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// The start of an event.
    Event(EventId),
    /// A `label` step.
    Label(StepId),
    /// An option's steps.
    Opt(BlockId),
}

/// Somewhere to go, whose visits are counted.
#[derive(Clone, Debug)]
pub struct Place {
    /// Where it is defined.
    pub span: Span,
    /// What it is part of.
    pub owner: Owner,
    /// The label or option id; an event and an option without an id have none.
    pub name: Option<Arc<str>>,
    /// The ids that it had before.
    pub was: Vec<Arc<str>>,
    /// What it is.
    pub kind: PlaceKind,
}

/// Somewhere that a cheat works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheatScope {
    /// In an event.
    Event(EventId),
    /// Before a background.
    Background(BackgroundId),
    /// In a game.
    Game(GameId),
}

/// A cheat code.
#[derive(Clone, Debug, Default)]
pub struct Cheat {
    /// Where its code is written.
    pub span: Span,
    /// The keys that enter it.
    pub code: CheatCode,
    /// The keys of its translations, which enter it too, whatever language is being played.
    pub translated: Vec<CheatCode>,
    /// The code as it is typed at a prompt.
    pub spelling: String,
    /// The same for translators, unless it is a sequence of keys.
    pub words: Option<TextId>,
    /// Where it works; everywhere if empty.
    pub only: Vec<CheatScope>,
    /// When it works.
    pub condition: Option<Condition>,
    /// Whether it works once in a playthrough.
    pub once: bool,
    /// Its steps.
    pub body: BlockId,
    /// How it ends a running game.
    pub outcome: Option<Outcome>,
}

impl Cheat {
    /// Every way to enter it.
    pub fn codes(&self) -> impl Iterator<Item = &CheatCode> {
        std::iter::once(&self.code).chain(&self.translated)
    }

    /// Its code in the player's language.
    pub fn name(&self, presenter: Presenter) -> String {
        self.words
            .map_or_else(|| self.spelling.clone(), |words| presenter.name(words))
    }
}

/// Where a piece of text stands, for those who check and translate it.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// Its place in the files.
    pub span: Span,
    /// The steps that it is part of.
    pub owner: Option<Owner>,
    /// Who says it.
    pub speaker: Option<CharacterId>,
}

/// A whole story.
#[derive(Debug)]
pub struct Story {
    /// The files it was read from.
    pub sources: Sources,
    /// What is doubtful about it, and the faulty entries of its translations: nothing that stops it being played.
    pub warnings: Vec<Diagnostic>,
    /// Its title and so on.
    pub header: Header,
    /// The world when it begins.
    pub opening: World,
    /// Everything else.
    pub tables: Tables,
}

/// The `story` section.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// What names its saves, as the author wrote it.
    pub id: String,
    /// Where its title is written, if that serves as its id for want of one.
    pub title_as_id: Option<Span>,
    pub title: TextId,
    /// Who wrote it.
    pub author: Option<TextId>,
    /// The language it is written in.
    pub language: String,
    /// The title screen's background.
    pub cover: Option<BackgroundId>,
    /// The first event.
    pub start: EventId,
    /// Its own colours for the engine's screens.
    pub palette: Option<crate::base::text::theme::Palette>,
}

/// A story's definitions.
#[derive(Debug, Default)]
#[expect(missing_docs, reason = "each is named after what it holds")]
pub struct Tables {
    pub catalog: Catalog,
    pub origins: Rows<TextId, Origin>,
    pub art_spans: Rows<ArtId, Span>,
    /// By path.
    pub sounds: Named<SoundId, crate::base::audio::Clip>,
    /// Events' inputs are among them, as `event.input`.
    pub vars: Named<VarId, Variable>,
    pub definitions: Named<DefinitionId, Definition>,
    /// The step that shows each text with alternatives.
    pub varying: HashMap<TextId, StepId>,
    pub backgrounds: Named<BackgroundId, Background>,
    pub events: Named<EventId, Event>,
    pub maps: Rows<MapId, Map>,
    pub cheats: Named<CheatId, Cheat>,
    pub games: Named<GameId, Arc<games::GameKind>>,
    /// The texts of the story's own games.
    pub game_texts: BTreeMap<TextId, Arc<games::OwnText>>,
    pub places: Rows<PlaceId, Place>,
    pub steps: Rows<StepId, Step>,
    pub blocks: Rows<BlockId, Block>,
    pub playthroughs: Vec<Playthrough>,
    /// Labels and option ids.
    pub locals: HashMap<Owner, BTreeMap<Arc<str>, PlaceId>>,
    /// Whether anything mentions gold, so that the purse belongs on screen.
    pub uses_gold: bool,
}

impl std::ops::Deref for Story {
    type Target = Tables;
    fn deref(&self) -> &Tables {
        &self.tables
    }
}

impl Tables {
    /// The names that can be used from outside any event.
    pub fn names(&self) -> Names<'_> {
        Names {
            tables: self,
            owner: None,
            game: InGame::None,
        }
    }

    /// An event's input of some name.
    pub fn input(&self, event: EventId, name: &str) -> Option<VarId> {
        let has_inputs = !self.events[event].inputs.is_empty();
        has_inputs
            .then(|| self.vars.find(&format!("{}.{name}", self.events.name(event))))
            .flatten()
    }

    /// A variable's name as expressions write it.
    pub fn variable_name(&self, variable: VarId) -> &str {
        self.vars.name(variable).rsplit('.').next().unwrap_or("")
    }

    /// Whether a variable is an event's input.
    pub fn is_input(&self, variable: VarId) -> bool {
        self.vars.name(variable).contains('.')
    }

    /// The inputs of the event that a step calls.
    pub fn inputs_called(&self, step: StepId) -> &[VarId] {
        if let StepKind::Call(call) = &self.steps[step].kind {
            &self.events[call.event].inputs
        } else {
            &[]
        }
    }

    /// What tells a text from the same words elsewhere, for translators: its event and its speaker.
    pub fn context_of(&self, text: TextId) -> String {
        let Origin { owner, speaker, .. } = self.origins[text];
        let speaker = speaker
            .map(|who| format!("/{}", self.catalog.characters.name(who)))
            .unwrap_or_default();
        match owner {
            Some(owner) => self.owner_name(owner) + &speaker,
            None if self.game_texts.contains_key(&text) => "(games)".into(),
            None if self.is_value(text) => "(values)".into(),
            None if self.cheat_entered_by(text).is_some() => po::CODES.into(),
            None if self.catalog.terms.iter().any(|&(_, term)| term == text) => "(terms)".into(),
            None => "(names)".into(),
        }
    }

    /// Whether a text is the value of a variable.
    pub fn is_value(&self, text: TextId) -> bool {
        self.catalog.values.get(self.catalog.texts[text].source()) == Some(&text)
    }

    /// The cheat whose code a text is.
    pub fn cheat_entered_by(&self, text: TextId) -> Option<CheatId> {
        self.cheats
            .iter()
            .find(|(_, cheat)| cheat.words == Some(text))
            .map(|(id, _)| id)
    }

    /// What a step belongs to.
    pub fn owner(&self, step: StepId) -> Owner {
        self.blocks[self.steps[step].block].owner
    }

    /// The steps of an event, cheat, item or talk.
    pub fn body(&self, owner: Owner) -> BlockId {
        match owner {
            Owner::Event(event) => self.events[event].body,
            Owner::Cheat(cheat) => self.cheats[cheat].body,
            Owner::Item(item) => self.catalog.items[item].steps.unwrap_or_default(),
            Owner::Talk(who) => self.catalog.characters[who].talk.unwrap_or_default(),
        }
    }

    /// An event's id, or anything else's with its section.
    pub fn owner_name(&self, owner: Owner) -> String {
        match owner {
            Owner::Event(event) => self.events.name(event).to_owned(),
            Owner::Cheat(cheat) => format!("cheats/{}", self.cheats.name(cheat)),
            Owner::Item(item) => format!("items/{}", self.catalog.items.name(item)),
            Owner::Talk(who) => format!("characters/{}", self.catalog.characters.name(who)),
        }
    }

    /// Every name that stored data may have for an owner: its [`Tables::owner_name`], and then those that it had.
    pub fn owner_names(&self, owner: Owner) -> Vec<String> {
        let catalog = &self.catalog;
        match owner {
            Owner::Event(event) => self.events.all_names(event).map(str::to_owned).collect(),
            Owner::Cheat(cheat) => self.cheats.all_names(cheat).map(|id| format!("cheats/{id}")).collect(),
            Owner::Item(item) => catalog.items.all_names(item).map(|id| format!("items/{id}")).collect(),
            Owner::Talk(who) => catalog
                .characters
                .all_names(who)
                .map(|id| format!("characters/{id}"))
                .collect(),
        }
    }

    /// The fingerprint of an option's branch, and then those that it had under its former ids.
    pub fn option_fingerprints(&self, option: &Opt) -> Vec<u32> {
        let former_ids = option.place.iter().flat_map(|&place| &self.places[place].was);
        let former_prints = former_ids.map(|id| crate::base::id::Fingerprint::of(id).short());
        std::iter::once(self.blocks[option.body].fingerprint)
            .chain(former_prints)
            .collect()
    }

    /// The first step that runs on going to a place.
    pub fn entry(&self, place: PlaceId) -> StepId {
        match self.places[place].kind {
            PlaceKind::Event(event) => self.blocks[self.events[event].body].entry,
            PlaceKind::Label(step) => step,
            PlaceKind::Opt(block) => self.blocks[block].entry,
        }
    }

    /// Whether going from a step to a place stays inside one event, and so keeps the calls that are under way.
    pub fn stays_within(&self, from: StepId, place: PlaceId) -> bool {
        let target = &self.places[place];
        target.owner == self.owner(from) && !matches!(target.kind, PlaceKind::Event(_))
    }

    /// The outermost list around a step that runs by itself.
    pub fn root(&self, step: StepId) -> BlockId {
        self.blocks[self.steps[step].block].root
    }

    /// The `play` step at `step`, if it is one.
    pub fn play(&self, step: StepId) -> Option<&Play> {
        if let StepKind::Play(play) = &self.steps[step].kind {
            Some(play)
        } else {
            None
        }
    }

    /// The innermost `play` step among whose outcomes a step stands.
    pub fn game_before(&self, step: StepId) -> Option<StepId> {
        let around = std::iter::successors(Some(self.steps[step].block), |&block| {
            Some(self.steps[self.blocks[block].parent?].block)
        });
        let is_outcome = |block, step| {
            self.play(step)
                .is_some_and(|play| play.branches.iter().any(|&(_, known)| known == block))
        };
        around
            .filter_map(|block| self.blocks[block].parent.filter(|&parent| is_outcome(block, parent)))
            .next()
    }

    /// The `choice` step at `step`, if it is one.
    pub fn choice(&self, step: StepId) -> Option<&Choice> {
        if let StepKind::Choice(choice) = &self.steps[step].kind {
            Some(choice)
        } else {
            None
        }
    }

    /// The game that a `play` step starts.
    pub fn game(&self, step: StepId) -> Option<&games::GameKind> {
        self.play(step).map(|play| &*play.game)
    }

    /// The id of that game.
    pub fn game_id(&self, step: StepId) -> Option<GameId> {
        self.games.find(&self.game(step)?.name)
    }

    /// Makes a game one that `play` can name.
    pub fn add_game(&mut self, game: Arc<games::GameKind>) {
        let of_skills = games::SKILL_FACTS.map(|name| (name, crate::rules::expr::Type::Text));
        for fact in game
            .facts
            .iter()
            .chain(&crate::rules::world::GameFact::list(&of_skills))
        {
            self.catalog.game_facts.add(fact);
        }
        self.games.add(&game.name.clone(), game);
    }

    /// Every outcome that any game has, with its name.
    pub fn outcomes(&self) -> Vec<(&str, Outcome)> {
        let own = self.games.iter().flat_map(|(_, game)| game.own_outcomes());
        Outcome::ALL.into_iter().chain(own).collect()
    }

    /// The name that authors write for an outcome of any game.
    pub fn outcome_name(&self, outcome: Outcome) -> &str {
        self.outcomes()
            .into_iter()
            .find(|&(_, known)| known == outcome)
            .map_or("", |(name, _)| name)
    }
}
