//! The `pick` step, which becomes a menu with an option for each item, offered while the party has one.

use super::shape::KeyedStep;
use super::{StepCompiler, StepSite};
use crate::base::diagnostic::{Code, Span};
use crate::base::id::{BlockId, Fingerprint, ItemId, StepId};
use crate::base::yaml::{Node, NodeValue};
use crate::rules::expr::{Expr, Read};
use crate::story::format::step_keys;
use crate::story::load::read::nodes::{entry_at, items_at};
use crate::story::scope::{GROUPS, ITEMS};
use crate::story::{ChoiceOption, Condition, PickRules, StepKind};

/// The most items that all of a story's `pick` steps offer together. Each becomes an option.
const MAX_ITEMS_IN_PICKS: usize = 1_000_000;

/// An entry of `cases`.
struct PickCase {
    item: ItemId,
    span: Span,
    body: BlockId,
}

impl StepCompiler<'_, '_> {
    pub(super) fn add_pick(&mut self, site: StepSite, step: KeyedStep) -> StepId {
        let node = step.node;
        let id = self.add_empty_menu(site, None);
        let mut offered = self.items_on_offer(&step.main.node);
        if !self.count_toward_limit(offered.as_ref().map_or(0, Vec::len), step.main.node.span) {
            offered = None;
        }
        let cases = self.cases(id, node, offered.as_deref());
        let items = offered.unwrap_or_default();
        let other_items = self.branch(
            Some(id),
            Fingerprint::of(step_keys::ELSE.name),
            items_at(node, step_keys::ELSE),
        );
        let cancel = self.branch_at(id, node, step_keys::CANCEL);
        self.refuse_item_called_cancel(node, &items);

        let mut options = Vec::new();
        for &item in &items {
            let case = cases.iter().find(|case| case.item == item);
            let span = case.map_or(step.main.node.span, |case| case.span);
            let expr = Expr::Read(Read::Count(item)).above_zero();
            options.push(ChoiceOption {
                span,
                text: self.tables.catalog.items[item].name,
                condition: Some(Condition { expr, span }),
                locked: None,
                once: false,
                place: None,
                body: case.map_or(other_items, |case| case.body),
                leaves: false,
            });
        }
        let prompt = self.reader().text_at(node, step_keys::PROMPT);
        if let StepKind::Choice(choice) = &mut self.tables.steps[id].kind {
            choice.options = options;
            choice.otherwise = cancel;
            choice.pick = Some(PickRules {
                items,
                prompt,
                other_items,
            });
        }
        id
    }

    /// Counts the items of one more `pick`, and tells whether the story is still within the limit. Only the `pick` that goes
    /// past it is reported.
    fn count_toward_limit(&mut self, items: usize, span: Span) -> bool {
        let was_within = self.tables.items_in_picks <= MAX_ITEMS_IN_PICKS;
        self.tables.items_in_picks = self.tables.items_in_picks.saturating_add(items);
        let is_within = self.tables.items_in_picks <= MAX_ITEMS_IN_PICKS;
        if was_within && !is_within {
            let message = "with this, the story's `pick` steps offer more than 1,000,000 items, which is the limit";
            let hint = "use smaller groups, or put the `pick` in one event and `call` that";
            self.report.fault(Code::Limit, span, message, hint);
        }
        is_within
    }

    /// The items of a group or a list; `None` if any of them is unknown.
    fn items_on_offer(&mut self, value: &Node) -> Option<Vec<ItemId>> {
        let catalog = &self.tables.catalog;
        let is_list = matches!(value.value, NodeValue::List(_));
        let is_item = value.text().is_some_and(|name| catalog.items.find(name).is_some());
        let is_group = value.text().is_some_and(|name| catalog.groups.find(name).is_some());
        if is_group || !(is_list || is_item) {
            let group = self.reader().named(value, &GROUPS)?;
            return Some(self.tables.catalog.groups[group].items.clone());
        }
        if value.items().is_empty() {
            let hint = "name a group, or list some items";
            return self
                .report
                .fail(Code::Missing, value.span, "this `pick` has no items", hint);
        }
        let mut items = Vec::new();
        let mut are_all_known = true;
        for name in value.items() {
            match self.reader().named(name, &ITEMS) {
                Some(item) if items.contains(&item) => {
                    let message = "this item is listed twice";
                    self.report
                        .fault(Code::Duplicate, name.span, message, "remove one of them");
                }
                Some(item) => items.push(item),
                None => are_all_known = false,
            }
        }
        are_all_known.then_some(items)
    }

    fn cases(&mut self, pick: StepId, node: &Node, offered: Option<&[ItemId]>) -> Vec<PickCase> {
        let mut cases = Vec::new();
        for entry in self.report.map_at(node, step_keys::CASES, "`cases`, by item") {
            let body = self.branch(Some(pick), Fingerprint::of(&entry.key), entry.node.items());
            let Some(item) = self.reader().look_up(&entry.key, entry.span, &ITEMS) else {
                continue;
            };
            if offered.is_some_and(|offered| !offered.contains(&item)) {
                let message = format!("`{}` is not on offer in this `pick`", entry.key);
                let hint = "add it to the group or the list, or remove this case";
                self.report.fault(Code::UnknownName, entry.span, message, hint);
            }
            cases.push(PickCase {
                item,
                span: entry.span,
                body,
            });
        }
        cases
    }

    fn refuse_item_called_cancel(&mut self, node: &Node, items: &[ItemId]) {
        let namesake = self.tables.catalog.items.find(step_keys::CANCEL.name);
        if let Some(cancel) = entry_at(node, step_keys::CANCEL)
            && namesake.is_some_and(|item| items.contains(&item))
        {
            let message = "an item on offer here is called `cancel` too, so a playthrough could not tell the two apart";
            self.report
                .fault(Code::Duplicate, cancel.span, message, "give the item another id");
        }
    }
}
