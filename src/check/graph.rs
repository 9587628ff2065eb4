//! The route map: events, choices, games and endings, and the ways between them.

use std::collections::{BTreeSet, HashSet};

use crate::id::{BlockId, CheatId, EndingId, EventId, Id, ItemId, StepId};
use crate::story::{Owner, PlaceKind, StepKind, Story};
use crate::text::{self, Language};
use crate::world::Presenter;

/// The most columns of a title or option that a map shows.
const LABEL: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Spot {
    Event(EventId),
    Choice(StepId),
    Game(StepId),
    Ending(EndingId),
    Cheat(CheatId),
    Item(ItemId),
}

impl Spot {
    /// Its name in the map, which nothing that an author wrote is part of.
    fn id(self) -> String {
        match self {
            Self::Event(id) => format!("event{}", id.index()),
            Self::Choice(id) => format!("choice{}", id.index()),
            Self::Game(id) => format!("game{}", id.index()),
            Self::Ending(id) => format!("ending{}", id.index()),
            Self::Cheat(id) => format!("cheat{}", id.index()),
            Self::Item(id) => format!("item{}", id.index()),
        }
    }
}

/// A story's route map.
pub struct RouteMap<'a> {
    story: &'a Story,
    spots: BTreeSet<Spot>,
    /// From, to, the label, and whether it is a call.
    ways: BTreeSet<(Spot, Spot, String, bool)>,
}

impl<'a> RouteMap<'a> {
    /// The map of every way that is written, whether or not its conditions can hold.
    pub fn of(story: &'a Story) -> Self {
        let spots = story.events.ids().map(Spot::Event).chain(story.catalog.endings.ids().map(Spot::Ending)).collect();
        let mut map = Self { story, spots, ways: BTreeSet::new() };
        let entry = |block: BlockId| story.blocks[block].entry;
        for (id, event) in story.events.iter() {
            map.follow(Spot::Event(id), "", entry(event.body));
        }
        for (id, cheat) in story.cheats.iter() {
            map.follow(Spot::Cheat(id), "", entry(cheat.body));
        }
        for (id, body) in story.catalog.items.iter().filter_map(|(id, item)| Some((id, item.steps?))) {
            map.follow(Spot::Item(id), "", entry(body));
        }
        for (id, step) in story.steps.iter() {
            let below = |block: Option<BlockId>| block.map_or(step.next, entry);
            if let Some(choice) = story.choice(id) {
                map.spots.insert(Spot::Choice(id));
                for option in &choice.options {
                    map.follow(Spot::Choice(id), &map.presenter().name(option.text), entry(option.body))
                }
                let can_run_out = choice.again.is_some()
                    && choice.options.iter().all(|option| option.once || option.condition.is_some());
                if choice.timeout.is_some() || choice.otherwise.is_some() || can_run_out {
                    map.follow(
                        Spot::Choice(id),
                        if choice.timeout.is_some() { "(timeout)" } else { "(else)" },
                        below(choice.otherwise),
                    );
                }
            } else if let Some(play) = story.play(id) {
                map.spots.insert(Spot::Game(id));
                for &outcome in play.game.outcomes.iter().filter(|&&outcome| !play.is_fatal(outcome)) {
                    map.follow(Spot::Game(id), outcome.name(), below(play.branch(outcome)));
                }
                for interlude in &play.during {
                    map.follow(Spot::Game(id), "(during)", entry(interlude.body));
                }
            }
        }
        map
    }

    fn presenter(&self) -> Presenter<'a> {
        Presenter { world: &self.story.opening, catalog: &self.story.catalog, language: Language::default() }
    }

    /// Adds a way to each spot that the steps from `first` on come to next.
    fn follow(&mut self, from: Spot, label: &str, first: StepId) {
        let (story, mut pending, mut seen) = (self.story, vec![first], HashSet::new());
        while let Some(id) = pending.pop() {
            let step = &story.steps[id];
            let (spot, onward) = match step.kind {
                StepKind::Choice(_) => (Some(Spot::Choice(id)), Vec::new()),
                StepKind::Reopen(menu) => (Some(Spot::Choice(menu)), Vec::new()),
                StepKind::Play(_) => (Some(Spot::Game(id)), Vec::new()),
                StepKind::End(ending) => (Some(Spot::Ending(ending)), Vec::new()),
                StepKind::Call(event) => (Some(Spot::Event(event)), vec![step.next]),
                StepKind::Goto(place) => match story.places[place] {
                    crate::story::Place { owner: Owner::Event(event), kind, .. }
                        if Owner::Event(event) != story.owner(id) || kind == PlaceKind::Event(event) =>
                    {
                        (Some(Spot::Event(event)), Vec::new())
                    }
                    _ => (None, vec![story.entry(place)]),
                },
                StepKind::Return | StepKind::Finish => (None, Vec::new()),
                ref kind => {
                    let always_branches =
                        matches!(kind, StepKind::Random(_) | StepKind::When { otherwise: Some(_), .. });
                    (
                        None,
                        kind.branches()
                            .into_iter()
                            .map(|block| story.blocks[block].entry)
                            .chain((!always_branches).then_some(step.next))
                            .collect(),
                    )
                }
            };
            if let Some(to) = spot {
                self.spots.insert(from);
                self.ways.insert((from, to, label.to_owned(), matches!(step.kind, StepKind::Call(_))));
            }
            pending.extend(
                onward.into_iter().chain(step.guard.as_ref().map(|_| step.next)).filter(|&next| seen.insert(next)),
            );
        }
    }

    fn title(&self, spot: Spot) -> String {
        let (story, presenter) = (self.story, self.presenter());
        match spot {
            Spot::Event(id) => story.events[id].title.map_or(story.events.name(id).to_owned(), |title| {
                format!("{} ({})", presenter.name(title), story.events.name(id))
            }),
            Spot::Choice(_) => "choice".into(),
            Spot::Game(step) => story.game(step).map_or("", |game| game.name).to_owned(),
            Spot::Ending(id) => presenter.name(story.catalog.endings[id].title),
            Spot::Cheat(id) => format!("cheat: {}", story.cheats[id].spelling),
            Spot::Item(id) => format!("use: {}", presenter.item(id)),
        }
    }

    /// The map for Mermaid. Every sign goes as a character code, so that none is read as syntax or HTML.
    pub fn to_mermaid(&self) -> String {
        let escaped = |c: char| {
            if c.is_ascii_punctuation() && !",.!?'".contains(c) { format!("#{};", c as u32) } else { c.to_string() }
        };
        // It takes no empty text.
        let quoted = |label: &str| {
            // It finds `direction LR` even between quotes.
            format!(
                "\"{:1}\"",
                tidy(label).chars().map(escaped).collect::<String>().replace("direction ", "direction#32;")
            )
        };
        let spots = self.spots.iter().map(|&spot| {
            let (open, close) = match spot {
                Spot::Event(_) => ("[", "]"),
                Spot::Choice(_) => ("{", "}"),
                Spot::Game(_) => ("{{", "}}"),
                Spot::Ending(_) => ("([", "])"),
                Spot::Cheat(_) | Spot::Item(_) => (">", "]"),
            };
            format!("  {}{open}{}{close}\n", spot.id(), quoted(&self.title(spot)))
        });
        let ways = self.ways.iter().map(|(from, to, label, is_call)| {
            let label = if label.is_empty() { String::new() } else { format!("|{}|", quoted(label)) };
            format!("  {} {}{label} {}\n", from.id(), if *is_call { "-.->" } else { "-->" }, to.id())
        });
        ["flowchart TD\n".to_owned()].into_iter().chain(spots).chain(ways).collect()
    }

    /// The map for Graphviz.
    pub fn to_dot(&self) -> String {
        let quoted = |label: &str| {
            format!("\"{}\"", tidy(label).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
        };
        let spots = self.spots.iter().map(|&spot| {
            let shape = match spot {
                Spot::Event(_) => "box",
                Spot::Choice(_) => "diamond",
                Spot::Game(_) => "hexagon",
                Spot::Ending(_) => "oval, peripheries=2",
                Spot::Cheat(_) | Spot::Item(_) => "note",
            };
            format!("  {} [label={}, shape={shape}];\n", spot.id(), quoted(&self.title(spot)))
        });
        let ways = self.ways.iter().map(|(from, to, label, is_call)| {
            format!(
                "  {} -> {} [label={}{}];\n",
                from.id(),
                to.id(),
                quoted(label),
                if *is_call { ", style=dashed" } else { "" }
            )
        });
        ["digraph story {\n".to_owned()].into_iter().chain(spots).chain(ways).chain(["}\n".to_owned()]).collect()
    }
}

fn tidy(label: &str) -> String {
    text::shorten(text::typed(label).trim(), LABEL).into_owned()
}
