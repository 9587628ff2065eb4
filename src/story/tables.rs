//! All that a story defines, and the questions that the rest of the engine asks of it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::{
    Background, Block, Cheat, Choice, ChoiceOption, Condition, Definition, Event, InGame, Map, Names, Origin, Owner,
    Place, PlaceKind, Play, Playthrough, Step, StepKind, Variable, po,
};
use crate::base::audio::Clip;
use crate::base::diagnostic::Span;
use crate::base::id::{
    ArtId, BackgroundId, BlockId, CheatId, DefinitionId, EventId, Fingerprint, GameId, MapId, Named, PlaceId, Rows,
    SoundId, StepId, TextId, VarId,
};
use crate::rules::expr::Type;
use crate::rules::games::{GameKind, Outcome, OwnText, SKILL_FACTS};
use crate::rules::template::Template;
use crate::rules::world::{Catalog, GameFact};

/// A story's definitions, each kind in a table that its own kind of id indexes.
#[derive(Debug, Default)]
pub struct Tables {
    /// What the rules need: texts, art, characters, items and the like.
    pub catalog: Catalog,
    /// Where each of the catalog's texts stands.
    pub origins: Rows<TextId, Origin>,
    /// Where each of the catalog's pictures is written.
    pub art_spans: Rows<ArtId, Span>,
    /// Music and effects, by path.
    pub sounds: Named<SoundId, Clip>,
    /// Variables and inputs, under the names that saves store, which for an input is `event.input`.
    pub vars: Named<VarId, Variable>,
    /// The entries of `define`.
    pub definitions: Named<DefinitionId, Definition>,
    /// The entries of `always`, each with its id.
    pub invariants: Vec<(String, Condition)>,
    /// The step that shows each text with alternatives.
    pub varying: HashMap<TextId, StepId>,
    /// The entries of `backgrounds`.
    pub backgrounds: Named<BackgroundId, Background>,
    /// The entries of `events`, and an event for each map.
    pub events: Named<EventId, Event>,
    /// The entries of `maps`, whose names are those of their events.
    pub maps: Rows<MapId, Map>,
    /// The entries of `cheats`.
    pub cheats: Named<CheatId, Cheat>,
    /// The built-in games, and then the story's own.
    pub games: Named<GameId, Arc<GameKind>>,
    /// For each step that names something renamed, the fingerprints that it had under the former ids.
    pub former_fingerprints: BTreeMap<StepId, Vec<u32>>,
    /// The texts of the story's own games.
    pub game_texts: BTreeMap<TextId, Arc<OwnText>>,
    /// Everything whose visits are counted.
    pub places: Rows<PlaceId, Place>,
    /// Every step. One that has branches comes before the steps in them.
    pub steps: Rows<StepId, Step>,
    /// Every list of steps.
    pub blocks: Rows<BlockId, Block>,
    /// The author's tests.
    pub playthroughs: Vec<Playthrough>,
    /// Each owner's labels, and the ids of its options, actions and things.
    pub locals: HashMap<Owner, BTreeMap<Arc<str>, PlaceId>>,
    /// The places that are things, each with its number on its map.
    pub(super) thing_numbers: HashMap<PlaceId, usize>,
    /// How many items all `pick` steps offer together.
    pub(super) items_in_picks: usize,
    /// Whether anything mentions gold, so that the purse belongs on screen.
    pub uses_gold: bool,
}

/// Names and variables.
impl Tables {
    /// The names that can be used from outside any event.
    pub fn names(&self) -> Names<'_> {
        Names {
            tables: self,
            owner: None,
            game: InGame::None,
        }
    }

    /// An owner's label, option, action or thing of some name.
    pub fn local(&self, owner: Owner, name: &str) -> Option<PlaceId> {
        self.locals.get(&owner)?.get(name).copied()
    }

    /// The ids of an owner's labels, options, actions and things. Without an owner there are none.
    pub fn local_names(&self, owner: Option<Owner>) -> impl Iterator<Item = &str> + Clone {
        let locals = owner.and_then(|owner| self.locals.get(&owner));
        locals.into_iter().flat_map(|locals| locals.keys().map(|name| &**name))
    }

    /// Adds a variable, and if it is an input, adds it to its event too.
    pub(super) fn add_variable(&mut self, variable: Variable) -> VarId {
        let Some(event) = variable.input_of else {
            let name = variable.name.clone();
            return self.vars.add(&name, variable);
        };
        let stored_name = self.stored_input_name(event, &variable.name);
        let id = self.vars.add(&stored_name, variable);
        self.events[event].inputs.push(id);
        id
    }

    /// The name under which saves store an event's input.
    pub(super) fn stored_input_name(&self, event: EventId, input: &str) -> String {
        format!("{}.{input}", self.events.name(event))
    }

    /// An event's input of some name.
    pub fn input(&self, event: EventId, name: &str) -> Option<VarId> {
        if self.events[event].inputs.is_empty() {
            return None;
        }
        self.vars.find(&self.stored_input_name(event, name))
    }

    /// A variable's name as expressions write it.
    pub fn variable_name(&self, variable: VarId) -> &str {
        &self.vars[variable].name
    }

    /// Whether a variable is an event's input.
    pub fn is_input(&self, variable: VarId) -> bool {
        self.vars[variable].input_of.is_some()
    }

    /// The inputs of the event that a step calls, or none if it is not a `call`.
    pub fn inputs_called(&self, step: StepId) -> &[VarId] {
        match &self.steps[step].kind {
            StepKind::Call(call) => &self.events[call.event].inputs,
            _ => &[],
        }
    }

    /// An event's id, or any other owner's id with its section, as in `items/lamp`.
    pub fn owner_name(&self, owner: Owner) -> String {
        let id = match owner {
            Owner::Event(event) => self.events.name(event),
            Owner::Cheat(cheat) => self.cheats.name(cheat),
            Owner::Item(item) => self.catalog.items.name(item),
            Owner::Talk(who) => self.catalog.characters.name(who),
            Owner::Skill(skill) => self.catalog.skills.name(skill),
        };
        stored_owner_name(owner, id)
    }

    /// Every name that stored data may have for an owner: its [`Tables::owner_name`], and then those that it had.
    pub fn owner_names(&self, owner: Owner) -> Vec<String> {
        let stored = |id| stored_owner_name(owner, id);
        match owner {
            Owner::Event(event) => self.events.all_names(event).map(stored).collect(),
            Owner::Cheat(cheat) => self.cheats.all_names(cheat).map(stored).collect(),
            Owner::Item(item) => self.catalog.items.all_names(item).map(stored).collect(),
            Owner::Talk(who) => self.catalog.characters.all_names(who).map(stored).collect(),
            Owner::Skill(skill) => self.catalog.skills.all_names(skill).map(stored).collect(),
        }
    }
}

fn stored_owner_name(owner: Owner, id: &str) -> String {
    let section = match owner {
        Owner::Event(_) => "",
        Owner::Cheat(_) => "cheats/",
        Owner::Item(_) => "items/",
        Owner::Talk(_) => "characters/",
        Owner::Skill(_) => "skills/",
    };
    [section, id].concat()
}

/// Texts.
impl Tables {
    /// Adds a text and where it stands, which share an id.
    pub(super) fn add_text(&mut self, template: Template, origin: Origin) -> TextId {
        self.origins.push(origin);
        self.catalog.texts.push(template)
    }

    /// Adds words that can be translated but hold no markup, such as a variable's value or a cheat's code.
    pub(super) fn add_bare_text(&mut self, words: &str, span: Span) -> TextId {
        let origin = Origin {
            span,
            owner: None,
            speaker: None,
        };
        self.add_text(Template::literal(words), origin)
    }

    /// What tells a text from the same words elsewhere, for translators: its event and its speaker, or else its kind.
    pub fn context_of(&self, text: TextId) -> String {
        let Origin { owner, speaker, .. } = self.origins[text];
        match (owner, speaker) {
            (Some(owner), Some(who)) => format!("{}/{}", self.owner_name(owner), self.catalog.characters.name(who)),
            (Some(owner), None) => self.owner_name(owner),
            (None, _) => self.context_outside_steps(text).to_owned(),
        }
    }

    fn context_outside_steps(&self, text: TextId) -> &'static str {
        if self.game_texts.contains_key(&text) {
            "(games)"
        } else if self.is_value(text) {
            po::VALUES_CONTEXT
        } else if self.cheat_entered_by(text).is_some() {
            po::CODES_CONTEXT
        } else if self.is_term(text) {
            "(terms)"
        } else {
            "(names)"
        }
    }

    /// Whether a text is the value of a variable.
    pub fn is_value(&self, text: TextId) -> bool {
        self.catalog.values.get(self.catalog.texts[text].source()) == Some(&text)
    }

    /// Whether a text is one of the story's `terms`.
    pub(super) fn is_term(&self, text: TextId) -> bool {
        self.catalog.terms.iter().any(|&(_, term)| term == text)
    }

    /// The cheat whose code a text is.
    pub fn cheat_entered_by(&self, text: TextId) -> Option<CheatId> {
        self.cheats.ids().find(|&cheat| self.cheats[cheat].words == Some(text))
    }
}

/// Steps.
impl Tables {
    /// What a step belongs to.
    pub fn owner(&self, step: StepId) -> Owner {
        self.blocks[self.steps[step].block].owner
    }

    /// The steps of an event, cheat, item, talk or skill.
    pub fn body(&self, owner: Owner) -> BlockId {
        match owner {
            Owner::Event(event) => self.events[event].body,
            Owner::Cheat(cheat) => self.cheats[cheat].body,
            Owner::Item(item) => self.catalog.items[item].steps.unwrap_or_default(),
            Owner::Talk(who) => self.catalog.characters[who].talk.unwrap_or_default(),
            Owner::Skill(skill) => self.steps[self.catalog.skills[skill].game.unwrap_or_default()].block,
        }
    }

    /// Whether an option is an item that has no case in its `pick`, and so shares its branch with all such.
    pub fn is_without_case(&self, option: &ChoiceOption) -> bool {
        let menu = self.blocks[option.body].parent.and_then(|step| self.choice(step));
        let pick = menu.and_then(|menu| menu.pick.as_ref());
        pick.is_some_and(|pick| pick.other_items == option.body)
    }

    /// The fingerprint of an option's branch, or of its words if it has no branch of its own; and then those that it had under its former ids.
    pub fn option_fingerprints(&self, option: &ChoiceOption) -> Vec<u32> {
        if self.is_without_case(option) {
            return vec![Fingerprint::of(self.catalog.texts[option.text].source()).short()];
        }
        let mut fingerprints = vec![self.blocks[option.body].fingerprint];
        if let Some(place) = option.place {
            fingerprints.extend(self.places[place].was.iter().map(|id| Fingerprint::of(id).short()));
        }
        fingerprints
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

    /// The `choice` step at `step`, if it is one.
    pub fn choice(&self, step: StepId) -> Option<&Choice> {
        match &self.steps[step].kind {
            StepKind::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// The `play` step at `step`, if it is one.
    pub fn play(&self, step: StepId) -> Option<&Play> {
        match &self.steps[step].kind {
            StepKind::Play(play) => Some(play),
            _ => None,
        }
    }
}

/// Games.
impl Tables {
    /// Makes a game one that `play` can name.
    pub(super) fn add_game(&mut self, game: Arc<GameKind>) -> GameId {
        let skill_facts = GameFact::list(&SKILL_FACTS.map(|name| (name, Type::Text)));
        for fact in game.facts.iter().chain(&skill_facts) {
            self.catalog.game_facts.add(fact);
        }
        let name = game.name.clone();
        self.games.add(&name, game)
    }

    /// The game that a `play` step starts.
    pub fn game(&self, step: StepId) -> Option<&GameKind> {
        self.play(step).map(|play| &*play.game)
    }

    /// The id of the game that a `play` step starts.
    pub fn game_id(&self, step: StepId) -> Option<GameId> {
        self.games.find(&self.game(step)?.name)
    }

    /// Whether a step is the one that plays a skill's game, inside a battle.
    pub fn is_skill_game(&self, step: StepId) -> bool {
        matches!(self.owner(step), Owner::Skill(_))
    }

    /// The `play` step of each skill that has a game.
    pub fn skill_games(&self) -> impl Iterator<Item = StepId> {
        self.catalog.skills.iter().filter_map(|(_, skill)| skill.game)
    }

    /// The innermost `play` step among whose outcomes a step stands.
    pub fn game_before(&self, step: StepId) -> Option<StepId> {
        let mut block = self.steps[step].block;
        loop {
            let parent = self.blocks[block].parent?;
            if let Some(play) = self.play(parent)
                && play.branches.iter().any(|&(_, branch)| branch == block)
            {
                return Some(parent);
            }
            block = self.steps[parent].block;
        }
    }

    /// Every outcome that any game has, with its name.
    pub fn outcomes(&self) -> Vec<(&str, Outcome)> {
        let own = self.games.iter().flat_map(|(_, game)| game.own_outcomes());
        Outcome::ALL.into_iter().chain(own).collect()
    }

    /// A game's outcomes with their names, or every game's if none is given. Saves count branches in this order.
    pub(super) fn outcomes_of<'a>(&'a self, game: Option<&'a GameKind>) -> Vec<(&'a str, Outcome)> {
        let Some(game) = game else {
            return self.outcomes();
        };
        let built_in = Outcome::ALL
            .into_iter()
            .filter(|(_, outcome)| game.outcomes.contains(outcome));
        built_in.chain(game.own_outcomes()).collect()
    }

    /// The name that authors write for an outcome of any game.
    pub fn outcome_name(&self, outcome: Outcome) -> &str {
        let found = self.outcomes().into_iter().find(|&(_, known)| known == outcome);
        found.map_or("", |(name, _)| name)
    }
}
