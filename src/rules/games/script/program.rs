//! A compiled script: calling its functions, and saying where one went wrong.

use std::collections::BTreeMap;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, EvalAltResult, Position, Scope};

use super::sandbox::{CALL, Call, ENGINE, Failure, fatal};
use crate::base::diagnostic::{Code, Diagnostic, FileId, Span};
use crate::base::text;

/// The most bytes in a script.
const MAX_SOURCE: usize = 256 * 1024;

/// The functions that the engine calls, each with what it takes.
const REQUIRED: [&str; 5] = [
    "start(settings)",
    "moves(game)",
    "apply(game, action)",
    "outcome(game)",
    "describe(game)",
];
const TICK: &str = "tick(game)";
const OPTIONAL: [&str; 2] = ["score(game)", "draw(game, canvas)"];

pub struct Program {
    ast: AST,
    pub file: FileId,
    source: Arc<str>,
    /// What tells it from an edited script.
    pub fingerprint: u64,
}

impl std::fmt::Debug for Program {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("Program")
            .field("print", &self.fingerprint)
            .finish_non_exhaustive()
    }
}

impl Program {
    /// Compiles a script, and works out the constants at its top.
    pub fn compile(
        source: &str,
        file: FileId,
        ticks: bool,
    ) -> Result<(Self, BTreeMap<String, Dynamic>), Vec<Diagnostic>> {
        let print = super::comments::fingerprint(source);
        let mut program = Self {
            ast: AST::empty(),
            file,
            source: source.into(),
            fingerprint: print,
        };
        if source.len() > MAX_SOURCE {
            let fault = Diagnostic::new(
                Code::Limit,
                program.span(None, ""),
                "this script is larger than 256 KiB, which is the limit",
            );
            return Err(vec![fault.hint("make it shorter")]);
        }
        program.ast = ENGINE.compile(source).map_err(|fault| {
            let span = program.span(Some(fault.position()), "");
            let word = source[span.range().start..]
                .split(|c: char| !c.is_alphabetic())
                .next()
                .unwrap_or("");
            let (message, hint) = match word {
                "print" | "debug" | "eval" | "import" | "export" | "curry" => (
                    format!("a game's script cannot use `{word}`"),
                    "to see a value, show it in `describe`",
                ),
                _ if source[span.range().start..].starts_with(['\u{a0}', '\u{3000}']) => (
                    "this is a wide or no-break space".into(),
                    "type an ordinary space in its place",
                ),
                _ => (
                    format!("this script cannot be read: {}", fault.err_type()),
                    "look for a missing `;`, bracket or quotation mark here or just above",
                ),
            };
            vec![Diagnostic::new(Code::Expression, span, text::typed(&message)).hint(hint)]
        })?;
        let missing = program.missing(ticks);
        if !missing.is_empty() {
            return Err(missing);
        }
        let mut scope = Scope::new();
        let (ran, _) = program.guarded("", Call::default(), || {
            ENGINE.run_ast_with_scope(&mut scope, &program.ast)
        });
        ran.map_err(|fault| vec![fault])?;
        let constants = scope.iter().filter(|&(_, is_constant, _)| is_constant);
        let constants = constants
            .map(|(name, _, value)| (name.to_owned(), value.into_read_only()))
            .collect();
        Ok((program, constants))
    }

    fn missing(&self, ticks: bool) -> Vec<Diagnostic> {
        let needed = REQUIRED.into_iter().chain(ticks.then_some(TICK));
        let fault = |(signature, is_needed): (&str, bool)| {
            let (name, count) = (signature.split('(').next()?, signature.split(',').count());
            let mut namesakes = self
                .ast
                .iter_functions()
                .filter(|function| function.name == name)
                .peekable();
            let is_absent = namesakes.peek().is_none();
            let message = match is_absent {
                _ if namesakes.any(|function| function.params.len() == count) || is_absent && !is_needed => {
                    return None;
                }
                true => format!("this script has no function `{name}`"),
                false => format!("`{name}` must take {}", ["one value", "two values"][count - 1]),
            };
            Some(
                Diagnostic::new(Code::Missing, self.span(None, name), message)
                    .hint(format!("write: fn {signature} {{ … }}")),
            )
        };
        needed
            .map(|signature| (signature, true))
            .chain(OPTIONAL.map(|signature| (signature, false)))
            .filter_map(fault)
            .collect()
    }

    pub fn has(&self, name: &str) -> bool {
        self.ast.iter_functions().any(|function| function.name == name)
    }

    /// The word at a position; with none, the name of a function, or else the first word.
    fn span(&self, position: Option<Position>, function: &str) -> Span {
        let source = &*self.source;
        let exact = position.and_then(|position| {
            let before: usize = source
                .split_inclusive('\n')
                .take(position.line()? - 1)
                .map(str::len)
                .sum();
            let column = source[before..]
                .char_indices()
                .nth(position.position().unwrap_or(1) - 1);
            Some(column.map_or(source.trim_end().len(), |(at, _)| before + at))
        });
        let is_its_name = |at: &usize| {
            source[..*at].trim_end().ends_with("fn") && source[at + function.len()..].trim_start().starts_with('(')
        };
        let named = || {
            source
                .match_indices(function)
                .map(|(at, _)| at)
                .find(is_its_name)
                .filter(|_| !function.is_empty())
        };
        let start = exact.or_else(named).unwrap_or(0);
        let rest = &source[start..];
        let word = rest.len() - rest.trim_start_matches(crate::rules::expr::is_name_char).len();
        Span::new(
            self.file,
            start..start + word.max(rest.chars().next().filter(|&c| c != '\n').map_or(0, char::len_utf8)),
        )
    }

    /// Calls a function, and has `read` make sense of what it gives.
    pub fn call<T>(
        &self,
        name: &str,
        (call, values): (Call, Vec<Dynamic>),
        read: impl FnOnce(Dynamic) -> Result<T, Failure>,
    ) -> (Result<T, Diagnostic>, Call) {
        let options = CallFnOptions::new().eval_ast(false);
        self.guarded(name, call, || {
            ENGINE
                .call_fn_with_options(options, &mut Scope::new(), &self.ast, name, values)
                .and_then(read)
        })
    }

    fn guarded<T>(
        &self,
        name: &str,
        call: Call,
        run: impl FnOnce() -> Result<T, Failure>,
    ) -> (Result<T, Diagnostic>, Call) {
        CALL.set(call);
        // A few of Rhai's own functions panic on absurd numbers, which must cost the player no more than any other fault.
        let result = crate::base::panics::catch(run)
            .unwrap_or_else(|| Err(fatal("one of Rhai's functions cannot take what it is given here")));
        (result.map_err(|failure| self.fault(name, &failure)), CALL.take())
    }

    fn fault(&self, name: &str, failure: &EvalAltResult) -> Diagnostic {
        let (mut inner, mut position) = (failure, failure.position());
        while let EvalAltResult::ErrorInFunctionCall(_, _, within, _) = inner {
            (inner, position) = (within, within.position().or_else(position));
        }
        let smaller = "look for something that grows each time round";
        let (message, hint) = match inner {
            EvalAltResult::ErrorTerminated(why, _) if why.is_unit() => (
                "this call takes more than 500,000 operations, which is the limit".into(),
                "look for a loop that never ends",
            ),
            EvalAltResult::ErrorStackOverflow(_) => (
                "calls are more than 32 deep here, which is the limit".into(),
                "look for a function that always calls itself",
            ),
            EvalAltResult::ErrorTooManyVariables(_) => (
                "there are more than 128 variables here, which is the limit".into(),
                "keep some in a map",
            ),
            EvalAltResult::ErrorDataTooLarge(..) => (
                "a value here has more than 8,192 bytes of text, 2,500 items or 1,000 entries, which is the limit"
                    .into(),
                smaller,
            ),
            EvalAltResult::ErrorVariableNotFound(variable, _) => (
                format!("there is no variable `{variable}` here"),
                "a function sees only what it is given, and a `const` at the top",
            ),
            EvalAltResult::ErrorFunctionNotFound(signature, _) => (
                format!("there is no function or operator `{signature}`"),
                "see its spelling, and the types of what it is given; `()` is a value that was never set, or a misspelt field",
            ),
            EvalAltResult::ErrorTerminated(why, _) | EvalAltResult::ErrorRuntime(why, _) => {
                (why.to_string(), "mend the script here")
            }
            other => (
                other.to_string().split(" (line ").next().unwrap_or("").to_owned(),
                "mend the script here",
            ),
        };
        let message = text::shorten(&text::typed(&message), 300).into_owned();
        Diagnostic::new(Code::Runtime, self.span(Some(position), name), message).hint(hint)
    }
}
