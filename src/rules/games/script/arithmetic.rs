//! The functions that must give the same result on every machine, so that a seed replays alike in a browser.
//!
//! Rhai's own call the system's mathematics library, and those differ in the last digit.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, Engine};

use super::sandbox::ScriptFailure;

type FloatFunction = fn(f64) -> f64;

const FUNCTIONS: [(&str, FloatFunction); 15] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
];

pub fn register(engine: &mut Engine) {
    for (name, function) in FUNCTIONS {
        engine.register_fn(name, function);
    }
    engine.register_fn("atan", libm::atan2);
    engine.register_fn("hypot", libm::hypot);
    engine.register_fn("log", |x: f64, base: f64| libm::log(x) / libm::log(base));

    for (in_place, as_copy, order) in [
        ("sort", "order", SortOrder::Ascending),
        ("sort_desc", "order_desc", SortOrder::Descending),
    ] {
        engine.register_fn(in_place, move |items: &mut Array| sort(items, order));
        engine.register_fn(as_copy, move |items: Array| sorted(items, order));
    }
}

pub fn register_powers(engine: &mut Engine) {
    // With its fast operators, Rhai would never look for these.
    engine.set_fast_operators(false);
    engine.register_fn("**", libm::pow);
    engine.register_fn("**", |x: f64, y: i64| libm::pow(x, y as f64));
    engine.register_fn("**", |x: i64, y: f64| libm::pow(x as f64, y));
    engine.register_fn("**=", |x: &mut f64, y: f64| *x = libm::pow(*x, y));
    engine.register_fn("**=", |x: &mut f64, y: i64| *x = libm::pow(*x, y as f64));
}

#[derive(Clone, Copy)]
enum SortOrder {
    Ascending,
    Descending,
}

/// The order of two values; `None` if they are of different types.
fn compare(one: &Dynamic, other: &Dynamic) -> Option<Ordering> {
    if one.is_int() {
        one.as_int().ok()?.partial_cmp(&other.as_int().ok()?)
    } else if one.is_float() {
        one.as_float().ok()?.partial_cmp(&other.as_float().ok()?)
    } else if one.is_char() {
        one.as_char().ok()?.partial_cmp(&other.as_char().ok()?)
    } else if one.is_bool() {
        one.as_bool().ok()?.partial_cmp(&other.as_bool().ok()?)
    } else if one.is_string() {
        let one = one.as_immutable_string_ref().ok()?;
        let other = other.as_immutable_string_ref().ok()?;
        Some(one.cmp(&*other))
    } else {
        // Other values of one type keep their order.
        (one.type_name() == other.type_name()).then_some(Ordering::Equal)
    }
}

fn sorted(mut items: Array, order: SortOrder) -> Result<Array, ScriptFailure> {
    sort(&mut items, order)?;
    Ok(items)
}

fn sort(items: &mut Array, order: SortOrder) -> Result<(), ScriptFailure> {
    if items.iter().any(|item| item.as_float().is_ok_and(f64::is_nan)) {
        return Err("this list has a NaN in it, such as 0.0 / 0.0 gives, and so has no order".into());
    }
    if items.iter().any(|item| compare(&items[0], item).is_none()) {
        return Err("values of different types cannot be sorted".into());
    }
    items.sort_by(|one, other| {
        let ascending = compare(one, other).unwrap_or(Ordering::Equal);
        match order {
            SortOrder::Ascending => ascending,
            SortOrder::Descending => ascending.reverse(),
        }
    });
    Ok(())
}
