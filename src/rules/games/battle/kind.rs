//! What the engine knows of a battle before it starts.

use super::declaration::declare;
use super::{Battle, Foe, facts, menus, words};
use crate::base::id::CharacterId;
use crate::rules::expr::Stat;
use crate::rules::games::{
    Allows, Form, GameKind, GameSettings, Label, MoveContext, Outcome, Refusal, Setting, Started,
};
use crate::rules::world::{GameFact, MAX_FIGHTERS};

/// The battle, as one of the games that `play` can name.
pub fn kind() -> GameKind {
    let commands = [menus::ATTACK, menus::SKILL, menus::ITEM, menus::DEFEND, menus::FLEE];
    let targets = ["foe_1", "foe_2", "foe_3", "foe_4"];
    GameKind {
        name: "battle".into(),
        title: Label::Phrase(words::TITLE),
        rules: Label::Phrase(words::RULES),
        script: None,
        given_outcomes: &[Outcome::Peace],
        words: words::PHRASES,
        outcomes: vec![Outcome::Win, Outcome::Lose, Outcome::Flee, Outcome::Peace],
        moments: &["round", "skill", "item", "fall"],
        moves: commands.into_iter().chain(targets).map(String::from).collect(),
        commands: facts::COMMANDS,
        lists_actions: true,
        facts: GameFact::list(facts::FACTS),
        allows: Allows::NOTHING,
        is_deadly: true,
        has_narration_panel: true,
        shows_gold: |_| false,
        settings: vec![
            Setting::required(
                "enemies",
                Form::Enemies(MAX_FIGHTERS),
                "One to four enemies; name one twice to meet two of it.",
            ),
            Setting::optional("can_flee", Form::Flag, "Whether the party may run (default true)."),
        ],
        arcade: None,
        fits: |_, _, _| Ok(()),
        check: |_, _| Ok(()),
        declare: |_, settings, commands, catalog| declare(settings, commands, catalog),
        start: |_, settings, cx| start(settings, cx),
    }
}

pub(super) fn can_flee(settings: &GameSettings) -> bool {
    settings.flag("can_flee").unwrap_or(true)
}

fn start(settings: &GameSettings, cx: &mut MoveContext) -> Started {
    let catalog = cx.ledger.catalog;
    let fighters: Vec<CharacterId> = cx.ledger.world.fighters(catalog).collect();
    let Some(&first) = fighters.first() else {
        return Err(Refusal {
            setting: "",
            message: "a battle begins with no party to fight it".into(),
            hint: "list a character with `stats` in the story's `party`, or `join` one first",
        });
    };
    if fighters.iter().all(|&who| cx.ledger.world.members[who].hp == 0) {
        cx.ledger.set_stat(first, Stat::Hp, 1);
    }
    let enemies = settings.enemies("enemies").iter();
    Ok(Box::new(Battle {
        can_flee: can_flee(settings),
        foes: enemies.map(|&enemy| Foe::new(enemy, catalog)).collect(),
        ..Battle::default()
    }))
}
