//! Cheat codes.

use crate::base::diagnostic::{Code, Diagnostic, Span, did_you_mean, excerpt};
use crate::base::id::{CheatId, StepId, TextId};
use crate::base::yaml::{MapEntry, Node};
use crate::keys::CheatCode;
use crate::story::format::cheat;
use crate::story::load::passes::renames::FormerIds;
use crate::story::load::read::ValueReader;
use crate::story::load::read::nodes::{entries_among, items_at};
use crate::story::load::report::Report;
use crate::story::load::steps::compile_script;
use crate::story::{Cheat, CheatScope, Owner, StepKind, Symbol, Tables};

/// How a cheat is entered.
struct WrittenCode {
    code: CheatCode,
    /// The code as it is typed at a prompt.
    spelling: String,
    /// The code as a text for translators, unless it is a sequence of keys.
    words: Option<TextId>,
}

pub fn read_cheat(reader: &mut ValueReader, former_ids: &FormerIds, id: CheatId, entry: &MapEntry) -> Cheat {
    let node = &entry.node;
    reader.report.check_record(node, &cheat::RECORD, entry.span);
    let mut forms = entries_among(node, &[cheat::CODE, cheat::KEYS]);
    let form = forms.next();
    if let Some((first, second)) = form.zip(forms.next()) {
        reader.report.clash(first, second, "make two cheats of it");
    }

    let span = form.map_or(entry.span, |form| form.node.span);
    let faults_before = reader.report.count();
    let written = match form {
        Some(form) if &*form.key == cheat::KEYS.name => read_pressed_code(reader.report, &form.node),
        _ => read_typed_code(reader, entry, span),
    };
    if form.is_some() && written.code.is_empty() && reader.report.count() == faults_before {
        reader
            .report
            .fault(Code::Missing, span, "this code is empty", "give it at least one key");
    }

    let mut only = Vec::new();
    for item in items_at(node, cheat::ONLY) {
        only.extend(scopes_named(reader, item));
    }
    Cheat {
        span,
        code: written.code,
        translated: Vec::new(),
        words: written.words,
        spelling: written.spelling,
        only,
        condition: reader.condition_at(node, cheat::IF),
        once: reader.report.is_set(node, cheat::ONCE),
        body: compile_script(
            reader,
            former_ids,
            Owner::Cheat(id),
            entry.span,
            items_at(node, cheat::THEN),
        ),
        outcome: reader.outcome_at(node, cheat::OUTCOME, None),
    }
}

fn read_pressed_code(report: &mut Report, list: &Node) -> WrittenCode {
    let mut keys = Vec::new();
    let mut names = Vec::new();
    for item in list.items() {
        if let Some((key, name)) = report.expect_key(item) {
            keys.push(key);
            names.push(name);
        }
    }
    WrittenCode {
        code: CheatCode::pressed(keys),
        spelling: names.join(" "),
        words: None,
    }
}

fn read_typed_code(reader: &mut ValueReader, entry: &MapEntry, span: Span) -> WrittenCode {
    reader
        .report
        .require(&entry.node, cheat::CODE.name, cheat::RECORD.noun, entry.span);
    let written = entry.node.get(cheat::CODE.name);
    let text = written
        .and_then(|code| reader.report.expect_text(code, "text"))
        .unwrap_or("");
    WrittenCode {
        code: CheatCode::typed(text),
        spelling: text.trim().to_owned(),
        words: Some(reader.tables.add_bare_text(text.trim(), span)),
    }
}

/// Everything that has a name in `only`, since an event, a background and a game may share one.
fn scopes_named(reader: &mut ValueReader, node: &Node) -> Vec<CheatScope> {
    let Some(name) = reader.report.expect_scalar(node, "an event, a background or a game") else {
        return Vec::new();
    };
    let tables = &*reader.tables;
    let mut scopes = Vec::new();
    if let Some(event) = tables.events.find(name) {
        reader.report.note_use(Symbol::Event(event), node.span);
        scopes.push(CheatScope::Event(event));
    }
    if let Some(background) = tables.backgrounds.find(name) {
        reader.report.note_use(Symbol::Background(background), node.span);
        scopes.push(CheatScope::Background(background));
    }
    if let Some(game) = tables.games.find(name) {
        reader.report.note_use(Symbol::Game(game), node.span);
        scopes.push(CheatScope::Game(game));
    }
    if scopes.is_empty() {
        let known = tables
            .events
            .names()
            .chain(tables.backgrounds.names())
            .chain(tables.games.names());
        let message = format!("there is no event, background or game `{}`", excerpt(name));
        reader.report.fault(
            Code::UnknownName,
            node.span,
            message,
            did_you_mean(name, known, "define it"),
        );
    }
    scopes
}

/// The fault of giving a cheat the `code` written at `span`, if it cannot be told from that of one of the `others`.
pub fn code_clash(
    tables: &Tables,
    id: CheatId,
    code: &CheatCode,
    span: Span,
    mut others: impl Iterator<Item = CheatId>,
) -> Option<Diagnostic> {
    let cheats = &tables.cheats;
    let overlaps = |other: &Cheat| other.codes().any(|other| code.contains(other) || other.contains(code));
    let other =
        others.find(|&other| overlaps(&cheats[other]) && can_meet(tables, &cheats[id].only, &cheats[other].only))?;
    let message = format!(
        "the codes of `{}` and `{}` work in one place, and one is inside the other",
        cheats.name(other),
        cheats.name(id)
    );
    let fault = Diagnostic::new(Code::Duplicate, span, message)
        .also(cheats[other].span, "the other code")
        .hint("change one code, or keep them apart with `only`");
    Some(fault)
}

/// Whether the player can be in a scope of each list at once, as far as the text of the events shows.
fn can_meet(tables: &Tables, some: &[CheatScope], others: &[CheatScope]) -> bool {
    let either_works_everywhere = some.is_empty() || others.is_empty();
    if either_works_everywhere || some.iter().any(|scope| others.contains(scope)) {
        return true;
    }
    tables.steps.ids().any(|step| {
        let here = scopes_at(tables, step);
        let works_here = |scopes: &[CheatScope]| here.iter().flatten().any(|scope| scopes.contains(scope));
        works_here(some) && works_here(others)
    })
}

/// The event, the background and the game that the player is known to be in at a step of an event.
fn scopes_at(tables: &Tables, step: StepId) -> [Option<CheatScope>; 3] {
    let Owner::Event(event) = tables.owner(step) else {
        return [None; 3];
    };
    let background = match tables.steps[step].kind {
        StepKind::Background(background, _) => Some(background),
        _ => tables.events[event].background,
    };
    [
        Some(CheatScope::Event(event)),
        background.map(CheatScope::Background),
        tables.game_id(step).map(CheatScope::Game),
    ]
}
