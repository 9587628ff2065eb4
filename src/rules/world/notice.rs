//! Gains and losses, as the player is told of them.

use super::{HP, MP, Presenter, QuestState};
use crate::base::id::{AchievementId, CharacterId, ItemId, QuestId, SkillId, StatusId};
use crate::base::text::{Style, phrases, theme};
use crate::rules::expr::Stat;

phrases! {
    in "notices";
    GOLD counting 0 = "{0} {gold:gold}" | "{0} {gold:골드}";
    GAINED = "Gained: {0}" | "획득: {0}";
    LOST = "Lost: {0}" | "잃음: {0}";
    EQUIPPED = "{0} equips {1}" | "{0}이(가) {1}을(를) 장착했다";
    LEVEL = "{0} reaches {level:level} {1}" | "{0}이(가) {level:레벨} {1}에 올랐다";
    LEARNT = "{0} learns {1}" | "{0}이(가) {1}을(를) 배웠다";
    RECOVERED counting 1 = "{0} recovers {1} {2}" | "{0}의 {2}이(가) {1} 회복되었다";
    CURED = "{0} is rid of {1}" | "{0}의 {1} 상태가 풀렸다";
    SWAPPED = "{0} fights in place of {1}" | "{1} 대신 {0}이(가) 싸운다";
    JOINED = "{0} joins the party" | "{0}이(가) 일행이 되었다";
    LEFT = "{0} leaves the party" | "{0}이(가) 일행을 떠났다";
    QUEST_ACTIVE = "New quest: {0}" | "새 퀘스트: {0}";
    QUEST_DONE = "Quest done: {0}" | "퀘스트 완료: {0}";
    QUEST_FAILED = "Quest failed: {0}" | "퀘스트 실패: {0}";
    ACHIEVED = "Achievement: {0}" | "업적 달성: {0}";
}

/// One change worth a brief notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Gold gained, or lost if negative.
    Gold(i64),
    /// Items gained, or lost if negative.
    Item(ItemId, i64),
    /// Equipment put on.
    Equipped(CharacterId, ItemId),
    /// A new level.
    Level(CharacterId, i64),
    /// A new skill.
    Learnt(CharacterId, SkillId),
    /// Hit points or magic points from a remedy.
    Recovered(CharacterId, Stat, i64),
    /// A status that persists has ended.
    Cured(CharacterId, StatusId),
    /// The first has come out of the reserve, and the second has gone into it.
    Swapped(CharacterId, CharacterId),
    /// Somebody joined.
    Joined(CharacterId),
    /// Somebody left.
    Left(CharacterId),
    /// A quest is now in this state.
    Quest(QuestId, QuestState),
    /// An achievement.
    Achieved(AchievementId),
}

impl Notice {
    /// The notice in words.
    pub fn words(self, presenter: Presenter) -> String {
        let catalog = presenter.catalog;
        match self {
            Self::Gold(change) => presenter.fill(GOLD, &[&format!("{change:+}")]),
            Self::Item(item, change) => {
                let phrase = if change > 0 { GAINED } else { LOST };
                presenter.fill(phrase, &[&presenter.items(item, change.abs())])
            }
            Self::Equipped(who, item) => presenter.fill(EQUIPPED, &[&presenter.who(who), &presenter.item(item)]),
            Self::Level(who, level) => presenter.fill(LEVEL, &[&presenter.who(who), &level]),
            Self::Learnt(who, skill) => {
                let skill = presenter.name(catalog.skills[skill].name);
                presenter.fill(LEARNT, &[&presenter.who(who), &skill])
            }
            Self::Recovered(who, stat, gained) => {
                let points = presenter.say(if stat == Stat::Hp { HP } else { MP });
                presenter.fill(RECOVERED, &[&presenter.who(who), &gained, &points])
            }
            Self::Cured(who, status) => presenter.fill(CURED, &[&presenter.who(who), &presenter.status(status)]),
            Self::Swapped(incoming, outgoing) => {
                presenter.fill(SWAPPED, &[&presenter.who(incoming), &presenter.who(outgoing)])
            }
            Self::Joined(who) => presenter.fill(JOINED, &[&presenter.who(who)]),
            Self::Left(who) => presenter.fill(LEFT, &[&presenter.who(who)]),
            Self::Quest(quest, state) => {
                let phrase = match state {
                    QuestState::None | QuestState::Active => QUEST_ACTIVE,
                    QuestState::Done => QUEST_DONE,
                    QuestState::Failed => QUEST_FAILED,
                };
                presenter.fill(phrase, &[&presenter.name(catalog.quests[quest].title)])
            }
            Self::Achieved(achievement) => {
                presenter.fill(ACHIEVED, &[&presenter.name(catalog.achievements[achievement].title)])
            }
        }
    }

    /// The notice's colour, which says whether it is good news.
    pub fn style(self) -> Style {
        match self {
            Self::Gold(..0) | Self::Item(_, ..0) | Self::Left(_) | Self::Quest(_, QuestState::Failed) => theme::BAD,
            Self::Gold(_) | Self::Achieved(_) | Self::Quest(..) => theme::GOLD,
            _ => theme::GOOD,
        }
    }
}
