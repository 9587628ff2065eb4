//! The `play` step: a game, its settings and its outcomes.

use super::{GameScope, Loader};
use crate::base::diagnostic::Code;
use crate::base::id::{Fingerprint, ItemId, StepId};
use crate::base::yaml::{MapEntry, Node};
use crate::rules::games::{self, Form, Given, Person, Setting};
use crate::story::{Condition, Play, StepKind};

impl Loader<'_> {
    pub(super) fn play(&mut self, id: StepId, node: &Node, main: &MapEntry) -> Option<StepKind> {
        if matches!(self.game_scope, GameScope::During(_)) {
            self.fault(
                Code::Type,
                main.span,
                "a game cannot start inside a game",
                "end this one first, with an `outcome` or a `goto`",
            );
        }
        let known: Vec<_> = self
            .tables
            .games
            .iter()
            .map(|(id, game)| (game.name.clone(), id))
            .collect();
        let game_id = self.word(&main.node, "game", &known);
        let game = game_id.map(|id| self.tables.games[id].clone());
        let faults = self.faults.len();
        let with = game.as_deref().map(|game| self.settings(game, node.get("with"), main));
        let are_settings_sound = self.faults.len() == faults;
        let (during, actions) = self.in_scope(GameScope::During(game_id), |loader| {
            let during = loader.list_at(node, "during", |loader, entry| {
                Some(loader.during_entry(id, game.as_deref(), entry))
            });
            (
                during,
                loader.list_at(node, "actions", |loader, action| {
                    loader.action(id, game.as_deref(), action)
                }),
            )
        });
        let mut branches: Vec<_> = self.in_scope(GameScope::After(game_id), |loader| {
            let outcomes = loader.outcomes_of(game.as_deref()).into_iter();
            outcomes
                .filter_map(|(name, outcome)| Some((outcome, loader.branch_at(id, node, &name)?)))
                .collect()
        });
        branches.retain(|&(_, block)| !self.tables.blocks[block].steps.is_empty());
        let music = self.music_at(node);
        let (game, commands) = (game?, self.planned_commands(&during, &actions));
        let last_facts = self.facts_asked(&game, branches.iter().map(|&(_, block)| block));
        let setup: Vec<&MapEntry> = node
            .entries()
            .iter()
            .filter(|entry| matches!(&*entry.key, "play" | "with"))
            .collect();
        let former_prints = self.former_prints(&setup, Fingerprint::of("play"));
        let play = Play {
            former_fingerprints: former_prints,
            game,
            with: with?,
            music,
            during,
            actions,
            commands,
            branches,
            last_facts,
        };
        self.check_interludes(&play, node);
        let settings = play.constant_settings();
        if are_settings_sound && let Err(refusal) = (play.game.check)(&settings, &self.tables.catalog) {
            let setting = node.get("with").and_then(|with| with.get(refusal.setting));
            self.fault(
                Code::Type,
                setting.map_or(main.span, |setting| setting.span),
                refusal.message,
                refusal.hint,
            );
        }
        self.tables.uses_gold |= (play.game.shows_gold)(&settings);
        Some(StepKind::Play(Box::new(play)))
    }

    fn settings(
        &mut self,
        game: &games::GameKind,
        with: Option<&Node>,
        main: &MapEntry,
    ) -> Vec<(Setting, Given<Condition>)> {
        let what = format!("the `with` of {}", game.name);
        let nothing = Node {
            span: main.span,
            value: crate::base::yaml::NodeValue::Map([].into()),
        };
        let with = with.unwrap_or(&nothing);
        self.fields(
            with,
            &what,
            &game.settings.iter().map(|setting| &*setting.name).collect::<Vec<_>>(),
        );
        let mut given = Vec::new();
        for setting in &game.settings {
            let node = if setting.required {
                self.required(with, &setting.name, &what, main.span)
            } else {
                with.get(&setting.name)
            };
            given.extend(
                node.and_then(|node| self.setting(setting.form, node))
                    .map(|value| (setting.clone(), value)),
            );
        }
        given
    }

    fn setting(&mut self, form: Form, node: &Node) -> Option<Given<Condition>> {
        Some(match form {
            Form::Number(low, high) => Given::Numbers(vec![self.amount(node, low..=high)?]),
            Form::Pair(low, high) => Given::Numbers(
                self.pair(node)?
                    .iter()
                    .filter_map(|number| self.amount(number, low..=high))
                    .collect(),
            ),
            Form::Flag => Given::Flag(self.flag(node)?),
            Form::Condition => Given::Numbers(vec![self.expression(node, crate::rules::expr::Type::Flag)?]),
            Form::Text => match self.scalar(node, "text")? {
                words if words.contains("${") => Given::Text(self.text(node, None)),
                words => Given::Word(words.into()),
            },
            Form::Word(words) => Given::Word(
                self.word(
                    node,
                    "setting",
                    &words.iter().map(|&word| (word, word)).collect::<Vec<_>>(),
                )?
                .into(),
            ),
            Form::Map => {
                let map = self.art(node);
                let art = &self.tables.catalog.art[map];
                if !art.frames.is_empty() && art.fixed_size().is_none() {
                    return self.fail(
                        Code::Type,
                        node.span,
                        "a map is made of characters, not pixels",
                        "draw it as text, with `#` for walls",
                    );
                }
                Given::Map(map)
            }
            Form::Person => Given::Person(self.person(node)?),
            Form::Enemies(most) => {
                match node.items().get(most) {
                    Some(extra) => self.fault(
                        Code::Limit,
                        extra.span,
                        format!("a battle has more than {most} enemies, which is the limit"),
                        "split it into two battles",
                    ),
                    None if node.items().is_empty() => self.fault(
                        Code::Missing,
                        node.span,
                        "this battle has no enemies",
                        "name at least one",
                    ),
                    None => {}
                }
                Given::Enemies(
                    node.items()
                        .iter()
                        .filter_map(|enemy| self.named(enemy, "enemy", "enemies", |tables| &tables.catalog.enemies))
                        .collect(),
                )
            }
            Form::Wares => Given::Wares(node.items().iter().filter_map(|item| self.ware(item)).collect()),
        })
    }

    pub(super) fn pair<'n>(&mut self, node: &'n Node) -> Option<&'n [Node]> {
        let parts: Vec<&str> = node.items().iter().filter_map(Node::text).collect();
        if node.items().len() == 2 {
            return Some(node.items());
        } else if parts.len() < 3 || !parts.concat().contains('(') {
            return self.mismatch(node, "two numbers, as in [10, 20]");
        }
        // YAML split an expression at its comma: put it together again.
        let (mut mended, mut open) = (Vec::<String>::new(), 0);
        for part in parts {
            match mended.last_mut() {
                Some(last) if open > 0 => *last += &format!(", {part}"),
                _ => mended.push(part.to_owned()),
            }
            open += part.matches('(').count() as i32 - part.matches(')').count() as i32;
        }
        let mended: Vec<String> = mended
            .into_iter()
            .map(|part| {
                if part.contains(',') {
                    crate::base::yaml::quoted(&part)
                } else {
                    part
                }
            })
            .collect();
        let line = self
            .sources
            .slice(self.sources.line_of(node.span))
            .trim()
            .replace(self.sources.slice(node.span), &format!("[{}]", mended.join(", ")));
        self.fail(
            Code::Type,
            node.span,
            "inside `[ ]`, every comma starts a new value, so this is more than two",
            format!("write: {line}"),
        )
    }

    /// A character's id; or a name that is plainly not one, for somebody who never speaks.
    fn person(&mut self, node: &Node) -> Option<Person> {
        let (text, characters) = (self.scalar(node, "a character's id")?, &self.tables.catalog.characters);
        let is_lowercase_id = text
            .bytes()
            .all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if !is_lowercase_id && characters.nearest(text).is_none() {
            return Some(Person {
                name: self.text(node, None),
                who: None,
            });
        }
        let who = self.character_named(node)?;
        Some(Person {
            name: self.tables.catalog.characters[who].name,
            who: Some(who),
        })
    }

    fn ware(&mut self, node: &Node) -> Option<ItemId> {
        let item = self.item_named(node)?;
        let price = self.tables.catalog.items[item].price;
        price
            .or_else(|| {
                self.fail(
                    Code::Missing,
                    node.span,
                    "this item has no `price`, so no shop can trade in it",
                    "give the item a `price`",
                )
            })
            .map(|_| item)
    }
}
