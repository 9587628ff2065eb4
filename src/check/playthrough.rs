//! Running one of the author's playthroughs.

use crate::base::diagnostic::{Code, Diagnostic, Span, excerpt, one_of};
use crate::base::id::BlockId;
use crate::base::text::Language;
use crate::play::controller::{Action, Miss, Pick, SceneController, State, Stop, Waiting, menu_lines, pick};
use crate::rules::games::{Move, Outcome};
use crate::rules::world::Dice;
use crate::story::{Playthrough, PlaythroughMove, StepKind, Story};

type Failure = Box<Diagnostic>;

fn failure(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Failure {
    Box::new(Diagnostic::new(Code::Playthrough, span, message).hint(hint))
}

/// Plays a playthrough with `scene`. Gives the state that it leaves, or says where it went another way.
pub fn replay(scene: &mut SceneController, playthrough: &Playthrough) -> Result<State, Failure> {
    let story: &Story = scene.story;
    let mut world = story.opening.clone();
    for &ending in &playthrough.reached {
        world.reached[ending] = true;
    }
    let roll = |(input, _): &(PlaythroughMove, Span)| {
        if let PlaythroughMove::Roll(roll) = input {
            Some(*roll)
        } else {
            None
        }
    };
    scene.loaded_dice = playthrough.moves.iter().map_while(roll).collect();
    let moves = &playthrough.moves[scene.loaded_dice.len()..];
    let stopped = |stop| stopped(stop, playthrough.span);
    let mut state = scene
        .begin(world, Dice::seeded(playthrough.seed), story.header.start)
        .map_err(stopped)?;
    scene
        .run_until(&mut state, SceneController::is_unplayed)
        .map_err(stopped)?;

    let mut player = Player { scene, state };
    moves.iter().try_for_each(|(input, span)| player.make(input, *span))?;
    player.catch_up(playthrough.span)?;
    let last_roll = playthrough.moves.iter().rfind(|made| roll(made).is_some());
    if let Some((_, span)) = last_roll.filter(|_| !player.scene.loaded_dice.is_empty()) {
        return Err(failure(
            *span,
            "this `roll` is left over: no dice were thrown after it",
            "put it before the move that leads to the `random`",
        ));
    }
    let endings = &story.catalog.endings;
    match (playthrough.ending, player.state.waiting) {
        (Some((wanted, span)), Waiting::Ended(ending)) if wanted != ending => Err(player.at_story(failure(
            span,
            format!(
                "the story ends in `{}`, not `{}`",
                endings.name(ending),
                endings.name(wanted)
            ),
            "check the moves that lead here",
        ))),
        (None, _) | (_, Waiting::Ended(_)) => Ok(player.state),
        (Some((wanted, span)), _) => Err(player.mismatch(
            span,
            format!("the moves run out before the ending `{}`", endings.name(wanted)),
        )),
    }
}

/// What a move of a playthrough does in a state, if it can be made there.
pub(super) fn action_for(story: &Story, state: &State, input: &PlaythroughMove) -> Option<Action> {
    let scene = &mut SceneController::new(story, Language::default());
    Player {
        scene,
        state: state.clone(),
    }
    .action(input, Span::default())
    .ok()
}

fn stopped(stop: Stop, span: Span) -> Failure {
    match stop {
        Stop::Fault(fault) => Box::new(fault.also(span, "the playthrough was here")),
        Stop::Refused { reason, number } => {
            failure(span, "this move is refused", Language::ENGLISH.fill(reason, &[&number]))
        }
    }
}

fn squeezed(text: &str) -> String {
    crate::base::id::unified(text)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

struct Player<'s, 'a> {
    scene: &'s mut SceneController<'a>,
    state: State,
}

impl Player<'_, '_> {
    fn at_story(&self, mut failure: Failure) -> Failure {
        failure.other = Some(Box::new((
            self.scene.story.steps[self.state.now.at].span,
            "the story is here".into(),
        )));
        failure
    }

    /// The failure of a move that the story has no use for, with what it needs instead.
    fn mismatch(&self, span: Span, message: String) -> Failure {
        let picks = self.scene.picks(&self.state);
        let open = one_of(
            picks
                .iter()
                .filter(|(offer, _)| offer.locked.is_none())
                .map(|(offer, _)| offer.text.as_str()),
        );
        let hint = match (self.state.waiting, self.scene.playing(&self.state)) {
            (Waiting::Ended(ending), _) => {
                format!(
                    "the story has already ended, in `{}`",
                    self.scene.story.catalog.endings.name(ending)
                )
            }
            (Waiting::Answer, _) => "the story needs an `answer` here".into(),
            (Waiting::Move, Some(play)) => {
                let amount = self
                    .scene
                    .prompt(&self.state)
                    .amount
                    .map(|amount| format!(", or `answer` {} to {}", amount.low, amount.high));
                let outcomes = one_of(play.outcomes().map(|outcome| self.scene.story.outcome_name(outcome)));
                format!(
                    "settle the game of {} with an `outcome` of {outcomes}; or `choose` {open}{}",
                    play.game.name,
                    amount.unwrap_or_default()
                )
            }
            _ => format!("the story needs a `choose` here: {open}"),
        };
        self.at_story(failure(span, message, hint))
    }

    /// Lets foes who are faster take the turns that were held back in case the battle was to be settled unplayed.
    fn catch_up(&mut self, span: Span) -> Result<(), Failure> {
        self.scene
            .run_to_prompt(&mut self.state)
            .map_err(|stop| stopped(stop, span))
    }

    fn make(&mut self, input: &PlaythroughMove, span: Span) -> Result<(), Failure> {
        match input {
            PlaythroughMove::Outcome(..) | PlaythroughMove::Roll(_) => self.carry_out(input, span),
            // An assertion holds if it does either before those turns or after them, and leaves them held back.
            PlaythroughMove::See(_) | PlaythroughMove::Expect(_) => self.carry_out(input, span).or_else(|_| {
                let mut scene = SceneController::new(self.scene.story, self.scene.language);
                scene.cues.clone_from(&self.scene.cues);
                let mut ahead = Player {
                    scene: &mut scene,
                    state: self.state.clone(),
                };
                ahead.catch_up(span).and_then(|()| ahead.carry_out(input, span))
            }),
            _ => self.catch_up(span).and_then(|()| self.carry_out(input, span)),
        }
    }

    fn carry_out(&mut self, input: &PlaythroughMove, span: Span) -> Result<(), Failure> {
        match input {
            PlaythroughMove::See(text) => return self.see(text, span),
            PlaythroughMove::Expect(condition) => return self.expect(condition, span),
            &PlaythroughMove::Roll(roll) if !matches!(self.state.waiting, Waiting::Ended(_)) => {
                self.scene.loaded_dice.push_back(roll);
                return Ok(());
            }
            _ => {}
        }
        let action = self.action(input, span)?;
        if matches!(action, Action::Settle(Outcome::Win | Outcome::Peace, _)) {
            self.note_skipped_commands(span);
        }
        self.scene.cues.clear();
        self.scene
            .act(&mut self.state, action)
            .and_then(|()| self.scene.run_until(&mut self.state, SceneController::is_unplayed))
            .map_err(|stop| stopped(stop, span))
    }

    /// Notes the foes that `during` would have brought on in real play, since their reward goes missing with them.
    fn note_skipped_commands(&mut self, span: Span) {
        let story = self.scene.story;
        let (Some(play), Some(running)) = (self.scene.playing(&self.state), self.state.game()) else {
            return;
        };
        let Some(trace) = &mut self.scene.trace else { return };
        let unfired = play.during.iter().filter(|entry| !running.fired.contains(&entry.body));
        let mut blocks: Vec<BlockId> = unfired.map(|entry| entry.body).rev().collect();
        while let Some(block) = blocks.pop() {
            for &id in &story.blocks[block].steps {
                let step = &story.steps[id];
                if matches!(step.kind, StepKind::Command(_)) {
                    trace.skipped_commands.push((id, span));
                }
                blocks.extend(step.kind.branches());
            }
        }
    }

    fn action(&self, input: &PlaythroughMove, span: Span) -> Result<Action, Failure> {
        let (story, waiting) = (self.scene.story, self.state.waiting);
        let left_over = || Err(self.mismatch(span, "this move is left over".into()));
        Ok(match input {
            _ if matches!(waiting, Waiting::Ended(_)) => return left_over(),
            PlaythroughMove::See(_) | PlaythroughMove::Expect(_) | PlaythroughMove::Roll(_) => return left_over(),
            &PlaythroughMove::Unequip(item, who) => {
                let world = &self.state.now.world;
                let wears = |&member: &_| world.members[member].worn.contains(&Some(item));
                let wearer = who.or_else(|| story.catalog.characters.ids().find(wears)).filter(wears);
                let message = format!("`{}` is not being worn", story.catalog.items.name(item));
                let (who, slot) = wearer
                    .zip(story.catalog.items[item].slot)
                    .ok_or_else(|| failure(span, message, "`equip` it first"))?;
                Action::Unequip(who, slot)
            }
            PlaythroughMove::Choose(typed) => self.choose(typed, span)?,
            PlaythroughMove::Answer(typed) if waiting == Waiting::Answer => Action::Answer(typed.clone()),
            PlaythroughMove::Answer(typed) => {
                let amount = typed
                    .trim()
                    .parse()
                    .ok()
                    .map(Move::Number)
                    .filter(|amount| self.scene.prompt(&self.state).allows(amount));
                Action::Move(
                    amount.ok_or_else(|| self.mismatch(span, format!("`{}` answers nothing here", excerpt(typed))))?,
                )
            }
            &PlaythroughMove::Outcome(outcome, score) => {
                let game = self
                    .scene
                    .playing(&self.state)
                    .filter(|play| waiting == Waiting::Move && play.game.outcomes.contains(&outcome));
                game.map(|_| Action::Settle(outcome, score)).ok_or_else(|| {
                    self.mismatch(
                        span,
                        format!("no game here can end in `{}`", self.scene.story.outcome_name(outcome)),
                    )
                })?
            }
            PlaythroughMove::Cheat(typed) => {
                let by_id = story
                    .cheats
                    .find(typed)
                    .filter(|&cheat| story.cheats[cheat].words.is_none());
                let cheat = self.scene.cheat_typed(&self.state, typed).ok().or(by_id);
                let hint =
                    "see its spelling, and its `only`, `if` and `once`; a key sequence is written as `up up b a`";
                Action::Cheat(cheat.ok_or_else(|| {
                    self.at_story(failure(span, format!("no cheat `{}` works here", excerpt(typed)), hint))
                })?)
            }
            &PlaythroughMove::Use(item, who) => Action::Use(item, who),
            &PlaythroughMove::Talk(who) => Action::Talk(who),
            &PlaythroughMove::Equip(item, who) => {
                let who = who.or_else(|| self.state.now.world.fighters(&story.catalog).next());
                Action::Equip(
                    item,
                    who.ok_or_else(|| {
                        failure(
                            span,
                            "there is nobody in the party to wear this",
                            "`join` a character with stats first",
                        )
                    })?,
                )
            }
        })
    }

    /// The engine's own words count in any of its languages and in the story's, so that a test does not hang on the
    /// machine's.
    fn in_each_language<T>(&self, ask: impl Fn(&SceneController) -> Vec<T>) -> impl Iterator<Item = Vec<T>> {
        let story = self.scene.story;
        let own = std::iter::once_with(|| story.preferred_language(&[]));
        Language::ALL
            .into_iter()
            .chain(own)
            .map(move |language| ask(&SceneController::new(story, language)))
    }

    fn choose(&self, typed: &str, span: Span) -> Result<Action, Failure> {
        let mut menus = self.in_each_language::<Pick>(|scene| scene.picks(&self.state));
        let numbered = self.scene.prompt(&self.state).amount.is_none();
        let shown = excerpt(typed);
        let picked = |menu: Vec<Pick>| pick(&menu, typed, numbered).cloned();
        picked(menus.next().unwrap_or_default())
            .or_else(|miss| menus.find_map(|menu| picked(menu).ok()).ok_or(miss))
            .map_err(|miss| match miss {
                Miss::Unknown if self.is_thing(typed) => {
                    self.mismatch(span, format!("`{shown}` is out of reach, or is not there just now"))
                }
                Miss::Unknown => self.mismatch(span, format!("there is no option `{shown}` here")),
                Miss::Ambiguous => {
                    self.mismatch(span, format!("`{shown}` is ambiguous: more than one option starts so"))
                }
                Miss::Locked(reason) => self.mismatch(span, format!("the option `{shown}` is locked: {reason}")),
            })
    }

    /// Whether the map that is being walked has a thing of some id.
    fn is_thing(&self, id: &str) -> bool {
        let story = self.scene.story;
        let has_it = |map| (0..story.things(map).len()).any(|thing| story.thing_name(map, thing) == id);
        self.state.steered(story).is_some_and(|walk| has_it(walk.map))
    }

    fn see(&self, text: &str, span: Span) -> Result<(), Failure> {
        let shown = self.in_each_language(|scene| {
            let told = self
                .scene
                .cues
                .iter()
                .flat_map(|cue| scene.transcribe(cue, &self.state));
            told.chain(scene.situation(&self.state))
                .chain(menu_lines(scene.picks(&self.state).iter().map(|(offer, _)| offer)))
                .collect()
        });
        let shown: Vec<Vec<String>> = shown.collect();
        let english = &shown[0];
        if shown
            .iter()
            .any(|lines| squeezed(&lines.join(" ")).contains(&squeezed(text)))
        {
            return Ok(());
        }
        let latest = &english[english.len().saturating_sub(12)..];
        Err(failure(
            span,
            format!("`{}` was not shown since the last input", excerpt(text)),
            format!("shown last:\n{}", latest.join("\n")),
        ))
    }

    fn expect(&self, condition: &crate::rules::expr::Expr, span: Span) -> Result<(), Failure> {
        let env = self.scene.env(&self.state);
        let hint = match (condition.value(&env), condition) {
            (Ok(value), _) if value.holds() => return Ok(()),
            (Err(trouble), _) => trouble.explain().0,
            (_, crate::rules::expr::Expr::Binary(_, sides)) => {
                let [left, right] = sides.each_ref().map(|side| {
                    side.value(&env).map_or("without a value".into(), |value| {
                        format!("`{}`", excerpt(&value.to_string()))
                    })
                });
                format!("its left side is {left}, and its right side is {right}")
            }
            _ => "it is false here".into(),
        };
        Err(failure(
            span,
            format!("`{}` does not hold", excerpt(self.scene.story.sources.slice(span))),
            hint,
        ))
    }
}
