//! The functions that must give the same result on every machine, so that a seed replays alike in a browser.
//!
//! Rhai's own call the system's mathematics library, and those differ in the last digit.

use std::cmp::Ordering;

use rhai::{Array, Dynamic, Engine};

use super::sandbox::{Failure, fatal};

type Function = fn(f64) -> f64;

const FUNCTIONS: [(&str, Function); 15] = [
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

    // With its fast operators, Rhai would never look for these.
    engine.set_fast_operators(false);
    engine.register_fn("**", libm::pow);
    engine.register_fn("**", |x: f64, y: i64| libm::pow(x, y as f64));
    engine.register_fn("**", |x: i64, y: f64| libm::pow(x as f64, y));
    engine.register_fn("**=", |x: &mut f64, y: f64| *x = libm::pow(*x, y));
    engine.register_fn("**=", |x: &mut f64, y: i64| *x = libm::pow(*x, y as f64));

    for (in_place, as_copy, is_descending) in [("sort", "order", false), ("sort_desc", "order_desc", true)] {
        engine.register_fn(in_place, move |items: &mut Array| sort(items, is_descending));
        engine.register_fn(as_copy, move |mut items: Array| {
            sort(&mut items, is_descending).map(|()| items)
        });
    }
}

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
        Some(
            one.as_immutable_string_ref()
                .ok()?
                .cmp(&*other.as_immutable_string_ref().ok()?),
        )
    } else {
        // Other values of one type keep their order.
        (one.type_name() == other.type_name()).then_some(Ordering::Equal)
    }
}

fn sort(items: &mut Array, is_descending: bool) -> Result<(), Failure> {
    if items.iter().any(|item| item.as_float().is_ok_and(f64::is_nan)) {
        return Err(fatal(
            "this list has a NaN in it, such as 0.0 / 0.0 gives, and so has no order",
        ));
    }
    if items.iter().any(|item| compare(&items[0], item).is_none()) {
        return Err(fatal("values of different types cannot be sorted"));
    }
    items.sort_by(|one, other| {
        let order = compare(one, other).unwrap_or(Ordering::Equal);
        if is_descending { order.reverse() } else { order }
    });
    Ok(())
}
