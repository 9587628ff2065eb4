//! The map of the routes taken, as rows of text for both kinds of play.

use foldhash::HashMap;

use super::{Context, words};
use crate::base::id::{EventId, TextId};
use crate::base::text::{self, Styled, theme};
use crate::play::progress::routes::{self, Branch, Destination, RouteMenu};

/// The most columns of one name or option.
const LABEL_COLUMNS: i32 = 44;

/// One row of the map.
pub struct RouteRow {
    /// The lines that join it to the rows above.
    pub branches: String,
    pub text: Styled,
    /// How many of an event's options have been tried. It is empty in the row of an option.
    pub tally: String,
}

/// Whether there is a route to show.
pub fn has_routes(cx: &Context) -> bool {
    !cx.files.profile().picked.is_empty()
}

/// The whole map. Events with no choice in them are passed over, so that an arrow names the next one that has.
pub fn route_rows(cx: &Context) -> Vec<RouteRow> {
    if let Some(session) = &cx.session {
        session.mark_visited(session.world());
    }
    let stops = routes::stops(&cx.story, &cx.files.profile());
    let mut writer = RouteWriter {
        cx,
        stops: stops.iter().map(|stop| (stop.event, stop)).collect(),
        rows: Vec::new(),
    };
    for stop in &stops {
        if !stop.forks.is_empty() {
            writer.add_event(stop);
        }
    }
    writer.rows
}

struct RouteWriter<'a> {
    cx: &'a Context,
    stops: HashMap<EventId, &'a routes::VisitedEvent>,
    rows: Vec<RouteRow>,
}

impl RouteWriter<'_> {
    /// Adds an event's heading, and the tree of its options.
    fn add_event(&mut self, stop: &routes::VisitedEvent) {
        let (taken, all) = routes::tally(&stop.forks);
        let heading = Styled::new(&self.name(Destination::Event(stop.event)), theme::ACCENT.bold());
        let text = self.with_arrow(heading, &stop.onward);
        self.rows.push(RouteRow {
            branches: "◆ ".into(),
            text,
            tally: format!("{taken}/{all}"),
        });
        self.add_forks(&stop.forks, "");
    }

    /// Adds a row for each option of some choices, with the choices inside it beneath it.
    fn add_forks(&mut self, forks: &[RouteMenu], indent: &str) {
        for (fork_index, fork) in forks.iter().enumerate() {
            for (branch_index, branch) in fork.iter().enumerate() {
                let is_last = fork_index + 1 == forks.len() && branch_index + 1 == fork.len();
                let joint = if is_last { '╰' } else { '├' };
                let text = self.branch_text(branch);
                self.rows.push(RouteRow {
                    branches: format!("{indent}{joint}─ "),
                    text,
                    tally: String::new(),
                });
                if let Branch::Taken { forks: inner, .. } = branch {
                    let trunk = if is_last { ' ' } else { '│' };
                    self.add_forks(inner, &format!("{indent}{trunk}  "));
                }
            }
        }
    }

    fn branch_text(&self, branch: &Branch) -> Styled {
        match branch {
            Branch::Untried => Styled::new(self.cx.say(words::UNTRIED), theme::GOLD),
            Branch::Taken { text, onward, .. } => self.with_arrow(Styled::new(&self.label(*text), theme::TEXT), onward),
        }
    }

    /// A text followed by an arrow to where it leads, if it leads anywhere.
    fn with_arrow(&self, text: Styled, onward: &[Destination]) -> Styled {
        let names = self.destinations(onward);
        if names.is_empty() {
            return text;
        }
        text.and(&format!(" → {}", names.join(", ")), theme::SOFT)
    }

    /// The names of some goals, each once. An event without a choice is replaced by where it leads, breadth first.
    fn destinations(&self, onward: &[Destination]) -> Vec<String> {
        let mut queue = onward.to_vec();
        let mut names = Vec::new();
        let mut next = 0;
        while let Some(&goal) = queue.get(next) {
            next += 1;
            if let Some(beyond) = self.passes_on_to(goal) {
                let unseen: Vec<Destination> = beyond.iter().copied().filter(|goal| !queue.contains(goal)).collect();
                queue.extend(unseen);
                continue;
            }
            let name = self.name(goal);
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    /// Where a goal leads, if it is an event that has no choice and leads somewhere.
    fn passes_on_to(&self, goal: Destination) -> Option<&[Destination]> {
        let Destination::Event(event) = goal else { return None };
        let stop = self.stops.get(&event)?;
        if stop.forks.is_empty() && !stop.onward.is_empty() {
            Some(&stop.onward)
        } else {
            None
        }
    }

    fn name(&self, goal: Destination) -> String {
        let story = &self.cx.story;
        match goal {
            Destination::Ending(ending) => format!("★ {}", self.label(story.catalog.endings[ending].title)),
            Destination::Event(event) => match routes::name_of(story, &self.cx.files.profile(), event) {
                Some(name) => self.label(name),
                None => "…".into(),
            },
        }
    }

    fn label(&self, text: TextId) -> String {
        let one_line = text::typed(&self.cx.presenter().name(text));
        text::shorten(&one_line, LABEL_COLUMNS).into_owned()
    }
}
