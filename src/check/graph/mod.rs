//! The route map that `madang graph` prints: events, choices, games and endings, with arrows between them.

mod dot;
mod mermaid;
mod trace;

use std::collections::BTreeSet;

use crate::base::id::{CharacterId, CheatId, EndingId, EventId, Id, ItemId, MapId, StepId};
use crate::base::text::{self, Language};
use crate::rules::world::Presenter;
use crate::story::Story;

/// The most columns of a title or an option that a route map shows.
const MAX_LABEL_COLUMNS: i32 = 200;

/// A story's route map.
pub struct RouteMap<'a> {
    story: &'a Story,
    nodes: BTreeSet<RouteNode>,
    arrows: BTreeSet<RouteArrow>,
}

/// A box of the route map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum RouteNode {
    Event(EventId),
    Map(MapId),
    Choice(StepId),
    Game(StepId),
    Ending(EndingId),
    Cheat(CheatId),
    Item(ItemId),
    Talk(CharacterId),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RouteArrow {
    from: RouteNode,
    to: RouteNode,
    /// The option or the outcome that leads along it. Empty if the story goes there by itself.
    label: String,
    /// Whether the story comes back afterwards. Such an arrow is dashed.
    is_call: bool,
}

impl RouteNode {
    /// The node's identifier in the output. It holds nothing that an author wrote, and so needs no escaping.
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

impl<'a> RouteMap<'a> {
    /// The route map of all that is written, whether or not its conditions can ever hold.
    pub fn of(story: &'a Story) -> Self {
        trace::route_map(story)
    }

    /// How many arrows the route map has.
    pub fn arrow_count(&self) -> usize {
        self.arrows.len()
    }

    /// Shows the story's texts in its own language, with the values that it starts with.
    fn presenter(&self) -> Presenter<'a> {
        Presenter {
            world: &self.story.opening,
            catalog: &self.story.catalog,
            language: Language::default(),
        }
    }

    fn title(&self, node: RouteNode) -> String {
        let story = self.story;
        let presenter = self.presenter();
        match node {
            RouteNode::Event(id) => match story.events[id].title {
                Some(title) => format!("{} ({})", presenter.name(title), story.events.name(id)),
                None => story.events.name(id).to_owned(),
            },
            RouteNode::Map(id) => format!("map: {}", self.title(RouteNode::Event(story.maps[id].event))),
            RouteNode::Choice(_) => "choice".into(),
            RouteNode::Game(step) => story.game(step).map_or("", |game| &game.name).to_owned(),
            RouteNode::Ending(id) => presenter.name(story.catalog.endings[id].title),
            RouteNode::Cheat(id) => format!("cheat: {}", story.cheats[id].spelling),
            RouteNode::Item(id) => format!("use: {}", presenter.item(id)),
            RouteNode::Talk(id) => format!("talk: {}", presenter.who(id)),
        }
    }
}

/// A label as one line of limited length.
fn one_line(label: &str) -> String {
    text::shorten(text::typed(label).trim(), MAX_LABEL_COLUMNS).into_owned()
}
