//! Writing actions as the moves of a playthrough.

use crate::base::id::{CharacterId, ItemId};
use crate::base::text;
use crate::play::controller::{Action, Pick, SceneController, State};
use crate::rules::games::Move;
use crate::story::{PlaythroughMove, Story};

/// The move that makes a playthrough do `action`, in a state whose menu is `picks`.
pub fn move_for(scene: &SceneController, state: &State, picks: &[Pick], action: &Action) -> Option<PlaythroughMove> {
    let spelt = match *action {
        Action::Answer(ref answer) => PlaythroughMove::Answer(answer.clone()),
        Action::Move(Move::Number(amount)) => PlaythroughMove::Answer(amount.to_string()),
        Action::Settle(outcome, score) | Action::SettleBattle(outcome, score) => {
            PlaythroughMove::Outcome(outcome, score)
        }
        Action::Fell(enemy) => PlaythroughMove::Fell(enemy),
        Action::Cheat(cheat) => PlaythroughMove::Cheat(scene.story.cheats[cheat].spelling.clone()),
        Action::Use(item, who) => PlaythroughMove::Use(item, who),
        Action::Encounter(encounter) => {
            PlaythroughMove::Encounter(scene.menu(state)?.encounters[encounter].tile.to_string())
        }
        Action::UseSkill(wanted) => PlaythroughMove::Skill {
            skill: wanted.skill,
            by: Some(wanted.user),
            target: Some(wanted.target),
        },
        Action::Swap(incoming, outgoing) => PlaythroughMove::Swap(incoming, Some(outgoing)),
        Action::Talk(who) => PlaythroughMove::Talk(who),
        Action::Equip(item, who) => PlaythroughMove::Equip(item, Some(who)),
        Action::Unequip(who, slot) => {
            let item = state.now.world.members[who].worn[slot as usize]?;
            PlaythroughMove::Unequip(item, Some(who))
        }
        _ => PlaythroughMove::Choose(option_name(scene, state, picks, action)?),
    };
    Some(spelt)
}

/// What to type for the row that does `action`. It goes by its id or text where that is unambiguous, since those
/// outlive edits better than its number.
fn option_name(scene: &SceneController, state: &State, picks: &[Pick], action: &Action) -> Option<String> {
    let open = picks.iter().filter(|(offer, _)| offer.locked.is_none());
    let (number, (offer, _)) = (1..).zip(open).find(|(_, (_, known))| known == action)?;
    for name in [offer.id.as_str(), offer.text.trim()] {
        if is_clear_name(name, picks) {
            return Some(name.to_owned());
        }
    }
    // Where a game asks for an amount, a number is taken for that.
    if scene.prompt(state).amount.is_some() {
        return Some(offer.id.clone());
    }
    Some(number.to_string())
}

/// Whether a name can be typed, and means one row and nothing else.
fn is_clear_name(name: &str, picks: &[Pick]) -> bool {
    if name.is_empty() || name.starts_with('-') || text::number(name).is_some() || text::typed(name) != name {
        return false;
    }
    let namesakes = picks
        .iter()
        .filter(|(offer, _)| offer.id == name || offer.text.trim() == name);
    namesakes.count() == 1
}

/// Adds the keys and values with which a move is written in YAML. An assertion adds none.
pub(super) fn write_move(story: &Story, made: &PlaythroughMove, keys: &mut Vec<(&'static str, String)>) {
    let catalog = &story.catalog;
    let member = |key, who: Option<CharacterId>| Some((key, catalog.characters.name(who?).to_owned()));
    let mut write_item = |verb, item: ItemId, who| {
        keys.push((verb, catalog.items.name(item).to_owned()));
        keys.extend(member("for", who));
    };
    match *made {
        PlaythroughMove::Use(item, who) => write_item("use", item, who),
        PlaythroughMove::Equip(item, who) => write_item("equip", item, who),
        PlaythroughMove::Unequip(item, who) => write_item("unequip", item, who),
        PlaythroughMove::Skill { skill, by, target } => {
            keys.push(("skill", catalog.skills.name(skill).to_owned()));
            keys.extend(member("by", by));
            keys.extend(member("for", target));
        }
        PlaythroughMove::Swap(incoming, outgoing) => {
            keys.extend(member("swap", Some(incoming)));
            keys.extend(member("for", outgoing));
        }
        PlaythroughMove::Choose(ref option) => keys.push(("choose", option.clone())),
        PlaythroughMove::Answer(ref answer) => keys.push(("answer", answer.clone())),
        PlaythroughMove::Cheat(ref code) => keys.push(("cheat", code.clone())),
        PlaythroughMove::Outcome(outcome, score) => {
            keys.push(("outcome", story.outcome_name(outcome).to_owned()));
            if let Some(score) = score {
                keys.push(("score", score.to_string()));
            }
        }
        PlaythroughMove::Fell(enemy) => keys.push(("fell", catalog.enemies.name(enemy).to_owned())),
        PlaythroughMove::Talk(who) => keys.push(("talk", catalog.characters.name(who).to_owned())),
        PlaythroughMove::Encounter(ref tile) => keys.push(("encounter", tile.clone())),
        PlaythroughMove::Roll(value) => keys.push(("roll", value.to_string())),
        PlaythroughMove::Screen(_) | PlaythroughMove::See(_) | PlaythroughMove::Expect(_) => {}
    }
}
