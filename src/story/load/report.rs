//! What every pass writes to: the diagnostics, and the index of names.

use std::ops::Range;

use super::{StoryAnalysis, StoryStart};
use crate::base::diagnostic::{Code, Diagnostic, Flaw, Sources, Span, UnusableFile, excerpt};
use crate::base::id::GameId;
use crate::base::yaml::MapEntry;
use crate::rules::expr::Mention;
use crate::story::{NameIndex, NameOccurrence, NameRole, Symbol, Tables};

/// What has been found out about a story's files so far. The readers of plain values, in `read`, are its methods too.
#[derive(Default)]
pub(super) struct Report {
    /// The text of the files that have been read.
    pub sources: Sources,
    /// Whether part of the story could not be read, so that a name which seems undefined may well be in that part.
    pub is_incomplete: bool,
    diagnostics: Vec<Diagnostic>,
    /// Why each of the story's own games that cannot start cannot. A story can be played up to such a game, so these
    /// are reported only beside other errors, which they may explain.
    start_failures: Vec<(GameId, Diagnostic)>,
    /// The names met so far, if an index of them is wanted.
    occurrences: Option<Vec<NameOccurrence>>,
    /// The name of the file whose faults alone are wanted, if it is not all of them.
    only_file: Option<String>,
}

impl Report {
    pub fn with_name_index() -> Self {
        Self {
            occurrences: Some(Vec::new()),
            ..Self::default()
        }
    }

    pub fn for_one_file(name: String) -> Self {
        Self {
            only_file: Some(name),
            ..Self::default()
        }
    }

    pub fn is_for_whole_story(&self) -> bool {
        self.only_file.is_none()
    }

    /// Whether the faults of what is written at some place are wanted.
    pub fn is_for(&self, span: Span) -> bool {
        self.only_file
            .as_ref()
            .is_none_or(|name| name == self.sources.name(span.file))
    }

    pub fn push(&mut self, diagnostic: Diagnostic) {
        self.diagnostics.push(diagnostic);
    }

    pub fn extend(&mut self, diagnostics: Vec<Diagnostic>) {
        self.diagnostics.extend(diagnostics);
    }

    /// How many diagnostics there are. Taken before and after reading something, it tells whether that was sound.
    pub fn count(&self) -> usize {
        self.diagnostics.len()
    }

    pub fn forget_diagnostics(&mut self) {
        self.diagnostics.clear();
    }

    pub fn fault(&mut self, code: Code, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.push(Diagnostic::new(code, span, message).hint(hint));
    }

    /// Reports a fault and gives `None`, for a reader that then has nothing to give.
    pub fn fail<T>(
        &mut self,
        code: Code,
        span: Span,
        message: impl Into<String>,
        hint: impl Into<String>,
    ) -> Option<T> {
        self.fault(code, span, message, hint);
        None
    }

    /// Reports a flaw inside `text`, which is written at `span`.
    pub fn flaw(&mut self, flaw: Flaw, span: Span, text: &str) {
        if !flaw.is_silent() {
            let span = self.sources.place_in(span, text, flaw.range.clone());
            self.push(flaw.at(span));
        }
    }

    /// Reports a second definition of a name.
    pub fn duplicate(&mut self, name: &str, span: Span, first: Span) {
        let fault = Diagnostic::new(Code::Duplicate, span, format!("`{}` is defined twice", excerpt(name)))
            .also(first, "first defined here")
            .hint("rename or remove one of them");
        self.push(fault);
    }

    /// Reports two keys that exclude each other.
    pub fn clash(&mut self, first: &MapEntry, second: &MapEntry, hint: &str) {
        let message = format!("`{}` and `{}` cannot go together", first.key, second.key);
        self.fault(Code::Duplicate, first.span.max(second.span), message, hint);
    }

    pub fn note_start_failure(&mut self, game: GameId, failure: Diagnostic) {
        self.start_failures.push((game, failure));
    }

    /// Why a game cannot start, if it cannot.
    pub fn start_failure(&self, game: GameId) -> Option<&Diagnostic> {
        let (_, failure) = self.start_failures.iter().find(|(failed, _)| *failed == game)?;
        Some(failure)
    }

    /// Whether an index of names is wanted. If not, work that serves only the index can be skipped.
    pub fn indexes_names(&self) -> bool {
        self.occurrences.is_some()
    }

    pub fn note_definition(&mut self, symbol: Symbol, span: Span) {
        self.note(symbol, NameRole::Definition, span);
    }

    pub fn note_use(&mut self, symbol: Symbol, span: Span) {
        self.note(symbol, NameRole::Use, span);
    }

    /// Notes a use at the bytes `range` of `text`, which is written at `span`.
    pub fn note_use_within(&mut self, symbol: Symbol, span: Span, text: &str, range: Range<usize>) {
        if self.indexes_names() {
            self.note_use(symbol, self.sources.place_in(span, text, range));
        }
    }

    /// Notes the uses of names that the parser of `text`, which is written at `span`, has come across.
    pub fn note_mentions(&mut self, tables: &Tables, mentions: Vec<Mention>, span: Span, text: &str) {
        for (symbol, range) in Symbol::all_mentioned(tables, mentions, text) {
            self.note_use_within(symbol, span, text, range);
        }
    }

    fn note(&mut self, symbol: Symbol, role: NameRole, span: Span) {
        if let Some(occurrences) = &mut self.occurrences {
            let span = without_quotes(&self.sources, span);
            occurrences.push(NameOccurrence { symbol, role, span });
        }
    }

    /// Reports a file that is named at `span` and cannot be used.
    pub fn refuse_file<T>(&mut self, path: &str, span: Span, unusable: UnusableFile) -> Option<T> {
        let code = if unusable.over_limit { Code::Limit } else { Code::File };
        let message = format!("`{}` {}", excerpt(path), unusable.message);
        self.fail(code, span, message, unusable.hint)
    }

    /// Puts the diagnostics in order, and drops those that only follow from others.
    pub fn into_analysis(
        self,
        tables: Tables,
        start: Option<StoryStart>,
        translation_faults: Vec<Diagnostic>,
    ) -> StoryAnalysis {
        let mut diagnostics = self.diagnostics;
        if diagnostics.iter().any(Diagnostic::is_error) {
            diagnostics.extend(self.start_failures.into_iter().map(|(_, failure)| failure));
        }
        if self.is_incomplete {
            diagnostics.retain(|fault| fault.code != Code::UnknownName);
        }
        diagnostics.sort_by(|a, b| (a.span, a.code, &a.message).cmp(&(b.span, b.code, &b.message)));
        diagnostics.dedup_by(|a, b| a.span == b.span && a.message == b.message);
        StoryAnalysis {
            sources: self.sources,
            diagnostics,
            translation_faults,
            tables,
            start,
            is_complete: !self.is_incomplete,
            names: NameIndex::new(self.occurrences.unwrap_or_default()),
        }
    }
}

/// The span of a name, less the quotes that it may be written in.
fn without_quotes(sources: &Sources, span: Span) -> Span {
    const QUOTES: [char; 2] = ['"', '\''];
    let written = sources.slice(span);
    if written.len() < 2 || !written.starts_with(QUOTES) || !written.ends_with(QUOTES) {
        return span;
    }
    Span::new(span.file, span.range().start + 1..span.range().end - 1)
}
