//! The chart of the routes taken, in the player's words, for both kinds of play. Of what the player has not seen, it
//! tells only where that is.

use super::{Context, words};
use crate::base::id::{EndingId, TextId};
use crate::base::text::{self, Styled, theme};
use crate::play::progress::routes::{self, Fork, Landmark, Stretch};

/// A chapter that the player has seen.
pub struct ChartChapter {
    pub title: String,
    /// How many of its options have been tried. It is empty if there are none.
    pub tally: String,
    /// Each fork's name, and its options.
    pub forks: Vec<(String, Vec<Styled>)>,
    /// What comes after it and is not drawn here: endings, chapters that have not been seen, and those drawn elsewhere.
    pub exits: Vec<Styled>,
    /// The chapters that it is the first to lead to.
    pub next: Vec<ChartChapter>,
}

/// Whether there is a route to show.
pub fn has_routes(cx: &Context) -> bool {
    !cx.files.profile().picked.is_empty()
}

/// The first chapter; and any that the player has seen, though they have not seen the way there.
pub fn route_chart(cx: &Context) -> Vec<ChartChapter> {
    if let Some(session) = &cx.session {
        session.mark_visited(session.world());
    }
    let stretches = routes::stretches(&cx.story, &cx.files);
    let mut writer = ChartWriter {
        cx,
        is_drawn: vec![false; stretches.len()],
        stretches: &stretches,
    };
    let opening = &stretches[0];
    let is_only_a_lead_in = opening.options == 0 && stretches.len() > 1 && opening.next.len() == 1;
    writer.is_drawn[0] = is_only_a_lead_in;
    let mut chart = Vec::new();
    for (index, stretch) in stretches.iter().enumerate() {
        if stretch.is_seen && !writer.is_drawn[index] {
            chart.push(writer.chapter(index));
        }
    }
    chart
}

/// How many of the story's endings have been found, in words.
pub fn endings_found(cx: &Context) -> String {
    let endings = &cx.story.catalog.endings;
    let found = endings.ids().filter(|&ending| has_found(ending, cx)).count();
    cx.fill(words::ENDINGS_FOUND, &[&found, &endings.len()])
}

fn has_found(ending: EndingId, cx: &Context) -> bool {
    cx.story.catalog.endings.is_among(ending, &cx.files.profile().endings)
}

/// Some exits with each text once, and how often it comes if that is more than once.
fn merge_repeats(exits: &[Styled]) -> Vec<Styled> {
    let mut distinct = Vec::new();
    for (index, exit) in exits.iter().enumerate() {
        let is_repeat = exits[..index].iter().any(|earlier| earlier.text() == exit.text());
        if is_repeat {
            continue;
        }
        let count = exits.iter().filter(|other| other.text() == exit.text()).count();
        distinct.push(match count {
            1 => exit.clone(),
            _ => exit.clone().and(&format!(" x{count}"), theme::SOFT),
        });
    }
    distinct
}

struct ChartWriter<'a> {
    cx: &'a Context,
    stretches: &'a [Stretch],
    is_drawn: Vec<bool>,
}

impl ChartWriter<'_> {
    fn chapter(&mut self, index: usize) -> ChartChapter {
        self.is_drawn[index] = true;
        let stretch = &self.stretches[index];
        let mut exits = Vec::new();
        let mut following = Vec::new();
        for &landmark in &stretch.next {
            match self.seen_stretch(landmark) {
                Some(next) if !self.is_drawn[next] => {
                    self.is_drawn[next] = true;
                    following.push(next);
                }
                _ => exits.push(self.exit(landmark)),
            }
        }
        let mut exits = merge_repeats(&exits);
        for &earlier in &stretch.returns_to {
            exits.push(Styled::new(
                &self.cx.fill(words::BACK_TO, &[&self.title(earlier)]),
                theme::SOFT,
            ));
        }
        let tally = match stretch.options {
            0 => String::new(),
            all => self.cx.fill(words::OPTIONS_TRIED, &[&stretch.options_tried, &all]),
        };
        ChartChapter {
            title: self.title(index),
            tally,
            forks: stretch.forks.iter().map(|fork| self.fork(fork)).collect(),
            exits,
            next: following.into_iter().map(|next| self.chapter(next)).collect(),
        }
    }

    /// The stretch that begins at a landmark, if that is a chapter which the player has seen.
    fn seen_stretch(&self, landmark: Landmark) -> Option<usize> {
        let begins_there = |stretch: &Stretch| {
            stretch
                .chapter
                .is_some_and(|(step, _)| Landmark::Chapter(step) == landmark)
        };
        self.stretches
            .iter()
            .position(|stretch| begins_there(stretch) && stretch.is_seen)
    }

    /// The name of a landmark that the player knows.
    fn name(&self, landmark: Landmark) -> Option<String> {
        match landmark {
            Landmark::Chapter(_) => Some(self.title(self.seen_stretch(landmark)?)),
            Landmark::Ending(ending) => {
                let title = self.cx.story.catalog.endings[ending].title;
                has_found(ending, self.cx).then(|| format!("★ {}", self.label(title)))
            }
        }
    }

    fn exit(&self, landmark: Landmark) -> Styled {
        let unknown = |phrase| Styled::new(&format!("? {}", self.cx.say(phrase)), theme::GOLD);
        match (self.name(landmark), landmark) {
            (Some(name), Landmark::Chapter(_)) => Styled::new(&name, theme::SOFT),
            (Some(name), Landmark::Ending(_)) => Styled::new(&name, theme::GOOD.bold()),
            (None, Landmark::Chapter(_)) => unknown(words::CHAPTER_NOT_SEEN),
            (None, Landmark::Ending(_)) => unknown(words::ENDING_NOT_FOUND),
        }
    }

    fn fork(&self, fork: &Fork) -> (String, Vec<Styled>) {
        let mut options = Vec::new();
        for option in &fork.options {
            let Some(taken) = option else {
                options.push(Styled::new(self.cx.say(words::UNTRIED), theme::GOLD));
                continue;
            };
            let text = Styled::new(&self.label(taken.text), theme::TEXT);
            options.push(match taken.leads_to.and_then(|landmark| self.name(landmark)) {
                Some(name) => text.and(&format!(" → {name}"), theme::SOFT),
                None => text,
            });
        }
        let name = match fork.title {
            Some(title) => self.label(title),
            None => self.cx.say(words::FORK).to_owned(),
        };
        (name, options)
    }

    fn title(&self, index: usize) -> String {
        let chapter = self.stretches[index].chapter;
        self.label(chapter.map_or(self.cx.story.header.title, |(_, title)| title))
    }

    fn label(&self, text: TextId) -> String {
        text::typed(&self.cx.presenter().name(text))
    }
}
