//! Small stories with all that a story can have, whose states can still be counted: every number wraps round, and
//! whatever is worth gold comes once.

use madang::rules::world::Dice;

const CAST: &str = "enemies: {rat: {stats: {hp: 5, attack: 1, speed: 1}}, fox: {stats: {hp: 5, attack: 1, speed: 1}, gold: 2, drops: {key: 50}}}
endings: {x: X, y: Y}
define: {is_even: (a + b) % 2 == 0, is_ready: f and not is_even}
vars: {a: 0, b: 0, f: no, paid: no, word: none}";

/// An event that calls itself, and needs its own inputs again afterwards.
const MIX: &str = "  mix: {inputs: {p: 1, q: 0}, steps: [{call: mix, with: {p: q, q: p - 1}, if: p > 0},
{set: a = (a + p) % 3}]}";

pub struct Maker {
    dice: Dice,
    /// Which of the rarer kinds of step this story has. With all of them at once there would be too many states.
    themes: [Theme; 2],
    can_call: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    Games,
    Shop,
    Ask,
    Cheat,
    Items,
    Replay,
    Words,
    Actions,
    Maps,
}

impl Maker {
    fn has(&self, theme: Theme) -> bool {
        self.themes.contains(&theme)
    }

    fn pick(&mut self, usual: &[&str], themed: &[(Theme, &str)]) -> String {
        let themed: Vec<&str> = themed
            .iter()
            .filter(|(theme, _)| self.has(*theme))
            .map(|(_, words)| *words)
            .collect();
        let from = if !themed.is_empty() && self.dice.chance(45) {
            &themed[..]
        } else {
            usual
        };
        let (words, number) = (self.dice.pick(from).unwrap(), self.dice.below(3));
        words.replace('#', &number.to_string())
    }

    fn condition(&mut self) -> String {
        self.pick(
            &[
                "a == #",
                "b > #",
                "a + b < #",
                "f",
                "not f",
                "has(key)",
                "visits(e#) > 1",
                "f and a != #",
                "b == # or not has(key)",
            ],
            &[
                (Theme::Shop, "gold > #"),
                (Theme::Shop, "has(sword)"),
                (Theme::Shop, "h.attack > 10"),
                (Theme::Shop, "h.attack == 10 and gold < 2"),
                (Theme::Games, "gold > # + 1"),
                (Theme::Ask, "word == \"oak\""),
                (Theme::Ask, "word != \"elm\" and word != \"none\""),
                (Theme::Cheat, "cheated"),
                (Theme::Items, "has(tonic)"),
                (Theme::Replay, "reached(x)"),
                (Theme::Words, "is_even"),
                (Theme::Words, "is_ready"),
            ],
        )
    }

    fn steps(&mut self, depth: usize) -> String {
        format!(
            "[{}]",
            (0..self.dice.between(0, 2))
                .map(|_| self.step(depth))
                .collect::<Vec<_>>()
                .join(",\n")
        )
    }

    fn effect(&mut self) -> String {
        self.pick(
            &[
                "{set: a = (a + 1) % 3}",
                "{set: b = a}",
                "{set: f = not f}",
                "{set: f = yes}",
                "{set: 'b = random(0, 2)'}",
                "{take: key}",
                "{give: key, if: not has(key)}",
                "Words.",
                "'It is ${if(a == #, \"so\", \"not\")}.'",
            ],
            &[
                (Theme::Shop, "{if: not paid, then: [{set: paid = yes}, {equip: sword}]}"),
                (Theme::Shop, "{set: gold -= #}"),
                (Theme::Shop, "{take: sword}"),
                (Theme::Items, "{if: not paid, then: [{set: paid = yes}, {give: tonic}]}"),
                (Theme::Items, "{give: bell, if: not has(bell)}"),
                (Theme::Words, "'<cycle>It|That</cycle> is <if b == #>so<else>not</if>.'"),
                (Theme::Words, "{call: mix, with: {p: a, q: #}}"),
                (Theme::Words, "{call: mix, with: {q: b % 3}}"),
                (Theme::Words, "{chapter: 'Part <cycle>${6 / (a + 1)}|two</cycle>'}"),
                (Theme::Words, "{music: none}"),
                (Theme::Words, "{join: pal}"),
                (Theme::Words, "{dismiss: pal}"),
            ],
        )
    }

    /// A step of depth 0 never needs the player.
    fn step(&mut self, depth: usize) -> String {
        let n = self.dice.below(3);
        match self.dice.below(if depth == 0 { 11 } else { 22 }) {
            0..=6 => self.effect(),
            7 if self.dice.chance(50) => format!("{{set: b = 3 / (a - {n}) % 2, if: '{}'}}", self.condition()),
            8 => format!("{{goto: e{n}, if: '{}'}}", self.condition()),
            9 => format!("{{end: {}, if: '{}'}}", ["x", "y", "y"][n], self.condition()),
            10 if self.can_call => "{call: sub}".into(),
            7 | 10 | 11 => {
                format!(
                    "{{if: '{}', then: [{}], else: [{}]}}",
                    self.condition(),
                    self.effect(),
                    self.effect()
                )
            }
            12 => format!(
                "{{random: [{{then: {}}}, {{then: {}}}]}}",
                self.steps(depth - 1),
                self.steps(depth - 1)
            ),
            13..=15 => self.menu(depth),
            _ => self.themed(),
        }
    }

    fn themed(&mut self) -> String {
        let n = self.dice.below(3);
        match (self.dice.pick(&self.themes).unwrap(), self.dice.below(4)) {
            (Theme::Games, 0) => format!("{{play: tictactoe, win: {}, draw: {}}}", self.steps(0), self.steps(0)),
            (Theme::Games, 1) => format!(
                "{{play: snake, with: {{goal: 2}}, during: [{{if: '{}', then: {}{}}}],\nlose: [{{set: b = score}}, {}]}}",
                if self.dice.chance(50) {
                    format!("score >= {n}")
                } else {
                    self.condition()
                },
                self.steps(0),
                ["", "", ", outcome: lose"][self.dice.below(3)],
                self.step(0)
            ),
            (Theme::Games, 2) => format!(
                "{{play: battle, with: {{enemies: rat, can_flee: {}}}, win: {}, flee: {}}}",
                n > 0,
                self.steps(0),
                self.steps(0)
            ),
            (Theme::Games, _) => {
                let game = [
                    "blackjack, with: {hands: 1, bet: [2, 2]}",
                    "battle, with: {enemies: fox}",
                ][n.min(1)];
                format!(
                    "{{if: not paid, then: [{{set: paid = yes}}, {{play: {game}, lose: {}}}]}}",
                    self.steps(0)
                )
            }
            (Theme::Actions, _) => format!(
                "{{play: {}, actions: [{{text: Act, if: '{}', once: {}, then: {}{}}},\n{{text: Other, then: {}}}],\n\
                during: [{{if: '{}', aside: yes, then: [{}]}}]}}",
                ["tictactoe", "snake", "shop, with: {sells: [sword]}"][n],
                self.condition(),
                self.dice.chance(50),
                self.steps(0),
                if n < 2 && self.dice.chance(40) {
                    ", outcome: win"
                } else {
                    ""
                },
                self.steps(0),
                self.condition(),
                self.effect()
            ),
            (Theme::Shop, 0) => format!(
                "{{play: shop, with: {{sells: [sword]}}, during: [{{after: {}, repeat: {}, if: '{}', then: {}}}]}}",
                ["buy", "sell", "[buy, sell]"][n],
                self.dice.chance(50),
                self.condition(),
                self.steps(0)
            ),
            (Theme::Shop, _) => "{play: shop, with: {sells: [sword]}}".into(),
            (Theme::Maps, 0) => "{walk: m1}".into(),
            (Theme::Maps, _) => format!("{{walk: m{}, at: t{n}}}", self.dice.below(2)),
            (Theme::Ask, 0 | 1) => "{ask: word}".into(),
            (Theme::Ask, _) => "{ask: b, max: 1}".into(),
            _ => self.menu(1),
        }
    }

    fn menu(&mut self, depth: usize) -> String {
        let mut option = |n| {
            let extra = [
                format!("if: '{}'", self.condition()),
                "once: yes".into(),
                format!("goto: e{}", self.dice.below(3)),
                "leave: yes".into(),
            ];
            format!(
                "{{text: Option {n},\n{},\nthen: {}}}",
                self.dice.pick(&extra).unwrap(),
                self.steps(depth - 1)
            )
        };
        format!(
            "{{choice: [{},\n{}], repeat: {}}}",
            option(1),
            option(2),
            self.dice.chance(25)
        )
    }

    /// A few cells, with four things on three characters.
    fn map(&mut self) -> String {
        let mut cells: Vec<&str> = (0..2).map(|_| self.dice.pick(&[".", ".", "#", "A"]).unwrap()).collect();
        for glyph in ["A", "B", "C", "@"] {
            cells.insert(self.dice.below(cells.len() + 1), glyph);
        }
        let grid = if self.dice.chance(50) {
            cells.concat()
        } else {
            cells[..3].concat() + "\\n" + &cells[3..].concat()
        };
        let mut thing = |(n, at)| {
            let presence = [
                format!("if: '{}'", self.condition()),
                format!(
                    "if: '{}', locked: Shut, once: {}",
                    self.condition(),
                    self.dice.chance(50)
                ),
                "once: yes".into(),
                "once: no".into(),
            ];
            let (map, target) = (self.dice.below(2), self.dice.below(3));
            let last = [
                format!("{{walk: m{map}, at: t{target}}}"),
                "{walk: m1}".into(),
                self.step(0),
                self.effect(),
            ];
            let kind = self
                .dice
                .pick(&["underfoot: yes", "underfoot: no", "underfoot: no", "roams: wander"])
                .unwrap();
            let (presence, last) = (self.dice.pick(&presence).unwrap(), self.dice.pick(&last).unwrap());
            format!(
                "t{n}: {{at: {at}, text: T{n}, {kind}, leave: {},\n{presence},\nthen: [{last}]}}",
                self.dice.chance(40)
            )
        };
        format!(
            "{{grid: \"{grid}\", things: {{\n{}}}}}",
            (0..)
                .zip("ABCB".chars())
                .map(&mut thing)
                .collect::<Vec<_>>()
                .join(",\n")
        )
    }

    pub fn story(seed: u64) -> String {
        use Theme::*;
        let mut dice = Dice::seeded(seed);
        let themes = [(); 2].map(|()| {
            dice.pick(&[
                Games, Games, Shop, Shop, Ask, Cheat, Items, Replay, Words, Words, Actions, Actions, Maps, Maps, Maps,
            ])
            .unwrap()
        });
        // Maps multiply the states by their cells, which leaves room for only the lighter themes beside them.
        let is_light = |theme| matches!(theme, Cheat | Items | Replay);
        let themes = if themes.contains(&Maps) {
            themes.map(|theme| if is_light(theme) { theme } else { Maps })
        } else {
            themes
        };
        let mut maker = Self {
            dice,
            themes,
            can_call: false,
        };
        let sub = maker.steps(0);
        maker.can_call = true;
        let mut lines = vec![format!(
            "story: {{title: T, start: e0, party: h, gold: {}}}",
            maker.dice.below(4)
        )];
        // Without an effect, it may be a mere remark, which the checker treats apart.
        let mut uses = |theme| match maker.has(theme).then(|| (maker.effect(), maker.step(0))) {
            Some((_, step)) if seed.is_multiple_of(3) => format!("[Words., {step}]"),
            Some((effect, step)) => format!("[{effect}, {step}]"),
            None => "Words.".into(),
        };
        let (tonic, bell, cheat, talk) = (uses(Items), uses(Items), uses(Cheat), uses(Words));
        lines.push(format!(
            "characters: {{h: {{stats: {{hp: 50, attack: 10, speed: 9}}}},\npal: {{talk: {talk}}}}}"
        ));
        lines.push(format!("items: {{key: {{}}, sword: {{price: 2, slot: weapon, attack: 1}},\ntonic: {{price: 2, use: {tonic}}},\nbell: {{use: {bell}}}}}"));
        if maker.has(Cheat) {
            let extra = [
                format!("if: '{}'", maker.condition()),
                "once: yes".into(),
                "only: e1".into(),
                "outcome: win".into(),
            ];
            lines.push(format!(
                "cheats: {{c: {{code: hocus, {}, then: {cheat}}}}}",
                maker.dice.pick(&extra).unwrap()
            ));
        }
        if maker.has(Maps) {
            lines.extend([
                "maps:".into(),
                format!("  m0: {}", maker.map()),
                format!("  m1: {}", maker.map()),
            ]);
        }
        lines.extend(["events:".into(), format!("  sub: {sub}"), MIX.into()]);
        for event in 0..3 {
            let last = maker
                .dice
                .pick(&[
                    "{end: x}",
                    "{end: y}",
                    "{goto: e1}",
                    "{goto: e2}",
                    "{goto: e0}",
                    "{goto: e2}",
                    "Words.",
                ])
                .unwrap();
            // Most events need the player at once, since an endless loop takes a million steps to show.
            let first = if seed.is_multiple_of(32) {
                maker.step(1)
            } else {
                format!("{}, {{choice: [Go]}}", maker.effect())
            };
            lines.push(format!(
                "  e{event}: [{first},\n{},\n{},\n{},\n{last}]",
                maker.step(1),
                maker.menu(2),
                maker.step(1)
            ));
        }
        lines
            .iter()
            .map(|line| line.replace('\n', "\n    ") + "\n")
            .collect::<String>()
            + CAST
    }
}
