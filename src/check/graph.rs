//! The route map: events, choices, games and endings, and the ways between them.

use std::collections::{BTreeSet, HashSet};

use crate::base::id::{BlockId, CharacterId, CheatId, EndingId, EventId, Id, ItemId, MapId, Rows, StepId};
use crate::base::text::{self, Language};
use crate::rules::world::Presenter;
use crate::story::{Aspect, Cause, Lead, Owner, Story};

/// The most columns of a title or option that a map shows.
const LABEL: i32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Spot {
    Event(EventId),
    Map(MapId),
    Choice(StepId),
    Game(StepId),
    Ending(EndingId),
    Cheat(CheatId),
    Item(ItemId),
    Talk(CharacterId),
}

impl Spot {
    /// Its name in the map, which nothing that an author wrote is part of.
    fn id(self) -> String {
        match self {
            Self::Event(id) => format!("event{}", id.index()),
            Self::Map(id) => format!("map{}", id.index()),
            Self::Choice(id) => format!("choice{}", id.index()),
            Self::Game(id) => format!("game{}", id.index()),
            Self::Ending(id) => format!("ending{}", id.index()),
            Self::Cheat(id) => format!("cheat{}", id.index()),
            Self::Item(id) => format!("item{}", id.index()),
            Self::Talk(id) => format!("talk{}", id.index()),
        }
    }
}

/// A story's route map.
pub struct RouteMap<'a> {
    story: &'a Story,
    spots: BTreeSet<Spot>,
    ways: BTreeSet<Way>,
    walks: Rows<MapId, Vec<StepId>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    from: Spot,
    to: Spot,
    label: String,
    is_call: bool,
}

/// The spot of a step that forks.
fn fork(story: &Story, step: StepId) -> Option<Spot> {
    let forks = story.steps[step].kind.has(|aspect| matches!(aspect, Aspect::Forks));
    forks.then(|| match story.choice(step).map(|choice| choice.map) {
        Some(Some(map)) => Spot::Map(map),
        Some(None) => Spot::Choice(step),
        None => Spot::Game(step),
    })
}

fn spot_of(story: &Story, event: EventId) -> Spot {
    story.events[event].map.map_or(Spot::Event(event), Spot::Map)
}

/// For each map, the steps that begin a walk which may cross to it.
fn walks_to(story: &Story) -> Rows<MapId, Vec<StepId>> {
    let walks = || {
        story
            .steps
            .iter()
            .filter_map(|(id, step)| Some((id, step.kind.walk()?)))
    };
    let mut onward: Rows<MapId, Vec<MapId>> = story.maps.ids().map(|_| Vec::new()).collect();
    for (from, to) in walks().filter_map(|(id, walk)| Some((story.map_around(id)?, walk.map))) {
        onward[from].push(to);
    }
    let mut starts: Rows<MapId, Vec<StepId>> = story.maps.ids().map(|_| Vec::new()).collect();
    for (id, walk) in walks().filter(|(_, walk)| !walk.crosses) {
        let mut pending = vec![walk.map];
        while let Some(map) = pending.pop() {
            if starts[map].last() != Some(&id) {
                starts[map].push(id);
                pending.extend(&onward[map]);
            }
        }
    }
    starts
}

impl<'a> RouteMap<'a> {
    /// The map of every way that is written, whether or not its conditions can hold.
    pub fn of(story: &'a Story) -> Self {
        let spots = story
            .events
            .ids()
            .map(|id| spot_of(story, id))
            .chain(story.catalog.endings.ids().map(Spot::Ending))
            .collect();
        let mut map = Self {
            story,
            spots,
            ways: BTreeSet::new(),
            walks: walks_to(story),
        };
        let entry = |block: BlockId| story.blocks[block].entry;
        for (id, event) in story.events.iter().filter(|(_, event)| event.map.is_none()) {
            map.follow(Spot::Event(id), "", entry(event.body));
        }
        for (id, cheat) in story.cheats.iter() {
            map.follow(Spot::Cheat(id), "", entry(cheat.body));
        }
        for (id, body) in story
            .catalog
            .items
            .iter()
            .filter_map(|(id, item)| Some((id, item.steps?)))
        {
            map.follow(Spot::Item(id), "", entry(body));
        }
        for (id, body) in story
            .catalog
            .characters
            .iter()
            .filter_map(|(id, who)| Some((id, who.talk?)))
        {
            map.follow(Spot::Talk(id), "", entry(body));
        }
        for (id, step) in story.steps.iter() {
            let Some(spot) = fork(story, id) else { continue };
            map.spots.insert(spot);
            for lead in step.kind.leads() {
                let (cause, first) = match lead {
                    Lead::Branch { block, cause, .. } => (cause, entry(block)),
                    Lead::Below(cause) => (cause, step.next),
                    Lead::Jump(_) | Lead::Reopen(_) | Lead::Call(_) | Lead::Return | Lead::End(_) => continue,
                };
                let label = match cause {
                    Cause::Story => String::new(),
                    Cause::Option(text) => map.presenter().name(text),
                    Cause::Timeout => "(timeout)".into(),
                    Cause::NothingLeft => "(else)".into(),
                    Cause::Outcome(outcome) => story.outcome_name(outcome).into(),
                    Cause::During => "(during)".into(),
                };
                map.follow(spot, &label, first);
            }
        }
        map
    }

    fn presenter(&self) -> Presenter<'a> {
        Presenter {
            world: &self.story.opening,
            catalog: &self.story.catalog,
            language: Language::default(),
        }
    }

    /// Adds a way to each spot that the steps from `first` on come to next.
    fn follow(&mut self, from: Spot, label: &str, first: StepId) {
        let (story, mut pending, mut seen) = (self.story, vec![first], HashSet::new());
        while let Some(id) = pending.pop() {
            let step = &story.steps[id];
            let mut onward = Vec::from_iter(step.guard.as_ref().map(|_| step.next));
            let mut arrive = |to, is_call| {
                self.spots.insert(from);
                // Most things lead only back to their map, and drawing that would bury its exits.
                if from != to || !matches!(from, Spot::Map(_)) {
                    self.ways.insert(Way {
                        from,
                        to,
                        label: label.to_owned(),
                        is_call,
                    });
                }
            };
            let leads = fork(story, id).map_or_else(
                || step.kind.leads(),
                |spot| {
                    arrive(spot, false);
                    Vec::new()
                },
            );
            for lead in leads {
                match lead {
                    Lead::Branch { block, .. } => onward.push(story.blocks[block].entry),
                    Lead::Below(_) => onward.extend(step.kind.walk().is_none().then_some(step.next)),
                    Lead::Jump(place) => match story.places[place].owner {
                        Owner::Event(event) if !story.stays_within(id, place) => arrive(spot_of(story, event), false),
                        _ => onward.push(story.entry(place)),
                    },
                    Lead::Reopen(menu) => arrive(fork(story, menu).unwrap_or(from), false),
                    Lead::Call(event) => arrive(spot_of(story, event), step.kind.walk().is_none()),
                    Lead::End(ending) => arrive(Spot::Ending(ending), false),
                    Lead::Return => {
                        let left = story
                            .map_around(id)
                            .filter(|&map| story.steps[story.maps[map].menu].next == id);
                        onward.extend(
                            left.iter()
                                .flat_map(|&map| &self.walks[map])
                                .map(|&walk| story.steps[walk].next),
                        );
                    }
                }
            }
            pending.extend(onward.into_iter().filter(|&next| seen.insert(next)));
        }
    }

    fn title(&self, spot: Spot) -> String {
        let (story, presenter) = (self.story, self.presenter());
        match spot {
            Spot::Event(id) => story.events[id]
                .title
                .map_or(story.events.name(id).to_owned(), |title| {
                    format!("{} ({})", presenter.name(title), story.events.name(id))
                }),
            Spot::Map(id) => format!("map: {}", self.title(Spot::Event(story.maps[id].event))),
            Spot::Choice(_) => "choice".into(),
            Spot::Game(step) => story.game(step).map_or("", |game| &game.name).to_owned(),
            Spot::Ending(id) => presenter.name(story.catalog.endings[id].title),
            Spot::Cheat(id) => format!("cheat: {}", story.cheats[id].spelling),
            Spot::Item(id) => format!("use: {}", presenter.item(id)),
            Spot::Talk(id) => format!("talk: {}", presenter.who(id)),
        }
    }

    /// The map for Mermaid. Every sign goes as a character code, so that none is read as syntax or HTML.
    pub fn to_mermaid(&self) -> String {
        // Labels are Markdown to it, in which even `1.` begins a list.
        let escaped = |label: &str| {
            let after_number = label.find(|c: char| !c.is_ascii_digit()).filter(|&at| at > 0);
            let is_markup =
                |at, c: char| c.is_ascii_punctuation() && (!",.!?'".contains(c) || Some(at) == after_number);
            label
                .char_indices()
                .map(|(at, c)| {
                    if is_markup(at, c) {
                        format!("#{};", c as u32)
                    } else {
                        c.to_string()
                    }
                })
                .collect::<String>()
        };
        // It takes no empty text.
        let quoted = |label: &str| {
            // It finds `direction LR` even between quotes.
            format!("\"{:1}\"", escaped(&tidy(label)).replace("direction ", "direction#32;"))
        };
        let spots = self.spots.iter().map(|&spot| {
            let (open, close) = match spot {
                Spot::Event(_) => ("[", "]"),
                Spot::Map(_) => ("[[", "]]"),
                Spot::Choice(_) => ("{", "}"),
                Spot::Game(_) => ("{{", "}}"),
                Spot::Ending(_) => ("([", "])"),
                Spot::Cheat(_) | Spot::Item(_) | Spot::Talk(_) => (">", "]"),
            };
            format!("  {}{open}{}{close}\n", spot.id(), quoted(&self.title(spot)))
        });
        let ways = self.ways.iter().map(
            |Way {
                 from,
                 to,
                 label,
                 is_call,
             }| {
                let label = if label.is_empty() {
                    String::new()
                } else {
                    format!("|{}|", quoted(label))
                };
                format!(
                    "  {} {}{label} {}\n",
                    from.id(),
                    if *is_call { "-.->" } else { "-->" },
                    to.id()
                )
            },
        );
        ["flowchart TD\n".to_owned()]
            .into_iter()
            .chain(spots)
            .chain(ways)
            .collect()
    }

    /// How many arrows it has.
    pub fn edges(&self) -> usize {
        self.ways.len()
    }

    /// The map for Graphviz.
    pub fn to_dot(&self) -> String {
        let quoted = |label: &str| {
            format!(
                "\"{}\"",
                tidy(label)
                    .replace('\\', "\\\\")
                    .replace('"', "\\\"")
                    .replace('&', "&amp;")
            )
        };
        let spots = self.spots.iter().map(|&spot| {
            let shape = match spot {
                Spot::Event(_) => "box",
                Spot::Map(_) => "box3d",
                Spot::Choice(_) => "diamond",
                Spot::Game(_) => "hexagon",
                Spot::Ending(_) => "oval, peripheries=2",
                Spot::Cheat(_) | Spot::Item(_) | Spot::Talk(_) => "note",
            };
            format!(
                "  {} [label={}, shape={shape}];\n",
                spot.id(),
                quoted(&self.title(spot))
            )
        });
        let ways = self.ways.iter().map(
            |Way {
                 from,
                 to,
                 label,
                 is_call,
             }| {
                format!(
                    "  {} -> {} [label={}{}];\n",
                    from.id(),
                    to.id(),
                    quoted(label),
                    if *is_call { ", style=dashed" } else { "" }
                )
            },
        );
        ["digraph story {\n".to_owned()]
            .into_iter()
            .chain(spots)
            .chain(ways)
            .chain(["}\n".to_owned()])
            .collect()
    }
}

fn tidy(label: &str) -> String {
    text::shorten(text::typed(label).trim(), LABEL).into_owned()
}
