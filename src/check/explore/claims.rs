//! What is said of the parts of a story that were not come to: a warning if they are proven out of reach, and otherwise
//! a note.

use foldhash::HashSet;

use super::approaches::Approach;
use super::cuts::{Cut, Start, fold};
use super::findings::{Doubt, Topic};
use super::{Explorer, Fate};
use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt};
use crate::base::id::{BlockId, MapId, StepId, TextId};
use crate::check::model::Goal;
use crate::rules::expr::{Expr, Read, Value};
use crate::rules::template::Source;
use crate::story::{Aspect, Cause, Condition, Lead, Step, StepKind, Story};

/// An `if(…)` or an `<if>` in a text.
struct Fork<'a> {
    /// Its condition and its two sides.
    parts: &'a [Expr; 3],
    is_tag: bool,
    is_among_alternatives: bool,
}

fn forks(story: &Story, text: TextId) -> Vec<Fork<'_>> {
    let (template, mut forks) = (&story.catalog.texts[text], Vec::new());
    for (slot, expr) in template.slots().iter().filter_map(|slot| Some((slot, slot.expr()?))) {
        let is_among_alternatives = template
            .branches_around(slot.within)
            .any(|branch| template.slots()[branch.slot].expr().is_none());
        expr.walk(&mut |part| {
            if let Expr::If(parts) = part {
                let is_tag = matches!(slot.source, Source::Test(_)) && std::ptr::eq(part, expr);
                forks.push(Fork {
                    parts,
                    is_tag,
                    is_among_alternatives,
                });
            }
        });
    }
    forks
}

impl<'a> Fork<'a> {
    /// One of its sides, unless that shows nothing. Among alternatives, nobody can say which states it is tested in.
    fn side(&self, side: bool) -> Option<&'a Expr> {
        Some(&self.parts[if side { 1 } else { 2 }])
            .filter(|shown| !self.is_among_alternatives && **shown != Expr::Value(Value::Text("".into())))
    }
}

/// Tells whether anything would be said of a goal that is never met.
pub(super) fn judged(story: &Story) -> impl Fn(Goal) -> bool {
    let mut conditional = HashSet::default();
    for (_, step) in story.steps.iter() {
        step.account(|aspect| {
            if let Aspect::Leads(Lead::Branch {
                block,
                condition: Some(_),
                ..
            }) = aspect
            {
                conditional.insert(block);
            }
        });
    }
    conditional.extend(
        story
            .maps
            .ids()
            .flat_map(|map| story.things(map))
            .map(|thing| thing.body),
    );
    move |goal| match goal {
        Goal::Arrive(id) => match story.steps[id].kind {
            StepKind::Finish => story.blocks[story.root(id)].entry == id,
            StepKind::Reopen(_) => false,
            _ => true,
        },
        Goal::Take(block) => conditional.contains(&block),
        Goal::Show { text, nth, side } => {
            story.origins[text].owner.is_some() && forks(story, text)[nth].side(side).is_some()
        }
        Goal::GameOver => false,
        Goal::Run(_) | Goal::Enter(..) | Goal::End(_) | Goal::Fault(..) | Goal::Beyond(_) => true,
    }
}

/// Why the story would come to a step, which is what to look at if it does not.
#[derive(Clone, Copy)]
enum Expected<'a> {
    Below(&'a Step),
    Branch(&'a Step, Cause),
    Cheat,
    Item(Read),
    Talk(Read),
    /// It is the first step of an event that is entered only further down.
    Event,
}

struct Judge<'e, 'a> {
    explorer: &'e Explorer<'a>,
    cuts: Vec<Cut>,
    notes: Vec<(Doubt, Span, String)>,
}

impl Explorer<'_> {
    pub(super) fn report_parts(&mut self) {
        let (story, mut judge) = (
            self.story,
            Judge {
                explorer: self,
                cuts: Vec::new(),
                notes: Vec::new(),
            },
        );
        for (id, event) in story.events.iter() {
            let (fate, way) = (
                judge.fate_of_any(event.body),
                event.map.map_or("a `goto` or a `call`", |_| "a `walk`"),
            );
            let hint = format!("lead to it with {way}, or remove it");
            if judge.reach(fate, event.span, &story.event_phrase(id), Start::Event(id), &hint) {
                match event.map {
                    Some(map) => judge.map(map),
                    None => judge.block(event.body, Some(Expected::Event)),
                }
            }
        }
        for (_, cheat) in story.cheats.iter() {
            judge.block(cheat.body, Some(Expected::Cheat));
        }
        for (id, body) in story
            .catalog
            .items
            .iter()
            .filter_map(|(id, item)| Some((id, item.steps?)))
        {
            judge.block(body, Some(Expected::Item(Read::Count(id))));
        }
        for (id, body) in story
            .catalog
            .characters
            .iter()
            .filter_map(|(id, who)| Some((id, who.talk?)))
        {
            judge.block(body, Some(Expected::Talk(Read::InParty(id))));
        }
        for (id, ending) in story.catalog.endings.iter() {
            let what = format!("the ending `{}`", story.catalog.endings.name(id));
            let hint = "lead to it with an `end` step, and see that the conditions on the way can hold together";
            judge.reach(self.fate(Goal::End(id)), ending.span, &what, Start::Ending(id), hint);
        }
        let Judge { cuts, notes, .. } = judge;
        let warnings = fold(story, cuts, |step| self.fate(Goal::Arrive(step)) == Fate::Never);
        self.findings.faults.extend(warnings);
        for (doubt, span, message) in notes {
            self.findings.note(Topic::Unreachable, doubt, span, message);
        }
        if self.fates.keys().any(|&goal| self.fate(goal) == Fate::Behind) {
            self.findings.doubt(Topic::Unreachable, Doubt::Values);
        }
    }
}

impl<'a> Judge<'_, 'a> {
    /// The best fate of any step of a list, or of its branches.
    fn fate_of_any(&self, block: BlockId) -> Fate {
        let (story, mut best) = (self.explorer.story, Fate::Never);
        for &step in &story.blocks[block].steps {
            let inner = || {
                story.steps[step]
                    .kind
                    .branches()
                    .into_iter()
                    .map(|branch| self.fate_of_any(branch))
            };
            for fate in [self.explorer.fate(Goal::Arrive(step))]
                .into_iter()
                .chain(std::iter::once_with(inner).flatten())
            {
                match (best, fate) {
                    (_, Fate::Met) => return Fate::Met,
                    (Fate::Never, _) => best = fate,
                    _ => {}
                }
            }
        }
        best
    }

    /// Reports something that did not happen, and tells whether it did.
    fn claim(&mut self, fate: Fate, cut: impl FnOnce() -> Cut, unknown: &str) -> bool {
        match fate {
            Fate::Never => self.cuts.push(cut()),
            Fate::Open(doubt) => {
                self.notes
                    .push((doubt, cut().warning.span, format!("it is not known whether {unknown}")))
            }
            Fate::Met | Fate::Behind => {}
        }
        fate == Fate::Met
    }

    fn reach(&mut self, fate: Fate, span: Span, what: &str, start: Start, hint: &str) -> bool {
        let warning = || Diagnostic::new(Code::Unreachable, span, format!("no route reaches {what}")).hint(hint);
        fate == Fate::Met
            || self.claim(
                fate,
                || Cut {
                    warning: warning(),
                    start,
                    reads: Vec::new(),
                },
                &format!("{what} can be reached"),
            )
    }

    fn condition(&mut self, goal: Goal, condition: &Condition, start: Start, result: &str) -> bool {
        let warning = || never_true(condition.span, format!("this condition never holds here, so {result}"));
        self.claim(
            self.explorer.fate(goal),
            || Cut {
                warning: warning(),
                start,
                reads: condition.expr.reads(),
            },
            "this condition ever holds",
        )
    }

    /// Of steps that are all missed, only the first is named, and only if nothing around it has been named already.
    fn block(&mut self, block: BlockId, mut expected: Option<Expected<'a>>) {
        let story = self.explorer.story;
        for (id, step) in story.blocks[block].steps.iter().map(|&id| (id, &story.steps[id])) {
            if matches!(step.kind, StepKind::Finish | StepKind::Reopen(_)) {
                continue;
            }
            let fate = self.explorer.fate(Goal::Arrive(id));
            if let Some(expected) = expected {
                self.claim(
                    fate,
                    || missed_step(story, id, step.span, expected),
                    "this step can be reached",
                );
            }
            let skipped = "the step is always skipped";
            let ran = fate == Fate::Met
                && step
                    .guard
                    .as_ref()
                    .is_none_or(|guard| self.condition(Goal::Run(id), guard, Start::Leads(id), skipped));
            expected = (fate == Fate::Met).then_some(Expected::Below(step));
            step.account(|aspect| match aspect {
                Aspect::Shows(text) if ran => self.sides(text),
                Aspect::Leads(Lead::Branch {
                    block,
                    cause,
                    condition,
                }) => {
                    let result = match cause {
                        Cause::Option(_) => "the option can never be picked",
                        Cause::During => "the entry never fires",
                        _ => "its steps never run",
                    };
                    let start = Start::Step(story.blocks[block].entry);
                    let is_open = ran
                        && condition
                            .is_none_or(|condition| self.condition(Goal::Take(block), condition, start, result));
                    self.block(block, is_open.then_some(Expected::Branch(step, cause)));
                }
                _ => {}
            });
        }
    }

    /// A thing is out of reach, or else its condition never holds while it is in reach, or else it is used.
    fn map(&mut self, id: MapId) {
        let (story, map) = (self.explorer.story, &self.explorer.story.maps[id]);
        let approaches = super::approaches::of(map, |area| self.explorer.fate(Goal::Enter(id, area)) != Fate::Never);
        for (thing, (option, approach)) in story.things(id).iter().zip(approaches).enumerate() {
            let (goal, name) = (Goal::Take(option.body), story.thing_name(id, thing));
            let is_used = match (&option.condition, approach) {
                (Some(condition), Approach::Open) => {
                    let start = Start::Step(story.blocks[option.body].entry);
                    self.condition(goal, condition, start, &format!("`{name}` can never be used"))
                }
                _ => {
                    let cut = || super::approaches::missed_thing(story, id, thing, approach);
                    self.claim(
                        self.explorer.fate(goal),
                        cut,
                        &format!("the thing `{name}` can be reached"),
                    )
                }
            };
            if is_used {
                for text in [option.text].into_iter().chain(option.locked) {
                    self.sides(text);
                }
            }
            self.block(option.body, is_used.then_some(Expected::Event));
        }
    }

    fn sides(&mut self, text: TextId) {
        let story = self.explorer.story;
        for (nth, fork) in forks(story, text).into_iter().enumerate() {
            let fate = |side| self.explorer.fate(Goal::Show { text, nth, side });
            let missed = [true, false].into_iter().filter(|&side| fate(!side) == Fate::Met);
            for (side, shown, fate) in missed
                .filter_map(|side| Some((side, fork.side(side)?, fate(side))))
                .collect::<Vec<_>>()
            {
                let shown = match shown {
                    _ if fork.is_tag => if side { "its text" } else { "its `<else>`" }.into(),
                    Expr::Value(value) => format!("“{}”", excerpt(&value.to_string())),
                    _ => format!("its {} value", if side { "first" } else { "second" }),
                };
                let message = format!(
                    "the condition of this `{}` {} holds here, so {shown} is never shown",
                    if fork.is_tag { "<if>" } else { "if(…)" },
                    if side { "never" } else { "always" }
                );
                let cut = || Cut {
                    warning: never_true(story.origins[text].span, message),
                    start: Start::Nothing,
                    reads: fork.parts[0].reads(),
                };
                self.claim(fate, cut, &format!("{shown} is ever shown"));
            }
        }
    }
}

fn never_true(span: Span, message: String) -> Diagnostic {
    Diagnostic::new(Code::NeverTrue, span, message)
        .hint("see what sets the values that it asks about, and whether that can come first")
}

fn missed_step(story: &crate::story::Story, id: StepId, span: Span, expected: Expected) -> Cut {
    // The conditions of which one always holds, since otherwise the story would come to the step.
    let deciding: Vec<&Condition> = match expected {
        Expected::Below(Step { guard: Some(guard), .. }) => vec![guard],
        Expected::Below(Step {
            kind: StepKind::When { arms, otherwise: None },
            ..
        })
        | Expected::Branch(
            Step {
                kind:
                    StepKind::When {
                        arms,
                        otherwise: Some(_),
                    },
                ..
            },
            _,
        ) => arms.iter().map(|(condition, _)| condition).collect(),
        _ => Vec::new(),
    };
    let plain = |hint: &str| Diagnostic::new(Code::Unreachable, span, "no route reaches this step").hint(hint);
    let warning = match (expected, &deciding[..]) {
        (_, [.., last]) => {
            let which = if deciding.len() == 1 {
                "the condition above it"
            } else {
                "one of the conditions above it"
            };
            Diagnostic::new(
                Code::Unreachable,
                span,
                format!("no route reaches this step, since {which} always holds"),
            )
            .also(last.span, "this holds whenever it is tested")
            .hint("see what should make the condition fail, and whether that can come first")
        }
        (Expected::Branch(_, Cause::NothingLeft), _) => {
            plain("the menu always has something to pick, so its `else` is not needed")
        }
        (Expected::Branch(_, Cause::Outcome(outcome)), _) => plain(&format!(
            "as it is set up, the game cannot end in `{}`",
            story.outcome_name(outcome)
        )),
        (Expected::Branch(_, Cause::During), _) => {
            plain("as the game is set up, the moment that this entry waits for never comes")
        }
        (Expected::Cheat, _) => plain("the cheat never works; see its `only` and its `if`"),
        (Expected::Item(_), _) => plain("the player never has this item to use; `give` it, or sell it in a shop"),
        (Expected::Talk(_), _) => plain("this character is never in the party while the story waits; `join` them"),
        (
            Expected::Below(Step {
                kind: StepKind::Walk(walk),
                ..
            }),
            _,
        ) if !walk.crosses => plain("the walk above it never ends; give a thing that can be reached `leave: true`"),
        (Expected::Below(_) | Expected::Branch(..) | Expected::Event, _) => {
            plain("the story always goes elsewhere before it; remove it, or lead to it with a `label`")
        }
    };
    let item = if let Expected::Item(needed) | Expected::Talk(needed) = expected {
        Some(needed)
    } else {
        None
    };
    Cut {
        warning,
        start: Start::Step(id),
        reads: deciding
            .iter()
            .flat_map(|condition| condition.expr.reads())
            .chain(item)
            .collect(),
    }
}
