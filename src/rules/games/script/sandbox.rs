//! The Rhai engine that runs a story's scripts: with nothing that reaches outside, and a limit on all that could grow.
//! Limits count steps and values, never time, so a script meets them alike on any machine.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use rhai::packages::{self, Package};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, EvalContext, FnPtr, ImmutableString, Map, OptimizationLevel, Position,
};

use super::drawing::{self, DrawCommand};
use super::{Script, arithmetic, library};
use crate::base::text::Language;
use crate::rules::world::Dice;

/// The most operations in one call.
const MAX_OPERATIONS: u64 = 500_000;
/// How deep calls and values may be nested.
pub const MAX_DEPTH: usize = 32;
/// The most items of arrays in one value, with all that is inside it.
pub const MAX_ITEMS: usize = 2500;
/// The most entries of maps in one value, with all that is inside it.
pub const MAX_ENTRIES: usize = 1000;
/// The most bytes of text in one value, with all that is inside it.
pub const MAX_BYTES: usize = 8192;
/// The most data that one call may handle, in the units of [`copy_cost`].
const MAX_DATA_HANDLED: usize = 24_000_000;
/// Of the variables that are read, one in about this many is measured.
const SAMPLING_INTERVAL: usize = 16;

/// Why a script has stopped.
pub type ScriptFailure = Box<EvalAltResult>;

/// One call into a script: what the functions that the script can call need to know, and what they leave behind.
#[derive(Default)]
pub struct ScriptCall {
    /// `None` while the script is being loaded.
    pub script: Option<Arc<Script>>,
    pub language: Language<'static>,
    /// The story's dice, while they may be thrown.
    pub dice: Option<Dice>,
    pub drawing: Vec<DrawCommand>,
    /// The sounds that have been asked for, as indexes of the game's sounds.
    pub sounds: Vec<usize>,
    pub operations: u64,
    /// An estimate of the data that has been copied, in the units of [`copy_cost`].
    pub data_handled: usize,
    variable_reads: u64,
}

impl ScriptCall {
    pub fn new(script: &Arc<Script>, language: Language<'static>, dice: Option<Dice>) -> Self {
        Self {
            script: Some(script.clone()),
            language,
            dice,
            ..Self::default()
        }
    }

    /// Whether the latest read is one of those that are measured. They are scattered, so that no loop can fall between them.
    fn is_read_sampled(&self) -> bool {
        let scattered = self.variable_reads.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        scattered.is_multiple_of(SAMPLING_INTERVAL as u64)
    }
}

thread_local! {
    /// The call that is running. Rhai's functions cannot borrow, so this is how it is lent to them.
    pub static CURRENT_CALL: RefCell<ScriptCall> = RefCell::default();
}

/// A failure that the script cannot `catch`.
pub fn fatal(message: impl Into<String>) -> ScriptFailure {
    let message: String = message.into();
    Box::new(EvalAltResult::ErrorTerminated(message.into(), Position::NONE))
}

pub fn too_deep() -> ScriptFailure {
    fatal("values are nested more than 32 deep here, which is the limit")
}

/// The engines are made when a script first needs one, so a story without scripts pays nothing.
static FAST_ENGINE: LazyLock<Engine> = LazyLock::new(new_engine);
static ENGINE_WITH_POWERS: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = new_engine();
    arithmetic::register_powers(&mut engine);
    engine
});

/// The engine for a script. Our own `**` slows every operator, so only a script that uses it gets it.
pub fn engine_for(source: &str) -> &'static Engine {
    if source.contains("**") {
        &ENGINE_WITH_POWERS
    } else {
        &FAST_ENGINE
    }
}

fn new_engine() -> Engine {
    let mut engine = Engine::new_raw();
    add_safe_packages(&mut engine);
    set_limits(&mut engine);
    library::register(&mut engine);
    arithmetic::register(&mut engine);
    drawing::register(&mut engine);
    engine
}

fn add_safe_packages(engine: &mut Engine) {
    // Not the core package, which has `sleep`.
    for package in [
        packages::ArithmeticPackage::new().as_shared_module(),
        packages::BasicStringPackage::new().as_shared_module(),
        packages::BasicIteratorPackage::new().as_shared_module(),
        packages::BasicFnPackage::new().as_shared_module(),
        packages::LogicPackage::new().as_shared_module(),
        packages::BasicMathPackage::new().as_shared_module(),
        packages::BasicArrayPackage::new().as_shared_module(),
        packages::BasicMapPackage::new().as_shared_module(),
        packages::MoreStringPackage::new().as_shared_module(),
    ] {
        engine.register_global_module(package);
    }
    for word in ["print", "debug", "eval", "curry"] {
        engine.disable_symbol(word);
    }
}

fn set_limits(engine: &mut Engine) {
    engine
        .set_max_call_levels(MAX_DEPTH)
        .set_max_variables(128)
        .set_max_expr_depths(64, 64)
        .set_max_string_size(MAX_BYTES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ENTRIES);
    // The optimizer would run parts of a script while it is being loaded.
    engine.set_optimization_level(OptimizationLevel::None);
    // Rhai's own count forgets what a closure did once it returns.
    engine.on_progress(|_| count_operation());
    #[allow(
        deprecated,
        reason = "some versions of Rhai mark this hook so, only because it may change"
    )]
    engine.on_var(|name, _, cx| read_variable(name, &cx));
}

/// Counts one operation. Any value that this returns stops the script.
fn count_operation() -> Option<Dynamic> {
    CURRENT_CALL.with_borrow_mut(|call| {
        call.operations += 1;
        (call.operations > MAX_OPERATIONS).then_some(Dynamic::UNIT)
    })
}

/// Runs whenever a script reads a variable. It lends functions the constants at the top of the script; `None` leaves the
/// lookup to Rhai. Rhai counts copying a large array as one operation, so this also counts the data.
fn read_variable(name: &str, cx: &EvalContext) -> Result<Option<Dynamic>, ScriptFailure> {
    CURRENT_CALL.with_borrow_mut(|call| {
        call.variable_reads += 1;
        let mut constant = call.script.as_ref().and_then(|script| script.constants.get(name));
        // A function's own variable hides a constant of the same name.
        if constant.is_some() && cx.scope().get(name).is_some() {
            constant = None;
        }
        if call.is_read_sampled()
            && let Some(value) = constant.or_else(|| cx.scope().get(name))
        {
            call.data_handled += SAMPLING_INTERVAL * copy_cost(value, MAX_DEPTH).ok_or_else(too_deep)?;
        }
        if call.data_handled > MAX_DATA_HANDLED {
            return Err(fatal(
                "this call goes through large values too many times, which is past the limit on work",
            ));
        }
        Ok(constant.cloned())
    })
}

/// About what copying a value costs; `None` if it is nested too deep, or costs more than a whole call may.
fn copy_cost(value: &Dynamic, depth_left: usize) -> Option<usize> {
    const COST_PER_ITEM: usize = 2;
    const COST_PER_ENTRY: usize = 32;
    let depth_left = depth_left.checked_sub(1)?;
    if value.is_locked() {
        Some(0)
    } else if let Some(array) = value.read_lock::<Array>() {
        collection_copy_cost(array.iter(), COST_PER_ITEM, depth_left)
    } else if let Some(map) = value.read_lock::<Map>() {
        collection_copy_cost(map.values(), COST_PER_ENTRY, depth_left)
    } else if let Some(closure) = value.read_lock::<FnPtr>() {
        collection_copy_cost(closure.iter_curry(), COST_PER_ITEM, depth_left)
    } else if let Some(text) = value.read_lock::<ImmutableString>() {
        Some(text.len() / 8)
    } else {
        Some(0)
    }
}

fn collection_copy_cost<'a>(
    values: impl Iterator<Item = &'a Dynamic>,
    cost_per_value: usize,
    depth_left: usize,
) -> Option<usize> {
    const COST_OF_EMPTY: usize = 16;
    let mut cost = COST_OF_EMPTY;
    for value in values {
        cost += cost_per_value + copy_cost(value, depth_left)?;
        if cost >= MAX_DATA_HANDLED {
            return None;
        }
    }
    Some(cost)
}
