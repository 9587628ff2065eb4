//! Small random stories, against which the checker is held to brute force.
//!
//! Their states must be few enough to count. So every number wraps round or stops at a limit, and whatever is worth gold
//! comes only once, behind the variable `paid`.

mod themes;

use madang::rules::world::Dice;

use themes::{CONDITIONS, EFFECTS, Theme};

/// The sections that are the same in every story.
const FIXED_SECTIONS: &str = "endings: {x: X, y: Y}
quests: {errand: Errand}
define: {is_even: (a + b) % 2 == 0, is_ready: f and not is_even}
groups: {clues: Clues}
vars: {a: 0, b: 0, f: no, paid: no, word: none, left: 1}";

/// The script of the game `heap`. Each side takes one stone or two, and whoever takes the last wins. The other side never errs.
pub const HEAP_SCRIPT: &str = r#"fn start(settings) { #{ left: settings.size, result: "" } }
fn moves(game) { if game.left > 1 { ["one", "two"] } else { ["one"] } }
fn apply(game, action) {
    game.left -= if action == "two" { 2 } else { 1 };
    if game.left <= 0 { return game + #{ result: "win" }; }
    game.left -= max(1, game.left % 3);
    if game.left == 0 { game + #{ result: "lose" } } else { game }
}
fn outcome(game) { game.result }
fn describe(game) { `${game.left}` }
"#;

/// An event that calls itself, and needs its own inputs again afterwards.
const RECURSIVE_EVENT: &str = "  mix: {inputs: {p: 1, q: 0}, steps: [{call: mix, with: {p: q, q: p - 1}, if: p > 0},
{set: a = (a + p) % 3}]}";

/// The ways in which an event can finish. The last is a dead end.
const LAST_STEPS: &[&str] = &[
    "{end: x}",
    "{end: y}",
    "{goto: e0}",
    "{goto: e1}",
    "{goto: e2}",
    "{goto: e2}",
    "Words.",
];

/// The pairs of themes that the checker cannot follow exactly.
const INEXACT_THEMES: &[[Theme; 2]] = &[
    [Theme::Health, Theme::Wounds],
    [Theme::Health, Theme::Wounds],
    [Theme::Health, Theme::Experience],
    [Theme::Health, Theme::Phases],
    [Theme::Spoils, Theme::Spoils],
    [Theme::Spoils, Theme::Experience],
];

/// Writes one story.
pub struct Maker {
    seed: u64,
    dice: Dice,
    themes: [Theme; 2],
    /// Whether steps may call the event `sub`, which they may once it has been written.
    can_call: bool,
}

impl Maker {
    /// The YAML of a story that the checker can follow exactly, and so must decide.
    pub fn story(seed: u64) -> String {
        let mut dice = Dice::seeded(seed);
        let themes = draw_themes(&mut dice);
        Self::write(seed, dice, themes)
    }

    /// The YAML of a story in which wounds or uncertain rewards matter. The checker may leave some of it undecided.
    pub fn inexact_story(seed: u64) -> String {
        let mut dice = Dice::seeded(seed);
        let themes = dice.pick(INEXACT_THEMES).unwrap();
        Self::write(seed, dice, themes)
    }

    /// The YAML of a story whose games can be played out by brute force. It needs [`HEAP_SCRIPT`] as `heap.rhai`.
    pub fn story_with_small_games(seed: u64) -> String {
        Self::write(seed, Dice::seeded(seed), [Theme::SmallGames; 2])
    }

    fn write(seed: u64, dice: Dice, themes: [Theme; 2]) -> String {
        let mut maker = Self {
            seed,
            dice,
            themes,
            can_call: false,
        };
        let mut yaml = String::new();
        for entry in maker.entries() {
            // An entry's later lines must be indented further than its key.
            yaml += &entry.replace('\n', "\n    ");
            yaml += "\n";
        }
        yaml + FIXED_SECTIONS
    }

    /// The story's sections and their entries, each starting on a line of its own.
    fn entries(&mut self) -> Vec<String> {
        let subroutine = self.list(0);
        self.can_call = true;
        let gold = self.dice.below(4);
        let fallen = if self.has(Theme::Health) {
            self.one_of(&["rise", "stay"], 0)
        } else {
            "rise".into()
        };
        let mut entries = vec![
            format!("story: {{title: T, start: e0, party: h, gold: {gold}, party_size: 1, fallen: {fallen}}}"),
            "skills: {mend: {heal: 1, cost: 1, field: yes}}".into(),
            self.characters(),
            self.items(),
            self.enemies(),
        ];
        if self.dice.chance(20) {
            entries.push(self.fill("always: {rule: 'a < 2 or $condition'}", 0));
        }
        if self.has(Theme::SmallGames) {
            entries.push("games: {heap: {script: heap.rhai, settings: {size: 4}, moves: {one: One, two: Two}}}".into());
        }
        if self.has(Theme::Cheat) {
            entries.push(self.cheats());
        }
        if self.has(Theme::Maps) {
            entries.push("maps:".into());
            entries.push(format!("  m0: {}", self.map()));
            entries.push(format!("  m1: {}", self.map()));
        }
        entries.push("events:".into());
        entries.push(format!("  sub: {subroutine}"));
        entries.push(RECURSIVE_EVENT.into());
        for number in 0..3 {
            entries.push(format!("  e{number}: {}", self.event()));
        }
        entries
    }

    fn has(&self, theme: Theme) -> bool {
        self.themes.contains(&theme)
    }

    fn characters(&mut self) -> String {
        // Where hit points matter, the brute force tries every number of them.
        let points = if self.has(Theme::Health) {
            "hp: 3, mp: 1"
        } else {
            "hp: 50"
        };
        let skills = if self.has(Theme::Health) { "mend" } else { "" };
        let ally = if self.has(Theme::Experience) {
            ", ally: {stats: {hp: 50, attack: 10, speed: 9}}"
        } else {
            ""
        };
        let talk = self.interruption(Theme::Words);
        format!(
            "characters: {{h: {{stats: {{{points}, attack: 10, speed: 9}}, growth: {{hp: 1, attack: 1}}, skills: [{skills}]}}{ally},\n\
            pal: {{talk: {talk}}}}}"
        )
    }

    fn items(&mut self) -> String {
        let tonic = self.interruption(Theme::Items);
        let bell = self.interruption(Theme::Items);
        let remedy = if self.has(Theme::Health) {
            ", salve: {heal: 1, restore: 1}"
        } else {
            ""
        };
        format!(
            "items: {{key: {{group: clues}}, horn: {{group: clues}}, sword: {{price: 2, slot: weapon, attack: 1}}{remedy},\n\
            tonic: {{price: 2, use: {tonic}}},\n\
            bell: {{use: {bell}}}}}"
        )
    }

    /// The rat is every battle's first foe unless it is fought for a reward. The ogre is what `become` and `summon` bring.
    fn enemies(&self) -> String {
        let spoils = if self.has(Theme::Spoils) {
            ", xp: 20, gold: 1, drops: {horn: 100}"
        } else {
            ""
        };
        format!(
            "enemies: {{rat: {{stats: {{hp: 5, attack: 1, speed: 1}}}},\n\
            fox: {{stats: {{hp: 5, attack: 1, speed: 1}}, gold: 2, drops: {{key: 50}}}},\n\
            elk: {{stats: {{hp: 5, attack: 1, speed: 1}}, xp: 20}},\n\
            giant: {{stats: {{hp: 900, attack: 900, speed: 1}}}},\n\
            gnat: {{stats: {{hp: 1, attack: 900, speed: 1}}}},\n\
            ogre: {{stats: {{hp: 6, attack: 1, speed: 1}}{spoils}}}}}"
        )
    }

    fn cheats(&mut self) -> String {
        let limit = self.one_of(&["if: '$condition'", "once: yes", "only: e1", "outcome: win"], 0);
        let steps = self.interruption(Theme::Cheat);
        format!("cheats: {{c: {{code: hocus, {limit}, then: {steps}}}}}")
    }

    /// The steps of a cheat, an item or a talk, which do something only in a story that has `theme`.
    fn interruption(&mut self, theme: Theme) -> String {
        if !self.has(theme) {
            return "Words.".into();
        }
        // Without an effect it may change nothing at all, and the checker treats such steps apart.
        if self.seed.is_multiple_of(3) {
            self.fill("[Words., $step]", 0)
        } else {
            self.fill("[$effect, $step]", 0)
        }
    }

    fn event(&mut self) -> String {
        // Most events need the player at once, since an endless loop takes a million steps to show.
        let opening = if self.seed.is_multiple_of(32) {
            self.step(1)
        } else {
            self.fill("$effect, {choice: [Go]}", 0)
        };
        let before_menu = self.step(1);
        let menu = self.menu(2);
        let after_menu = self.step(1);
        let last = self.one_of(LAST_STEPS, 0);
        format!("[{opening},\n{before_menu},\n{menu},\n{after_menu},\n{last}]")
    }

    /// Fills in the placeholders of a template, which [`themes`] lists. Its steps are nested up to `depth` deep.
    fn fill(&mut self, template: &str, depth: usize) -> String {
        let mut pieces = template.split('$');
        let mut filled = pieces.next().unwrap().to_owned();
        for piece in pieces {
            let name_length = piece.bytes().take_while(u8::is_ascii_lowercase).count();
            let (name, rest) = piece.split_at(name_length);
            filled += &match name {
                "digit" => self.dice.below(3).to_string(),
                "flag" => self.dice.chance(50).to_string(),
                "condition" => self.usual_or_themed(CONDITIONS, Theme::conditions),
                "effect" => self.usual_or_themed(EFFECTS, Theme::effects),
                "step" => self.step(depth),
                "list" => self.list(depth),
                // The story's own `${…}`.
                "" => "$".into(),
                _ => panic!("`${name}` is no placeholder"),
            };
            filled += rest;
        }
        filled
    }

    /// Picks one of some templates, and fills it in.
    fn one_of(&mut self, templates: &[&str], depth: usize) -> String {
        let template = self.dice.pick(templates).unwrap();
        self.fill(template, depth)
    }

    fn usual_or_themed(&mut self, usual: &[&str], of_theme: fn(Theme) -> &'static [&'static str]) -> String {
        let themed = self.themes.map(of_theme).concat();
        if !themed.is_empty() && self.dice.chance(45) {
            self.one_of(&themed, 0)
        } else {
            self.one_of(usual, 0)
        }
    }

    /// A list of up to two steps.
    fn list(&mut self, depth: usize) -> String {
        let mut steps = Vec::new();
        for _ in 0..self.dice.between(0, 2) {
            steps.push(self.step(depth));
        }
        format!("[{}]", steps.join(",\n"))
    }

    /// Any step. One of depth 0 never needs the player.
    fn step(&mut self, depth: usize) -> String {
        if depth == 0 {
            return self.automatic_step();
        }
        match self.dice.below(22) {
            0..=11 => self.automatic_step(),
            12 => self.fill("{random: [{then: $list}, {then: $list}]}", depth - 1),
            13..=15 => self.menu(depth),
            _ => self.themed_prompt(),
        }
    }

    /// A step that never needs the player.
    fn automatic_step(&mut self) -> String {
        let template = match self.dice.below(23) {
            0..=12 => "$effect",
            13 => "{set: b = 3 / (a - $digit) % 2, if: '$condition'}",
            14 | 15 => "{goto: e$digit, if: '$condition'}",
            16 => "{end: x, if: '$condition'}",
            17 => "{end: y, if: '$condition'}",
            18 | 19 if self.can_call => "{call: sub}",
            18..=20 => "{if: '$condition', then: [$effect], else: [$effect]}",
            21 => "{when: [{if: '$condition', then: [$effect]}, {if: '$condition', then: [$effect]}]}",
            _ => "{when: [{if: '$condition', then: [$effect]}, {if: '$condition', then: []}],\nelse: [$effect]}",
        };
        self.fill(template, 0)
    }

    fn themed_prompt(&mut self) -> String {
        let prompts = self.dice.pick(&self.themes).unwrap().prompts();
        if prompts.is_empty() {
            self.menu(1)
        } else {
            self.one_of(prompts, 0)
        }
    }

    fn menu(&mut self, depth: usize) -> String {
        let first = self.option(1, depth - 1);
        let second = self.option(2, depth - 1);
        let repeats = self.dice.chance(25);
        let timeout = if self.dice.chance(15) {
            self.one_of(&[", timeout: 5", ",\ntimeout: 5, else: $list"], 0)
        } else {
            String::new()
        };
        format!("{{choice: [{first},\n{second}], repeat: {repeats}{timeout}}}")
    }

    fn option(&mut self, number: usize, depth: usize) -> String {
        let extra = self.one_of(&["if: '$condition'", "once: yes", "goto: e$digit", "leave: yes"], 0);
        let steps = self.list(depth);
        format!("{{text: Option {number},\n{extra},\nthen: {steps}}}")
    }

    /// A map of six cells in one row or two, with four things on three glyphs. Some have a spot, `enter` and encounters.
    fn map(&mut self) -> String {
        let mut cells = Vec::new();
        for _ in 0..2 {
            cells.push(self.dice.pick(&[".", "#", "A", ",", ","]).unwrap());
        }
        for glyph in ["A", "B", "C", "@"] {
            cells.insert(self.dice.below(cells.len() + 1), glyph);
        }
        if self.dice.chance(50) {
            cells.insert(3, "\\n");
        }
        let mut things = Vec::new();
        for (number, glyph) in "ABCB".chars().enumerate() {
            things.push(self.thing(number, glyph));
        }
        let enter = self.one_of(
            &["[]", "[$effect]", "[{move: player, to: t$digit, if: '$condition'}]"],
            0,
        );
        let encounter = self.one_of(&["$step", "$effect", "{move: player, to: home, wait: $flag}"], 0);
        let tile = match self.dice.below(3) {
            0 => "{}".into(),
            1 => format!("{{encounters: {{every: 9, then: [{encounter}]}}}}"),
            _ => self.fill("{encounters: {every: 9, if: '$condition',\nthen: [$step]}}", 0),
        };
        format!(
            "{{grid: \"{}\", spots: {{home: '@'}},\nenter: {enter},\ntiles: {{',': {tile}}}, things: {{\n{}}}}}",
            cells.concat(),
            things.join(",\n")
        )
    }

    fn thing(&mut self, number: usize, glyph: char) -> String {
        let kinds = ["underfoot: yes", "underfoot: no", "underfoot: no", "roams: wander"];
        let presences = [
            "if: '$condition'",
            "if: '$condition', locked: Shut, once: $flag",
            "once: yes",
            "once: no",
        ];
        let walk = format!("{{walk: m{}, at: t$digit}}", self.dice.below(2));
        let kind = self.one_of(&kinds, 0);
        let presence = self.one_of(&presences, 0);
        let step = self.one_of(
            &[
                &walk,
                "{walk: m1}",
                "$step",
                "$effect",
                "{move: player, to: t$digit, wait: $flag}, $effect",
                "$effect, {move: t$digit, to: home}, $effect",
            ],
            0,
        );
        let leaves = self.dice.chance(40);
        format!("t{number}: {{at: {glyph}, text: T{number}, {kind}, leave: {leaves},\n{presence},\nthen: [{step}]}}")
    }
}

/// Two themes that go together, and that the checker can follow exactly.
fn draw_themes(dice: &mut Dice) -> [Theme; 2] {
    let mut lots = Vec::new();
    for (theme, weight) in Theme::WEIGHTS {
        lots.extend(vec![theme; weight]);
    }
    let mut themes = [dice.pick(&lots).unwrap(), dice.pick(&lots).unwrap()];
    if themes.contains(&Theme::Maps) {
        for theme in &mut themes {
            if !theme.fits_beside_maps() {
                *theme = Theme::Maps;
            }
        }
    }
    // Battles would bring wounds.
    if themes.contains(&Theme::Health) && themes.into_iter().any(Theme::has_battles) {
        return [Theme::Health; 2];
    }
    themes
}
