//! The Rhai engine that runs a story's scripts: with nothing that reaches outside, and a limit on all that could grow.
//! Limits count steps and values, never time, so a script meets them alike on any machine.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::{Arc, LazyLock};

use rhai::packages::{self, Package};
use rhai::{
    Array, Dynamic, Engine, EvalAltResult, EvalContext, FnPtr, ImmutableString, Map, NativeCallContext, Position,
};

use super::Script;
use super::sketch::{self, Mark};
use crate::base::text::Language;
use crate::rules::expr::Value;
use crate::rules::world::Dice;

const MAX_OPERATIONS: u64 = 500_000;
pub const MAX_DEPTH: usize = 32;
/// The most in one value, with all that is inside it.
pub const MAX_ITEMS: usize = 2500;
pub const MAX_ENTRIES: usize = 1000;
pub const MAX_BYTES: usize = 8192;
/// The most data that one call may handle, weighed as in [`weight`].
const MAX_HANDLED: usize = 24_000_000;
/// One variable in about this many that are read is weighed.
const SAMPLING: usize = 16;

pub type Failure = Box<EvalAltResult>;

/// What the functions that a script can call need to know of the call that is running.
#[derive(Default)]
pub struct Call {
    pub script: Option<Arc<Script>>,
    pub language: Language<'static>,
    /// The story's dice, while they may be thrown.
    pub dice: Option<Dice>,
    pub marks: Vec<Mark>,
    pub operations: u64,
    reads: u64,
    handled: usize,
}

impl Call {
    pub fn new(script: &Arc<Script>, language: Language, dice: Option<Dice>) -> Self {
        Self {
            script: Some(script.clone()),
            language: language.without_lexicon(),
            dice,
            ..Self::default()
        }
    }
}

thread_local! {
    // Rhai's functions cannot borrow, so this is how they are lent the call.
    pub static CALL: RefCell<Call> = RefCell::default();
}

/// A failure that the script cannot `catch`.
pub fn fatal(message: impl Into<String>) -> Failure {
    EvalAltResult::ErrorTerminated(message.into().into(), Position::NONE).into()
}

/// About what copying a value costs; `None` if it is nested too deep.
fn weight(value: &Dynamic, depth: usize) -> Option<usize> {
    let depth = depth.checked_sub(1)?;
    let all = |mut values: &mut dyn Iterator<Item = &Dynamic>, each: usize| {
        (&mut values).try_fold(16, |sum, value| {
            Some(sum + each + weight(value, depth)?).filter(|&sum| sum < MAX_HANDLED)
        })
    };
    if value.is_locked() {
        Some(0)
    } else if let Some(array) = value.read_lock::<Array>() {
        all(&mut array.iter(), 2)
    } else if let Some(map) = value.read_lock::<Map>() {
        all(&mut map.values(), 32)
    } else if let Some(closure) = value.read_lock::<FnPtr>() {
        all(&mut closure.iter_curry(), 2)
    } else {
        Some(value.read_lock::<ImmutableString>().map_or(0, |text| text.len() / 8))
    }
}

/// Rhai counts copying a large array as one operation, so this counts the data too. It also lends functions the constants
/// at the top of the script.
fn read_variable(name: &str, cx: &EvalContext) -> Result<Option<Dynamic>, Failure> {
    CALL.with_borrow_mut(|call| {
        call.reads += 1;
        let own = || cx.scope().get(name);
        let constant = call
            .script
            .as_ref()
            .and_then(|script| script.constants.get(name))
            .filter(|_| own().is_none());
        let is_sampled = (call.reads.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40).is_multiple_of(SAMPLING as u64);
        if let Some(value) = is_sampled.then(|| constant.or_else(own)).flatten() {
            call.handled += SAMPLING * weight(value, MAX_DEPTH).ok_or_else(too_deep)?;
        }
        if call.handled > MAX_HANDLED {
            return Err(fatal(
                "this call goes through large values too many times, which is past the limit on work",
            ));
        }
        Ok(constant.cloned())
    })
}

pub fn too_deep() -> Failure {
    fatal("values are nested more than 32 deep here, which is the limit")
}

fn random(low: i64, high: i64) -> Result<i64, Failure> {
    CALL.with_borrow_mut(|call| match &mut call.dice {
        None => Err(fatal("`random` works only in `start`, `apply` and `tick`")),
        Some(_) if low > high => Err(fatal(format!("`random({low}, {high})` has its greater number first"))),
        Some(dice) => Ok(dice.between(low, high)),
    })
}

fn text(id: &str, values: &Map) -> Result<String, Failure> {
    let value = |value: &Dynamic| match (value.as_int(), value.as_bool()) {
        (Ok(number), _) => Value::Number(number),
        (_, Ok(flag)) => Value::Flag(flag),
        _ => Value::Text(value.to_string().into()),
    };
    let values: Vec<(&str, Value)> = values
        .iter()
        .map(|(name, given)| (name.as_str(), value(given)))
        .collect();
    CALL.with_borrow_mut(|call| {
        let texts = call.script.iter().flat_map(|script| &script.texts);
        let (_, text) = texts
            .into_iter()
            .find(|(known, _)| known == id)
            .ok_or_else(|| fatal(format!("the game's `texts` have no `{id}`")))?;
        call.handled += 64 * text.source.len();
        let filled = text
            .fill(call.language, &values)
            .map_err(|why| fatal(format!("the text `{id}` cannot be filled in: {why}")))?;
        Ok(filled.into_text())
    })
}

fn too_long() -> Failure {
    EvalAltResult::ErrorDataTooLarge(String::new(), Position::NONE).into()
}

/// Rhai's own never returns if it is given nothing to pad with.
fn pad(text: &mut ImmutableString, length: i64, padding: &str) -> Result<(), Failure> {
    let length = usize::try_from(length.max(0))
        .ok()
        .filter(|&length| length <= MAX_BYTES)
        .ok_or_else(too_long)?;
    let lacking = length.saturating_sub(text.chars().count());
    *text = text
        .chars()
        .chain(padding.chars().cycle().take(lacking))
        .collect::<String>()
        .into();
    Ok(())
}

/// Rhai's own builds the whole of a text before it finds it too long.
fn replace(text: &mut ImmutableString, old: &str, new: &str) -> Result<(), Failure> {
    if text.matches(old).count() * new.len() > MAX_BYTES {
        return Err(too_long());
    }
    *text = text.as_str().replace(old, new).into();
    Ok(())
}

/// A merge sort. Rhai's own panics if the comparison is not consistent, as when it is used to shuffle, and ignores its faults.
fn sorted(cx: &NativeCallContext, items: &[Dynamic], by: &FnPtr) -> Result<Array, Failure> {
    if items.len() < 2 {
        return Ok(items.to_vec());
    }
    let (first, second) = items.split_at(items.len() / 2);
    let (mut first, mut second) = (
        VecDeque::from(sorted(cx, first, by)?),
        VecDeque::from(sorted(cx, second, by)?),
    );
    let mut all = Array::with_capacity(items.len());
    while let (Some(one), Some(other)) = (first.front(), second.front()) {
        let order: Dynamic = by.call_within_context(cx, (other.clone(), one.clone()))?;
        let is_less = order.as_int().map(|order| order < 0).or_else(|_| order.as_bool());
        let is_less =
            is_less.map_err(|_| fatal("a comparison for sorting must give a whole number, or true or false"))?;
        all.extend(if is_less { second.pop_front() } else { first.pop_front() });
    }
    all.extend(first.into_iter().chain(second));
    Ok(all)
}

/// It is made when the first script is loaded, so a story without one pays nothing.
pub static ENGINE: LazyLock<Engine> = LazyLock::new(|| {
    let mut engine = Engine::new_raw();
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
    engine
        .set_max_call_levels(MAX_DEPTH)
        .set_max_variables(128)
        .set_max_expr_depths(64, 64);
    engine
        .set_max_string_size(MAX_BYTES)
        .set_max_array_size(MAX_ITEMS)
        .set_max_map_size(MAX_ENTRIES);
    // The optimizer would run parts of a script while it is being loaded.
    engine.set_optimization_level(rhai::OptimizationLevel::None);
    // Rhai's own count forgets what a closure did once it returns.
    engine.on_progress(|_| {
        CALL.with_borrow_mut(|call| {
            call.operations += 1;
            (call.operations > MAX_OPERATIONS).then_some(Dynamic::UNIT)
        })
    });
    #[allow(
        deprecated,
        reason = "some versions of Rhai mark this hook so, only because it may change"
    )]
    engine.on_var(|name, _, cx| read_variable(name, &cx));
    engine.register_fn("random", random);
    engine.register_fn("text", |id: &str| text(id, &Map::new()));
    engine.register_fn("text", |id: &str, values: Map| text(id, &values));
    engine.register_fn("pad", pad);
    for (in_place, as_copy) in [("sort", "order"), ("sort_by", "order_by")] {
        engine.register_fn(in_place, |cx: NativeCallContext, items: &mut Array, by: FnPtr| {
            sorted(&cx, items, &by).map(|sorted| *items = sorted)
        });
        engine.register_fn(as_copy, |cx: NativeCallContext, items: Array, by: FnPtr| {
            sorted(&cx, &items, &by)
        });
    }
    engine.register_fn("replace", replace);
    engine.register_fn("replace", |text: &mut ImmutableString, old: char, new: &str| {
        replace(text, &old.to_string(), new)
    });
    super::arithmetic::register(&mut engine);
    sketch::register(&mut engine);
    engine
});
