//! A compiled script, and calls to its functions.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use rhai::{AST, CallFnOptions, Dynamic, Engine, Scope};

use super::comments;
use super::faults::ScriptSource;
use super::sandbox::{CURRENT_CALL, ScriptCall, ScriptFailure, engine_for, fatal};
use crate::base::diagnostic::{Code, Diagnostic, FileId};
use crate::base::panics;

/// The most bytes in a script.
const MAX_SOURCE_BYTES: usize = 256 * 1024;

/// A function of a script that the engine calls.
#[derive(Clone, Copy)]
struct EntryPoint {
    name: &'static str,
    parameters: &'static [&'static str],
}

const fn entry_point(name: &'static str, parameters: &'static [&'static str]) -> EntryPoint {
    EntryPoint { name, parameters }
}

const REQUIRED: [EntryPoint; 5] = [
    entry_point("start", &["settings"]),
    entry_point("moves", &["game"]),
    entry_point("apply", &["game", "action"]),
    entry_point("outcome", &["game"]),
    entry_point("describe", &["game"]),
];
/// Required of a game that runs in real time, and never called in any other.
const TICK: EntryPoint = entry_point("tick", &["game"]);
const OPTIONAL: [EntryPoint; 2] = [
    entry_point("score", &["game"]),
    entry_point("draw", &["game", "canvas"]),
];

/// A compiled script.
pub struct Program {
    engine: &'static Engine,
    ast: AST,
    /// The file that it was read from.
    pub file: FileId,
    source: Arc<str>,
    /// What tells it from an edited script.
    pub(super) fingerprint: u64,
}

impl fmt::Debug for Program {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Program")
            .field("fingerprint", &self.fingerprint)
            .finish_non_exhaustive()
    }
}

impl Program {
    /// Compiles a script, and works out the constants at its top.
    pub fn compile(
        source: &str,
        file: FileId,
        runs_in_real_time: bool,
    ) -> Result<(Self, BTreeMap<String, Dynamic>), Vec<Diagnostic>> {
        let script = ScriptSource { file, text: source };
        if source.len() > MAX_SOURCE_BYTES {
            let message = "this script is larger than 256 KiB, which is the limit";
            let fault = Diagnostic::new(Code::Limit, script.first_word(), message);
            return Err(vec![fault.hint("make it shorter")]);
        }
        let engine = engine_for(source);
        let program = Self {
            engine,
            ast: engine
                .compile(source)
                .map_err(|error| vec![script.syntax_fault(&error)])?,
            file,
            source: source.into(),
            fingerprint: comments::fingerprint(source),
        };
        let faults = program.entry_point_faults(runs_in_real_time);
        if !faults.is_empty() {
            return Err(faults);
        }
        let constants = program.evaluate_constants().map_err(|fault| vec![fault])?;
        Ok((program, constants))
    }

    fn source(&self) -> ScriptSource<'_> {
        ScriptSource {
            file: self.file,
            text: &self.source,
        }
    }

    pub(super) fn has_function(&self, name: &str) -> bool {
        self.ast.iter_functions().any(|function| function.name == name)
    }

    /// A fault for each entry point that is missing, or takes the wrong number of values.
    fn entry_point_faults(&self, runs_in_real_time: bool) -> Vec<Diagnostic> {
        let mut wanted = REQUIRED.to_vec();
        if runs_in_real_time {
            wanted.push(TICK);
        }
        wanted.extend(OPTIONAL.into_iter().filter(|entry| self.has_function(entry.name)));
        wanted
            .into_iter()
            .filter_map(|entry| self.entry_point_fault(entry))
            .collect()
    }

    fn entry_point_fault(&self, EntryPoint { name, parameters }: EntryPoint) -> Option<Diagnostic> {
        let mut functions = self.ast.iter_functions();
        if functions.any(|function| function.name == name && function.params.len() == parameters.len()) {
            return None;
        }
        let message = if !self.has_function(name) {
            format!("this script has no function `{name}`")
        } else if parameters.len() == 1 {
            format!("`{name}` must take one value")
        } else {
            format!("`{name}` must take two values")
        };
        let hint = format!("write: fn {name}({}) {{ … }}", parameters.join(", "));
        Some(Diagnostic::new(Code::Missing, self.source().name_of_function(name), message).hint(hint))
    }

    /// Runs the statements outside the script's functions, and keeps the constants that they make.
    fn evaluate_constants(&self) -> Result<BTreeMap<String, Dynamic>, Diagnostic> {
        let mut scope = Scope::new();
        run_guarded(&mut ScriptCall::default(), || {
            self.engine.run_ast_with_scope(&mut scope, &self.ast)
        })
        .map_err(|failure| self.source().runtime_fault(&failure, None))?;
        let mut constants = BTreeMap::new();
        for (name, is_constant, value) in scope.iter() {
            if is_constant {
                constants.insert(name.to_owned(), value.into_read_only());
            }
        }
        Ok(constants)
    }

    /// Calls a function, and has `read` make sense of what it gives. A failure of either is reported at the function.
    pub(super) fn call<T>(
        &self,
        function: &str,
        arguments: Vec<Dynamic>,
        call: &mut ScriptCall,
        read: impl FnOnce(Dynamic) -> Result<T, ScriptFailure>,
    ) -> Result<T, Diagnostic> {
        let options = CallFnOptions::new().eval_ast(false);
        let result = run_guarded(call, || {
            let mut scope = Scope::new();
            let given = self
                .engine
                .call_fn_with_options(options, &mut scope, &self.ast, function, arguments)?;
            read(given)
        });
        result.map_err(|failure| self.source().runtime_fault(&failure, Some(function)))
    }
}

/// Runs some of a script, with `call` lent to the functions that it can call.
fn run_guarded<T>(call: &mut ScriptCall, run: impl FnOnce() -> Result<T, ScriptFailure>) -> Result<T, ScriptFailure> {
    CURRENT_CALL.set(std::mem::take(call));
    // A few of Rhai's own functions panic on absurd numbers, which must cost the player no more than any other fault.
    let result = panics::catch(run);
    *call = CURRENT_CALL.take();
    result.unwrap_or_else(|| Err(fatal("one of Rhai's functions cannot take what it is given here")))
}
