//! The settings screen.

use super::list::{List, Row};
use crate::base::text::Phrase;
use crate::play::progress::{Settings, TextSpeed};
use crate::ui::{Context, words};

const SPEEDS: [(TextSpeed, Phrase); 4] = [
    (TextSpeed::Slow, words::SLOW),
    (TextSpeed::Normal, words::NORMAL),
    (TextSpeed::Fast, words::FAST),
    (TextSpeed::Instant, words::INSTANT),
];
const DELAYS: [u32; 7] = [500, 1000, 1500, 2000, 3000, 5000, 8000];
/// Each language by its own name, so that it can be found from any other.
const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("ko", "한국어")];

/// The value beside `current`, going round at the ends.
fn turned<T: Clone + PartialEq>(values: &[T], current: &T, by: isize) -> T {
    let at = values.iter().position(|value| value == current).unwrap_or(0);
    values[(at as isize + by).rem_euclid(values.len() as isize) as usize].clone()
}

fn switch(cx: &Context, name: Phrase, about: Phrase, setting: fn(&mut Settings) -> &mut bool) -> Row {
    let is_on = *setting(&mut cx.settings.clone());
    let flip = move |cx: &mut Context, _| cx.adjust(|settings, _| *setting(settings) = !is_on);
    Row::dial(cx.say(name), cx.say(if is_on { words::ON } else { words::OFF }), flip).about(cx.say(about))
}

fn language(cx: &Context) -> Row {
    let current = cx.launch.language.clone().or(cx.settings.language.clone());
    let name = current
        .as_deref()
        .map_or(cx.say(words::FROM_LOCALE), |tag| {
            LANGUAGES
                .iter()
                .find(|(known, _)| *known == tag)
                .map_or(tag, |(_, name)| name)
        })
        .to_owned();
    let of_story = cx
        .story
        .catalog
        .translations
        .iter()
        .map(|translation| &translation.tag)
        .chain([&cx.story.header.language]);
    let tags: std::collections::BTreeSet<String> = LANGUAGES
        .iter()
        .map(|(tag, _)| (*tag).to_owned())
        .chain(of_story.cloned())
        .collect();
    let tags: Vec<Option<String>> = [None].into_iter().chain(tags.into_iter().map(Some)).collect();
    Row::dial(cx.say(words::LANGUAGE), &name, move |cx, by| {
        cx.adjust(|settings, launch| (settings.language, launch.language) = (turned(&tags, &current, by), None))
    })
}

fn volume(cx: &Context, name: Phrase, setting: fn(&mut Settings) -> &mut u8) -> Row {
    let tenths = (*setting(&mut cx.settings.clone())).min(100).div_ceil(10);
    Row::dial(cx.say(name), &format!("{}%", tenths * 10), move |cx, by| {
        // Going round would leap from silence to the loudest.
        cx.adjust(|settings, _| *setting(settings) = 10 * tenths.saturating_add_signed(by as i8).min(10));
        cx.beep(crate::base::audio::Beep::Pick);
    })
}

pub fn settings() -> List {
    List::new(54, |cx| {
        let is_ascii = cx.is_ascii();
        let rows = vec![
            Row::dial(
                cx.say(words::TEXT_SPEED),
                cx.say(SPEEDS[cx.settings.text_speed as usize].1),
                |cx, by| {
                    cx.adjust(|settings, _| {
                        settings.text_speed = turned(&SPEEDS.map(|(speed, _)| speed), &settings.text_speed, by)
                    });
                },
            ),
            Row::dial(
                cx.say(words::AUTO_DELAY),
                &cx.fill(words::SECONDS, &[&(f64::from(cx.settings.auto_delay) / 1000.0)]),
                |cx, by| {
                    cx.adjust(|settings, _| settings.auto_delay = turned(&DELAYS, &settings.auto_delay, by));
                },
            ),
            language(cx),
            Row::dial(
                cx.say(words::ASCII),
                cx.say(if is_ascii { words::ON } else { words::OFF }),
                move |cx, _| {
                    cx.adjust(|settings, launch| (settings.ascii, launch.ascii) = (!is_ascii, false));
                },
            )
            .about(cx.say(words::ASCII_ABOUT)),
            switch(cx, words::REDUCED_MOTION, words::REDUCED_MOTION_ABOUT, |settings| {
                &mut settings.reduced_motion
            }),
            switch(cx, words::TIMERS, words::TIMERS_ABOUT, |settings| &mut settings.timers),
            switch(cx, words::MOUSE, words::MOUSE_ABOUT, |settings| &mut settings.mouse),
            switch(cx, words::SKIP_GAMES, words::SKIP_GAMES_ABOUT, |settings| {
                &mut settings.skip_games
            }),
            Row::dial(
                cx.say(words::SOUND),
                cx.say(if cx.settings.muted { words::OFF } else { words::ON }),
                |cx, _| _ = cx.toggle_mute(),
            ),
            volume(cx, words::MUSIC_VOLUME, |settings| &mut settings.music_volume),
            volume(cx, words::EFFECTS_VOLUME, |settings| &mut settings.effects_volume),
            Row::door(cx.say(words::KEYS), |_| super::keys::keys()),
        ];
        (cx.say(words::SETTINGS).into(), rows)
    })
}
