//! One round of a question: the model over one slice, with all that may be reached in it.

use foldhash::HashSet;

use super::Explorer;
use crate::base::id::EndingId;
use crate::check::model::{Fact, Goal, Means, PointId, Range};
use crate::check::proof::{Graph, Link, Set, Sets, Slice, System};
use crate::check::search::{Guide, Missed, Reach, Search, Spot};
use crate::rules::expr::Read;
use crate::story::Story;

/// How long a search goes on without coming nearer: at first, and when no missing fact explains why it is stuck.
const PATIENCE: [usize; 2] = [24, 1500];

pub(super) struct Round<'r, 'a> {
    pub story: &'a Story,
    pub graph: &'r Graph,
    pub search: &'r mut Search<'a>,
    pub system: System<'r>,
    pub reached: Sets,
    may_be_seen: &'r HashSet<EndingId>,
    /// The work at which the question is given up.
    limit: usize,
}

impl Drop for Round<'_, '_> {
    fn drop(&mut self) {
        self.search.work += self.system.encoding.bdd.work;
    }
}

/// How looking for a real way came out.
pub(super) enum Chase {
    Found(Spot),
    /// The slice has been made finer, and another round may do better.
    Refined,
    Lost,
}

/// Whether a search with some reach can take a link.
pub(super) fn allows(reach: Reach) -> impl Fn(&Link) -> bool + Copy {
    move |link| {
        (link.means != Means::Cheat || reach >= Reach::Cheating) && (!link.is_mid_line || reach == Reach::MidLine)
    }
}

impl<'a> Explorer<'a> {
    /// The work at which a question that begins now is given up, if it may have one of so many shares of the budget.
    pub(super) fn limit(&self, shares: usize) -> usize {
        self.budget.work.min(self.search.work + self.budget.work / shares)
    }

    /// A round over some points, which begin with the story's first; `None` if that takes more work than is left.
    pub(super) fn round(
        &mut self,
        slice: &Slice,
        points: Vec<PointId>,
        wants: impl Fn(Goal) -> bool,
        limit: usize,
    ) -> Option<Round<'_, 'a>> {
        let mut round = self.blind_round(slice, points, wants, limit)?;
        let opening = round.states(|round, fact| round.opening(fact));
        round.reached = round.system.forward(0, opening, |_| true);
        (!round.is_spent()).then_some(round)
    }

    /// The same, in which every state counts as reached.
    pub(super) fn blind_round(
        &mut self,
        slice: &Slice,
        points: Vec<PointId>,
        wants: impl Fn(Goal) -> bool,
        limit: usize,
    ) -> Option<Round<'_, 'a>> {
        (self.progress)(self.search.work * 100 / self.budget.work.max(1));
        let Self {
            story,
            graph,
            search,
            may_be_seen,
            ..
        } = self;
        let system = System::new(story, graph, slice, points, wants, limit.checked_sub(search.work)?);
        let round = Round {
            story,
            graph,
            search,
            reached: vec![Set::ALL; system.points.len()],
            system,
            may_be_seen,
            limit,
        };
        (!round.is_spent()).then_some(round)
    }
}

impl Round<'_, '_> {
    pub fn is_spent(&self) -> bool {
        self.system.is_spent() || self.search.work + self.system.encoding.bdd.work > self.limit
    }

    /// What a fact can be when the story begins.
    pub fn opening(&self, fact: Fact) -> Range {
        match fact {
            Fact::Story(Read::Reached(ending)) => Range::new(0, self.may_be_seen.contains(&ending).into()),
            _ => Range::only(self.graph.model.value_in(self.story, &self.story.opening, fact)),
        }
    }

    /// The states in which each fact of the slice is within some range.
    pub fn states(&mut self, range_of: impl Fn(&Self, Fact) -> Range) -> Set {
        let ranges: Vec<Range> = self
            .system
            .encoding
            .variables
            .iter()
            .map(|variable| range_of(self, variable.fact))
            .collect();
        self.system.encoding.state(&ranges)
    }

    /// All that may be reached from a spot without a cheat.
    pub fn onward(&mut self, spot: &Spot) -> Sets {
        let Some(number) = spot.point.and_then(|point| self.system.number(point)) else {
            return self.system.nothing();
        };
        let state = self.states(|round, fact| Range::only(round.search.value(&round.system, spot, fact)));
        self.system.forward(number, state, |link| link.means != Means::Cheat)
    }

    /// Looks for a real way to one of the states `given`, `or_goals` that the round wants. It asks for as little as it
    /// can, and raises `reach` only when nothing more can be done with it.
    pub fn chase(
        &mut self,
        (given, or_goals): (&Sets, bool),
        slice: &mut Slice,
        reach: &mut Reach,
        is_there: impl Fn(&Search, Reach, Option<usize>) -> bool,
    ) -> Chase {
        loop {
            let (now, distances) = (
                *reach,
                self.system.backward(&self.reached, given, or_goals, allows(*reach)),
            );
            for patience in PATIENCE.into_iter().filter(|_| !distances.all(0).is_empty()) {
                if self.is_spent() {
                    return Chase::Lost;
                }
                let limit = self.limit - self.system.encoding.bdd.work;
                let guide = Guide {
                    system: &self.system,
                    distances: &distances,
                    reach: now,
                    patience,
                    limit,
                };
                let nearest = match self
                    .search
                    .approach(guide, |search, distance| is_there(search, now, distance))
                {
                    Ok(spot) => return Chase::Found(spot),
                    Err(Missed(nearest)) => nearest,
                };
                let suspects = self.blame(nearest.as_ref(), &distances, now);
                if suspects.add_culprits(slice) || patience == PATIENCE[1] && suspects.refine(slice) {
                    return Chase::Refined;
                }
            }
            *reach = match now {
                _ if self.is_spent() => return Chase::Lost,
                Reach::Fair if !self.story.cheats.is_empty() => Reach::Cheating,
                Reach::Fair | Reach::Cheating => Reach::Assumed,
                Reach::Assumed if self.system.links.iter().flatten().any(|link| link.is_mid_line) => Reach::MidLine,
                Reach::Assumed | Reach::MidLine => return Chase::Lost,
            };
        }
    }
}
