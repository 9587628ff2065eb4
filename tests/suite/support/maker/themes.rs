//! The grammar of the made-up stories: the conditions and steps that any story may have, and those that each theme adds.
//!
//! Each is a piece of YAML in which the maker fills in these placeholders:
//!
//! | Placeholder | Becomes |
//! |---|---|
//! | `$digit` | 0, 1 or 2 |
//! | `$flag` | `true` or `false` |
//! | `$condition` | a condition |
//! | `$effect` | a step that changes or says something, and never needs the player |
//! | `$step`, `$list` | any one step, or a list of up to two |

pub const CONDITIONS: &[&str] = &[
    "a == $digit",
    "b > $digit",
    "a + b < $digit",
    "f",
    "not f",
    "has(key)",
    "visits(e$digit) > 1",
    "f and a != $digit",
    "b == $digit or not has(key)",
];

pub const EFFECTS: &[&str] = &[
    "{set: a = (a + 1) % 3}",
    "{set: b = a}",
    "{set: f = not f}",
    "{set: f = yes}",
    "{set: 'b = random(0, 2)'}",
    "{take: key}",
    "{give: key, if: not has(key)}",
    "Words.",
    "{assert: 'a + b < 4 or $condition'}",
    "'It is ${if(a == $digit, \"so\", \"not\")}.'",
];

/// A family of rarer features. A story has two, since with all of them at once it would have too many states to count.
#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    Games,
    Shop,
    Ask,
    Cheat,
    /// Items with steps of their own.
    Items,
    /// Conditions on the endings of earlier playthroughs.
    Replay,
    /// Markup, definitions, calls with inputs, and a companion to talk to.
    Words,
    /// The author's own actions in a game.
    Actions,
    Maps,
    Experience,
    /// Hit points and magic points, with healing and remedies.
    Health,
    Quests,
    /// Groups of items, `pick` and credits.
    Clues,
    /// Games that brute force can play out move by move.
    SmallGames,
    /// Battles with `become` and `summon`, whose foes are worth nothing.
    Phases,
    /// Battles that cost hit points, beside [`Self::Health`]. The checker cannot follow wounds exactly.
    Wounds,
    /// Battles in which `become` and `summon` change the reward, of which the checker knows only the bounds.
    Spoils,
}

impl Theme {
    /// Each theme that the checker can follow exactly, with how often it is drawn.
    pub const WEIGHTS: [(Self, usize); 14] = [
        (Self::Games, 2),
        (Self::Shop, 2),
        (Self::Ask, 1),
        (Self::Cheat, 1),
        (Self::Items, 1),
        (Self::Replay, 1),
        (Self::Words, 2),
        (Self::Actions, 2),
        (Self::Maps, 3),
        (Self::Experience, 2),
        (Self::Health, 2),
        (Self::Quests, 1),
        (Self::Clues, 1),
        (Self::Phases, 2),
    ];

    /// Whether it adds few enough states to go with maps, which multiply the states by their cells.
    pub fn fits_beside_maps(self) -> bool {
        matches!(self, Self::Cheat | Self::Items | Self::Replay)
    }

    pub fn has_battles(self) -> bool {
        matches!(
            self,
            Self::Games | Self::Experience | Self::Phases | Self::Wounds | Self::Spoils
        )
    }

    pub fn conditions(self) -> &'static [&'static str] {
        match self {
            Self::Games => &["gold > $digit + 1"],
            Self::Shop => &[
                "gold > $digit",
                "has(sword)",
                "h.attack > 10",
                "h.attack == 10 and gold < 2",
            ],
            Self::Ask => &["word == \"oak\"", "word != \"elm\" and word != \"none\""],
            Self::Cheat => &["cheated"],
            Self::Items => &["has(tonic)"],
            Self::Replay => &[
                "reached(x)",
                "reached(y)",
                "not reached(x)",
                "reached(y) and not reached(x)",
            ],
            Self::Words => &["is_even", "is_ready"],
            Self::Experience => &[
                "h.level > 1",
                "h.level == 3",
                "h.xp < 20",
                "h.attack == 10 + $digit",
                "ally.level > 1",
            ],
            Self::Health => &["h.hp > $digit", "h.hp < h.max_hp", "h.mp == 0", "has(salve)"],
            Self::Quests => &[
                "quest(errand) == \"active\"",
                "quest(errand) == \"done\"",
                "quest(errand) != \"none\"",
            ],
            Self::Spoils => &["gold > $digit + 1", "has(horn)", "h.level > 1"],
            Self::Clues => &["found(clues) == $digit", "has(horn)"],
            Self::Actions | Self::Maps | Self::Phases | Self::Wounds | Self::SmallGames => &[],
        }
    }

    /// The steps that it adds which never need the player.
    pub fn effects(self) -> &'static [&'static str] {
        match self {
            Self::Shop => &[
                "{if: not paid, then: [{set: paid = yes}, {equip: sword}]}",
                "{set: gold -= $digit}",
                "{take: sword}",
            ],
            Self::Items => &[
                "{if: not paid, then: [{set: paid = yes}, {give: tonic}]}",
                "{give: bell, if: not has(bell)}",
            ],
            Self::Words => &[
                "'<cycle>It|That</cycle> is <if b == $digit>so<else>not</if>.'",
                "{call: mix, with: {p: a, q: $digit}}",
                "{call: mix, with: {q: b % 3}}",
                "{chapter: 'Part <cycle>${6 / (a + 1)}|two</cycle>'}",
                "{music: none}",
                "{join: pal}",
                "{dismiss: pal}",
            ],
            // Levels 2 and 3 take 20 and 60.
            Self::Experience => &[
                "{set: h.xp = 0}",
                "{join: ally}",
                "{set: party.xp = 20}",
                "{set: h.xp += 20, if: h.xp < 60}",
            ],
            Self::Health => &[
                "{set: h.hp -= $digit}",
                "{set: party.hp = 1}",
                "{set: h.mp -= 1}",
                "{heal: h}",
                "{heal: all}",
                "{if: not paid, then: [{set: paid = yes}, {give: salve}]}",
            ],
            Self::Quests => &[
                "{quest: errand}",
                "{quest: errand, status: done}",
                "{quest: errand, status: failed}",
            ],
            Self::Clues => &["{give: horn, if: not has(horn)}", "{take: horn}", "{credits: The end.}"],
            Self::Games
            | Self::SmallGames
            | Self::Ask
            | Self::Cheat
            | Self::Replay
            | Self::Actions
            | Self::Maps
            | Self::Phases
            | Self::Wounds
            | Self::Spoils => &[],
        }
    }

    /// The steps that it adds which wait for the player.
    pub fn prompts(self) -> &'static [&'static str] {
        match self {
            Self::Games => GAMES,
            Self::Actions => GAMES_WITH_ACTIONS,
            Self::Phases | Self::Spoils => BATTLES_WITH_PHASES,
            Self::SmallGames => SMALL_GAMES,
            Self::Clues => &[
                "{pick: clues, cases: {key: $list}, else: $list}",
                "{pick: [horn, key], cases: {horn: $list, key: $list}, cancel: $list}",
            ],
            Self::Shop => &[
                "{play: shop, with: {sells: [sword], stock: {sword: left}}}",
                "{play: shop, with: {sells: [sword], stock: {sword: left}, prices: {sword: 2 - a}}}",
                "{play: shop, with: {sells: [sword]}}",
                "{play: shop, with: {sells: [sword]}}",
                "{play: shop, with: {sells: [sword]},
                during: [{after: buy, repeat: $flag, if: '$condition', then: $list}]}",
                "{play: shop, with: {sells: [sword]},
                during: [{after: sell, repeat: $flag, if: '$condition', then: $list}]}",
                "{play: shop, with: {sells: [sword]},
                during: [{after: [buy, sell], repeat: $flag, if: '$condition', then: $list}]}",
            ],
            Self::Maps => &[
                "{walk: m1}",
                "{walk: m0, at: t$digit}",
                "{walk: m0, at: t$digit}",
                "{walk: m1, at: t$digit}",
            ],
            Self::Ask => &["{ask: word}", "{ask: b, max: 1}"],
            Self::Experience => &["{if: not paid, then: [{set: paid = yes},
                {play: battle, with: {enemies: elk}, win: $list, lose: $list}]}"],
            Self::Wounds => &["{play: battle, with: {enemies: rat, can_flee: $flag}, win: $list, lose: $list}"],
            Self::Cheat | Self::Items | Self::Replay | Self::Words | Self::Health | Self::Quests => &[],
        }
    }
}

const GAMES: &[&str] = &[
    "{play: tictactoe, win: $list, draw: $list}",
    "{play: tictactoe, win: $list, draw: $list}",
    "{play: snake, with: {goal: 2}, during: [{if: 'score >= $digit', then: $list}],
    lose: [{set: b = score}, $step]}",
    "{play: snake, with: {goal: 2}, during: [{if: '$condition', then: $list}],
    lose: [{set: b = score}, $step]}",
    "{play: snake, with: {goal: 2}, during: [{if: 'score >= $digit', then: $list, outcome: lose}],
    lose: [{set: b = score}, $step]}",
    "{play: snake, with: {goal: 2}, during: [{if: '$condition', then: $list, outcome: lose}],
    lose: [{set: b = score}, $step]}",
    "{play: battle, with: {enemies: rat, can_flee: $flag}, win: $list, flee: $list}",
    "{play: battle, with: {enemies: rat}, win: $list, flee: $list}",
    "{if: not paid, then: [{set: paid = yes}, {play: blackjack, with: {hands: 1, bet: [2, 2]}, lose: $list}]}",
    "{if: not paid, then: [{set: paid = yes}, {play: battle, with: {enemies: fox}, lose: $list}]}",
    "{if: not paid, then: [{set: paid = yes}, {play: battle, with: {enemies: fox}, lose: $list}]}",
];

/// The heap cannot be won at a size of 3, nor can the giant be beaten. The gnat falls to one blow.
const SMALL_GAMES: &[&str] = &[
    "{play: heap, with: {size: 3}, win: [end: y], lose: $list}",
    "{play: heap, with: {size: 4}, win: [end: x], lose: $list}",
    "{play: heap, with: {size: a + 3}, win: [end: y]}",
    "{play: heap, with: {size: 3}, win: [$effect, $step], lose: [goto: e$digit]}",
    "{play: battle, with: {enemies: giant, can_flee: no}, win: [end: y], lose: $list}",
    "{play: battle, with: {enemies: gnat, can_flee: no}, win: $list, lose: $list}",
];

const GAMES_WITH_ACTIONS: &[&str] = &[
    "{play: tictactoe, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list}, {text: Other, then: $list}]}",
    "{play: tictactoe, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list, outcome: win}, {text: Other, then: $list}]}",
    "{play: snake, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list}, {text: Other, then: $list}]}",
    "{play: snake, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list, outcome: win}, {text: Other, then: $list}]}",
    "{play: shop, with: {sells: [sword]}, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list}, {text: Other, then: $list}]}",
    "{play: shop, with: {sells: [sword]}, during: [{if: '$condition', aside: yes, then: [$effect]}],
    actions: [{text: Act, if: '$condition', once: $flag, then: $list}, {text: Other, then: $list}]}",
];

const BATTLES_WITH_PHASES: &[&str] = &[
    "{if: not paid, then: [{set: paid = yes}, {play: battle, with: {enemies: rat}, win: $list, lose: $list,
    actions: [{text: Taunt, if: '$condition', once: yes, then: [{become: ogre}]},
    {text: Look, if: foe.max_hp > 5, once: yes, then: $list}]}]}",
    "{if: not paid, then: [{set: paid = yes}, {play: battle, with: {enemies: rat}, win: $list, lose: $list,
    actions: [{text: Shout, if: '$condition', once: yes, then: [{summon: ogre}, $step]}]}]}",
    "{if: not paid, then: [{set: paid = yes}, {play: battle, with: {enemies: rat}, win: $list, lose: $list,
    during: [{after: fall, then: [{become: ogre}]}]}]}",
];
