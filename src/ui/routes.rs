//! The map of the routes taken, as rows of text for both kinds of play.

use super::{Context, words};
use crate::base::text::{self, Styled, theme};
use crate::play::progress::routes::{self, Branch, Fork, Goal};

/// The most columns of one name or option.
const LABEL: i32 = 44;

/// One row of the map.
pub struct RouteRow {
    /// The lines that join it to those above.
    pub branches: String,
    pub text: Styled,
    /// How many of an event's options have been tried.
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
    let mut drawer = Drawer {
        cx,
        stops: stops.iter().map(|stop| (stop.event, stop)).collect(),
        rows: Vec::new(),
    };
    for stop in stops.iter().filter(|stop| !stop.forks.is_empty()) {
        let (taken, all) = routes::tally(&stop.forks);
        let text = drawer.arrows(
            Styled::new(&drawer.name(Goal::Event(stop.event)), theme::ACCENT.bold()),
            &stop.onward,
        );
        drawer.rows.push(RouteRow {
            branches: "◆ ".into(),
            text,
            tally: format!("{taken}/{all}"),
        });
        drawer.forks(&stop.forks, "");
    }
    drawer.rows
}

struct Drawer<'a> {
    cx: &'a Context,
    stops: foldhash::HashMap<crate::base::id::EventId, &'a routes::Stop>,
    rows: Vec<RouteRow>,
}

impl Drawer<'_> {
    fn label(&self, text: crate::base::id::TextId) -> String {
        text::shorten(&text::typed(&self.cx.presenter().name(text)), LABEL).into_owned()
    }

    fn name(&self, goal: Goal) -> String {
        let story = &self.cx.story;
        match goal {
            Goal::Ending(ending) => format!("★ {}", self.label(story.catalog.endings[ending].title)),
            Goal::Event(event) => {
                routes::name_of(story, &self.cx.files.profile(), event).map_or("…".into(), |name| self.label(name))
            }
        }
    }

    fn arrows(&self, text: Styled, onward: &[Goal]) -> Styled {
        let (mut goals, mut names, mut at) = (onward.to_vec(), Vec::new(), 0);
        while let Some(&goal) = goals.get(at) {
            match if let Goal::Event(event) = goal {
                self.stops.get(&event)
            } else {
                None
            } {
                Some(stop) if stop.forks.is_empty() && !stop.onward.is_empty() => {
                    goals.extend(Vec::from_iter(stop.onward.iter().filter(|goal| !goals.contains(goal))))
                }
                _ => names.extend(Some(self.name(goal)).filter(|name| !names.contains(name))),
            }
            at += 1;
        }
        if names.is_empty() {
            text
        } else {
            text.and(&format!(" → {}", names.join(", ")), theme::SOFT)
        }
    }

    fn forks(&mut self, forks: &[Fork], indent: &str) {
        for (nth, fork) in forks.iter().enumerate() {
            for (at, branch) in fork.iter().enumerate() {
                let is_last = nth + 1 == forks.len() && at + 1 == fork.len();
                let branches = format!("{indent}{}─ ", if is_last { '╰' } else { '├' });
                let (text, inner) = match branch {
                    Branch::Untried => (Styled::new(self.cx.say(words::UNTRIED), theme::GOLD), &[][..]),
                    Branch::Taken { text, forks, onward } => (
                        self.arrows(Styled::new(&self.label(*text), theme::TEXT), onward),
                        &forks[..],
                    ),
                };
                self.rows.push(RouteRow {
                    branches,
                    text,
                    tally: String::new(),
                });
                self.forks(inner, &format!("{indent}{}  ", if is_last { ' ' } else { '│' }));
            }
        }
    }
}
