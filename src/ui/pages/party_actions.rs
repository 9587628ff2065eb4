//! The menus behind the party's page: field skills, and changing who fights.

use super::inventory::act_and_close;
use super::list::{List, ListContent};
use super::row::Row;
use crate::base::id::{CharacterId, SkillId};
use crate::base::text::theme;
use crate::play::controller::{Action, FieldSkillUse};
use crate::play::progress::Session;
use crate::rules::world::{MP, Presenter, Targets};
use crate::ui::page::Navigation;
use crate::ui::{Context, words};

/// What the party's page offers just now.
pub(super) fn party_actions(cx: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    let Some(session) = &cx.session else { return rows };
    let state = session.state();
    if state.allows().inventory && !session.controller().field_skills(state).is_empty() {
        rows.push(Row::link(cx.say(words::USE_A_SKILL), |_| skill_menu()));
    }
    if session.controller().reserves(state).is_ok() {
        rows.push(Row::link(cx.say(words::SWAP), |_| swap_menu()));
    }
    rows
}

fn skill_menu() -> List {
    List::new(50, |cx| {
        let Some(session) = &cx.session else {
            return ListContent::default();
        };
        let known = session.controller().field_skills(session.state());
        let rows = known
            .into_iter()
            .map(|(user, skill)| skill_row(user, skill, session.presenter()));
        ListContent::new(cx.say(words::USE_A_SKILL), rows)
    })
}

fn skill_row(user: CharacterId, id: SkillId, presenter: Presenter) -> Row {
    let skill = &presenter.catalog.skills[id];
    let [_, mp_left] = presenter.vitals(user);
    let effect = presenter.remedy_parts(&skill.remedy).join(", ");
    let about = format!(
        "{}\n{effect}\n{}: {mp_left}",
        presenter.about(skill.about),
        presenter.who(user)
    );
    let text = format!("{}: {}", presenter.who(user), presenter.name(skill.name));
    Row::button(text, move |cx| open_skill(cx, user, id))
        .note(format!("{} {}", skill.cost, presenter.say(MP)))
        .about(about.trim())
}

/// Asks on whom a skill is to be used, or says why it cannot be.
fn open_skill(cx: &mut Context, user: CharacterId, skill: SkillId) -> Navigation {
    let Some(session) = &cx.session else {
        return Navigation::Stay;
    };
    if let Err(reason) = session.controller().field_targets(session.state(), user, skill) {
        cx.toast_phrase(reason, theme::BAD);
        return Navigation::Stay;
    }
    Navigation::open(List::new(44, move |cx| match &cx.session {
        Some(session) => target_menu(session, user, skill),
        None => ListContent::default(),
    }))
}

fn target_menu(session: &Session, user: CharacterId, skill: SkillId) -> ListContent {
    let presenter = session.presenter();
    let rules = &presenter.catalog.skills[skill];
    let mut rows = Vec::new();
    for target in session
        .controller()
        .field_targets(session.state(), user, skill)
        .unwrap_or_default()
    {
        let action = Action::UseSkill(FieldSkillUse { skill, user, target });
        let act = move |cx: &mut Context| act_and_close(cx, action.clone());
        if rules.targets == Targets::Allies {
            rows.push(Row::button(presenter.say(words::USE_ON_ALL), act));
            break;
        }
        let text = presenter.fill(words::USE_ON, &[&presenter.who(target)]);
        rows.push(Row::button(text, act).note(presenter.vitals(target).join("  ")));
    }
    ListContent::new(presenter.name(rules.name), rows)
}

fn swap_menu() -> List {
    List::new(44, |cx| {
        let presenter = cx.presenter();
        let mut rows = Vec::new();
        for incoming in presenter.world.reserves(presenter.catalog) {
            for outgoing in presenter.world.fighters(presenter.catalog) {
                let text = presenter.fill(
                    words::IN_PLACE_OF,
                    &[&presenter.who(incoming), &presenter.who(outgoing)],
                );
                let vitals = [incoming, outgoing]
                    .map(|who| format!("{}: {}", presenter.who(who), presenter.vitals(who).join("  ")));
                let row = Row::button(text, move |cx| act_and_close(cx, Action::Swap(incoming, outgoing)));
                rows.push(row.about(vitals.join("\n")));
            }
        }
        ListContent::new(cx.say(words::SWAP), rows)
    })
}
