//! The settings screen.

use std::collections::BTreeSet;

use super::keys::keys_menu;
use super::list::{List, ListContent};
use super::row::Row;
use crate::base::audio::Beep;
use crate::base::text::Phrase;
use crate::play::progress::{PictureMode, Settings, TextSpeed};
use crate::ui::browser::HostRequest;
use crate::ui::page::Navigation;
use crate::ui::{Context, words};

const SPEEDS: [TextSpeed; 4] = [TextSpeed::Slow, TextSpeed::Normal, TextSpeed::Fast, TextSpeed::Instant];
/// The delays of auto-advance, in milliseconds.
const DELAYS: [u32; 7] = [500, 1000, 1500, 2000, 3000, 5000, 8000];
/// The sizes of text in a browser, in percent.
const TEXT_SIZES: [u8; 5] = [100, 115, 130, 150, 85];
/// Each of the engine's languages by its own name, so that it can be found from any other.
const LANGUAGES: [(&str, &str); 2] = [("en", "English"), ("ko", "한국어")];

/// Finds one of the settings, to read or to change.
type SettingField<T> = fn(&mut Settings) -> &mut T;

pub fn settings() -> List {
    List::new(54, |cx| {
        let mut rows = vec![text_speed_row(cx), auto_delay_row(cx), language_row(cx)];
        let is_in_terminal = !cx.launch.stays_open;
        if is_in_terminal {
            rows.extend([
                pictures_row(cx).about(cx.say(words::PICTURES_ABOUT)),
                ascii_row(cx).about(cx.say(words::ASCII_ABOUT)),
                switch_row(cx, words::MOUSE, |settings| &mut settings.mouse).about(cx.say(words::MOUSE_ABOUT)),
            ]);
        } else {
            rows.push(text_size_row(cx));
        }
        rows.extend([
            switch_row(cx, words::REDUCED_MOTION, |settings| &mut settings.reduced_motion)
                .about(cx.say(words::REDUCED_MOTION_ABOUT)),
            switch_row(cx, words::TIMERS, |settings| &mut settings.timers).about(cx.say(words::TIMERS_ABOUT)),
            switch_row(cx, words::SKIP_GAMES, |settings| &mut settings.skip_games)
                .about(cx.say(words::SKIP_GAMES_ABOUT)),
        ]);
        rows.extend(sound_rows(cx));
        if cx.tap.is_finger {
            // On a phone, the page has no room for its own buttons.
            rows.extend(HostRequest::ALL.map(|request| {
                Row::button(cx.say(request.title()), move |cx| {
                    cx.host_request = Some(request);
                    Navigation::Stay
                })
            }));
        } else {
            rows.push(Row::link(cx.say(words::KEYS), |_| keys_menu()));
        }
        ListContent::new(cx.say(words::SETTINGS), rows)
    })
}

/// The settings that matter in plain play.
pub fn plain_settings(cx: &Context) -> Vec<Row> {
    let mut rows = vec![
        language_row(cx),
        switch_row(cx, words::SKIP_GAMES, |settings| &mut settings.skip_games),
    ];
    rows.extend(sound_rows(cx));
    rows
}

fn sound_rows(cx: &Context) -> [Row; 4] {
    [
        mute_row(cx),
        volume_row(cx, words::MUSIC_VOLUME, |settings| &mut settings.music_volume),
        volume_row(cx, words::EFFECTS_VOLUME, |settings| &mut settings.effects_volume),
        volume_row(cx, words::VOICE_VOLUME, |settings| &mut settings.voice_volume),
    ]
}

/// The value some steps from `current`, going round at the ends.
fn cycle<T: Clone + PartialEq>(values: &[T], current: &T, by: isize) -> T {
    let index = values.iter().position(|value| value == current).unwrap_or(0);
    let next = (index as isize + by).rem_euclid(values.len() as isize);
    values[next as usize].clone()
}

fn text_speed_row(cx: &Context) -> Row {
    let speed = match cx.settings.text_speed {
        TextSpeed::Slow => words::SLOW,
        TextSpeed::Normal => words::NORMAL,
        TextSpeed::Fast => words::FAST,
        TextSpeed::Instant => words::INSTANT,
    };
    Row::dial(cx.say(words::TEXT_SPEED), cx.say(speed), |cx, by| {
        cx.change_settings(|settings, _| settings.text_speed = cycle(&SPEEDS, &settings.text_speed, by));
    })
}

fn auto_delay_row(cx: &Context) -> Row {
    let seconds = f64::from(cx.settings.auto_delay) / 1000.0;
    Row::dial(
        cx.say(words::AUTO_DELAY),
        &cx.fill(words::SECONDS, &[&seconds]),
        |cx, by| {
            cx.change_settings(|settings, _| settings.auto_delay = cycle(&DELAYS, &settings.auto_delay, by));
        },
    )
}

fn language_row(cx: &Context) -> Row {
    let name = match cx.chosen_language_tag() {
        Some(tag) => language_name(tag),
        None => cx.say(words::FROM_LOCALE),
    };
    let current = cx.chosen_language_tag().map(str::to_owned);
    let choices = language_choices(cx);
    Row::dial(cx.say(words::LANGUAGE), name, move |cx, by| {
        cx.change_settings(|settings, launch| {
            settings.language = cycle(&choices, &current, by);
            launch.language = None;
        });
    })
}

/// A language's own name if the engine knows it, and otherwise its tag.
fn language_name(tag: &str) -> &str {
    LANGUAGES
        .iter()
        .find(|(known, _)| *known == tag)
        .map_or(tag, |(_, name)| name)
}

/// `None` for following the locale, and then the tags of the engine's and the story's languages in order.
fn language_choices(cx: &Context) -> Vec<Option<String>> {
    let mut tags: BTreeSet<&str> = LANGUAGES.iter().map(|&(tag, _)| tag).collect();
    tags.insert(&cx.story.header.language);
    for translation in &cx.story.catalog.translations {
        tags.insert(&translation.tag);
    }
    let mut choices = vec![None];
    choices.extend(tags.into_iter().map(|tag| Some(tag.to_owned())));
    choices
}

fn text_size_row(cx: &Context) -> Row {
    let percent = cx.settings.text_size;
    Row::dial(cx.say(words::TEXT_SIZE), &format!("{percent}%"), move |cx, by| {
        cx.change_settings(|settings, _| settings.text_size = cycle(&TEXT_SIZES, &percent, by));
    })
}

fn pictures_row(cx: &Context) -> Row {
    let current = cx.picture_mode();
    let name = match current {
        PictureMode::Auto => cx.say(words::FROM_LOCALE),
        PictureMode::Blocks => cx.say(words::HALF_BLOCKS),
        PictureMode::Kitty => "kitty",
        PictureMode::Sixel => "sixel",
        PictureMode::Iterm2 => "iTerm2",
    };
    Row::dial(cx.say(words::PICTURES), name, move |cx, by| {
        cx.change_settings(|settings, launch| {
            settings.pictures = cycle(&PictureMode::ALL.map(|(_, mode)| mode), &current, by);
            launch.pictures = None;
        });
    })
}

fn ascii_row(cx: &Context) -> Row {
    let is_ascii = cx.is_ascii();
    Row::dial(cx.say(words::ASCII), cx.on_or_off(is_ascii), move |cx, _| {
        cx.change_settings(|settings, launch| {
            settings.ascii = !is_ascii;
            launch.ascii = false;
        });
    })
}

fn switch_row(cx: &Context, name: Phrase, field: SettingField<bool>) -> Row {
    let is_on = *field(&mut cx.settings.clone());
    Row::dial(cx.say(name), cx.on_or_off(is_on), move |cx, _| {
        cx.change_settings(|settings, _| *field(settings) = !is_on);
    })
}

fn mute_row(cx: &Context) -> Row {
    Row::dial(cx.say(words::SOUND), cx.on_or_off(!cx.settings.muted), |cx, _| {
        cx.toggle_mute();
    })
}

fn volume_row(cx: &Context, name: Phrase, field: SettingField<u8>) -> Row {
    let percent = *field(&mut cx.settings.clone());
    let tenths = percent.min(100).div_ceil(10);
    Row::dial(cx.say(name), &format!("{}%", tenths * 10), move |cx, by| {
        // Going round would leap from silence to the loudest.
        let new_tenths = tenths.saturating_add_signed(by as i8).min(10);
        cx.change_settings(|settings, _| *field(settings) = 10 * new_tenths);
        cx.beep(Beep::Pick);
    })
}
