//! What must hold of our own parsers for any bytes at all. The suite tries seeded damage to good input, and the targets
//! in `tests/fuzz` try whatever the fuzzer comes up with. Each tells whether the parser accepted the input.

use std::mem;
use std::sync::LazyLock;
use std::time::Duration;

use madang::base::art::{Anchor, Art, Image, Letters, Picture};
use madang::base::audio::{Clip, Mixer, SoundOrder, Volumes};
use madang::base::diagnostic::{FileId, Flaw, is_hidden};
use madang::base::text::{Language, clean, decode, wrap};
use madang::base::yaml;
use madang::check;
use madang::editor::{self, Analysis};
use madang::host::{TerminalAnswer, declared_length};
use madang::play::controller::{SceneController, State};
use madang::play::progress::save::Save;
use madang::play::progress::{Profile, Settings, Stored, seal};
use madang::rules::expr;
use madang::rules::template::Template;
use madang::rules::world::{Dice, Presenter};
use madang::screen::{Look, Screen};
use madang::story::{self, Bundle, Story, po};

const DUNGEON: &str = include_str!("../../stories/dungeon.yaml");

/// How many steps may run without the player, so that an endless loop is soon over.
const STEP_LIMIT: usize = 2000;

/// The story whose names expressions, translations and saves may use.
static STORY: LazyLock<Story> = LazyLock::new(|| story::load(&Bundle::of(DUNGEON)).unwrap());

fn presenter() -> Presenter<'static> {
    Presenter {
        world: &STORY.opening,
        catalog: &STORY.catalog,
        language: Language::ENGLISH,
    }
}

/// Asserts that a text has no character with which it could control the terminal or hide something.
#[track_caller]
fn assert_harmless(shown: &str) {
    assert!(!shown.contains(|c| is_hidden(c) && c != '\n' && c != '\t'), "{shown:?}");
}

/// Makes some moves, and sees that all that is shown is harmless.
fn play_on(scene: &mut SceneController, mut state: State) {
    let mut rng = Dice::seeded(0);
    scene.probe_mut().step_limit = STEP_LIMIT;
    for _ in 0..20 {
        let random_pick = || rng.pick(&scene.picks(&state)).map(|(_, action)| action);
        let Some(action) = scene.forced_action(&state).or_else(random_pick) else {
            return;
        };
        if scene.act(&mut state, action).is_err() {
            return;
        }
        for cue in mem::take(&mut scene.cues) {
            for line in scene.transcribe(&cue, &state) {
                assert_harmless(&line);
            }
        }
    }
}

/// Files are refused with harmless reports, or load into a story that can be linted and played.
fn loads(files: &Bundle, language: &str) -> Option<Story> {
    let loaded = story::load(files);
    let (faults, sources) = match &loaded {
        Ok(story) => (check::lint(story), &story.sources),
        Err(rejected) => (rejected.faults.clone(), &rejected.sources),
    };
    for fault in faults.iter().take(20) {
        assert_harmless(&(fault.render(sources, false) + &fault.to_json(sources)));
    }
    let story = loaded.ok()?;
    let mut scene = SceneController::new(&story, story.language(language));
    scene.probe_mut().step_limit = STEP_LIMIT;
    if let Ok(state) = scene.begin(story.opening.clone(), Dice::seeded(0), story.header.start) {
        play_on(&mut scene, state);
    }
    Some(story)
}

/// Every node lies within the text, and the file is a story or a list of faults.
pub fn yaml_tree(bytes: &[u8]) -> bool {
    fn walk(node: &yaml::Node, text: &str) {
        assert!(
            node.text().is_none() || text.get(node.span.range()).is_some(),
            "{node:?}"
        );
        match &node.value {
            yaml::NodeValue::List(items) => {
                for item in items.iter() {
                    walk(item, text);
                }
            }
            _ => {
                for entry in node.entries() {
                    walk(&entry.node, text);
                }
            }
        }
    }
    if let Ok(text) = decode(bytes) {
        for root in &yaml::parse(&text, FileId::default(), &mut Default::default()).roots {
            walk(root, &text);
        }
    }
    loads(&Bundle::default().with("story.yaml", bytes), "en").is_some()
}

/// A fault points into the text. An expression has at most one type, and evaluating it gives a value of that type or an error.
pub fn expression(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let names = STORY.names();
    let mut is_statement = false;
    match expr::parse_assignment(&text, &names) {
        Ok(_) => is_statement = true,
        Err(flaw) => assert_points_into(&text, &flaw),
    }
    let mut types = Vec::new();
    for kind in [expr::Type::Number, expr::Type::Flag, expr::Type::Text] {
        match expr::parse(&text, &names, Some(kind)) {
            Ok(expr) => {
                if let Ok(value) = expr.value(&presenter()) {
                    assert_eq!(value.kind(), kind, "{expr:?}");
                }
                types.push(kind);
            }
            Err(flaw) => assert_points_into(&text, &flaw),
        }
    }
    assert!(types.len() <= 1, "{types:?}");
    is_statement || !types.is_empty()
}

#[track_caller]
fn assert_points_into(text: &str, flaw: &Flaw) {
    assert!(text.get(flaw.range.clone()).is_some(), "{flaw:?}");
}

/// A fault points into the text, and accepted markup is shown harmlessly. Any text at all, once escaped, is shown just as it is.
pub fn markup(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let names = STORY.names();
    let escaped = Template::parse(&text.replace('<', "<<").replace("${", "$${"), &names).unwrap();
    assert_eq!(escaped.render(&[]).text(), clean(&text));

    let template = match Template::parse(&text, &names) {
        Ok(template) => template,
        Err(flaws) => {
            for flaw in &flaws {
                assert_points_into(&text, flaw);
            }
            return false;
        }
    };
    let values = template.capture(&presenter(), |_, tag| tag.count - 1);
    let shown = template.render(&values.unwrap_or_default());
    assert_harmless(shown.text());
    for row in wrap(shown.text(), 7) {
        assert!(shown.text().get(row).is_some());
    }
    true
}

/// Under `- |`, each line that is not blank is one step, with its own words.
pub fn script_block(bytes: &[u8]) -> bool {
    let text = decode(String::from_utf8_lossy(bytes).replace('\0', "").as_bytes()).unwrap_or_default();
    let block: String = text.lines().map(|line| format!("      {line}\n")).collect();
    let head = "story: {title: T, start: a}\nendings: {e: E}\ncharacters: {mira: {faces: {sad: x}}}\nevents:\n  a:\n";
    let yaml = format!("{head}    - |\n      First.\n{block}    - end: e\n");
    let Some(story) = loads(&Bundle::of(&yaml), "en") else {
        return false;
    };
    let texts = story.catalog.texts.iter();
    let in_events = texts.filter(|&(text, _)| story.origins[text].owner.is_some());
    // The line `First.` is not part of the input.
    let said: Vec<&str> = in_events.skip(1).map(|(_, text)| text.source()).collect();
    let typed: Vec<&str> = text
        .lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty())
        .collect();
    assert!(
        said.len() == typed.len() && said.iter().zip(&typed).all(|(said, typed)| typed.ends_with(said)),
        "{said:?}"
    );
    true
}

/// Art is refused, or drawn with no control character in any cell.
pub fn ansi_art(bytes: &[u8]) -> bool {
    let Ok(letters) = Letters::from_ansi_file(bytes) else {
        return false;
    };
    let art = Art::still(Picture::Letters(letters.into()));
    let mut screen = Screen::new(24, 6, Look::default());
    screen.frame(|canvas| {
        art.draw(canvas, canvas.area(), Anchor::Center, Duration::ZERO);
    });
    assert_harmless(&screen.rows().concat());
    true
}

/// A translation is refused, or can be played, and a refresh then loses none of it.
pub fn po_file(bytes: &[u8]) -> bool {
    loads(&Bundle::of(DUNGEON).with("lang/ko.po", bytes), "ko");
    let Ok(text) = po::decode(bytes) else { return false };
    assert!(
        po::codes(&text)
            .iter()
            .all(|entry| text.get(entry.place.clone()).is_some())
    );
    let Ok(old) = po::parse(&text) else { return false };
    let new = po::parse(&po::refresh(&STORY, "", "ko", &old, &[]).text).unwrap();
    for entry in &old {
        if entry.is_obsolete || entry.source.is_empty() || entry.translation.is_empty() {
            continue;
        }
        let is_kept = new
            .iter()
            .any(|other| other.source == entry.source && other.translation == entry.translation);
        assert!(is_kept, "{entry:?}");
    }
    true
}

/// A stored file, even one with a forged checksum, is refused or can be played on from and saved again.
pub fn save(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let body = text.split("checksum").next().unwrap_or("").trim_end();
    let sealed = format!("{body}\n{}", seal(body)).into_bytes();
    // Of a profile and of settings, all that is asked is that reading them does not panic.
    let _ = Profile::from_bytes(sealed.clone());
    let _ = Settings::from_bytes(bytes.to_vec());
    let mut scene = SceneController::new(&STORY, Language::ENGLISH);
    scene.probe_mut().step_limit = STEP_LIMIT;
    let Ok((state, caveats)) =
        Save::from_bytes(sealed).and_then(|save| save.resume(&mut scene, &STORY.opening.reached))
    else {
        return false;
    };
    for caveat in &caveats {
        assert_harmless(&caveat.words(Language::ENGLISH));
    }
    let again = Save::of(&scene, &state, Default::default(), Default::default())
        .to_text()
        .unwrap();
    assert!(Save::from_bytes(again.into()).is_ok());
    play_on(&mut scene, state);
    true
}

/// The script of a game in real time is refused, or can be played.
pub fn game_script(bytes: &[u8]) -> bool {
    let yaml = "story: {title: T, start: a}\nendings: {e: E}\nevents: {a: [play: g, end: e]}\n\
        games: {g: {script: g.rhai, pace: 9, settings: {n: 7}, moves: {a: A, b: B}, texts: {t: '${n} left'}, pictures: {p: (oo)}}}";
    loads(&Bundle::of(yaml).with("g.rhai", bytes), "en").is_some()
}

/// A sound file is refused, or plays within the range of a speaker.
pub fn sound(bytes: &[u8]) -> bool {
    let Ok(clip) = Clip::read(bytes.to_vec()) else {
        return false;
    };
    let mut mixer = Mixer::new(8000);
    mixer.apply(SoundOrder::Volumes(Volumes {
        music: 100,
        effects: 100,
        voices: 100,
    }));
    mixer.apply(SoundOrder::Music(Some(clip.clone())));
    mixer.apply(SoundOrder::Effect(clip));
    for sample in mixer.mix(500).as_flattened() {
        assert!((-1.0..=1.0).contains(sample), "{sample}");
    }
    true
}

/// An image is refused, or has as many pixels as it says.
pub fn image_file(bytes: &[u8]) -> bool {
    let Ok(image) = Image::read(bytes) else { return false };
    let pixels = image.pixels();
    assert_eq!(pixels.data.len(), pixels.width * pixels.height);
    assert!(pixels.width <= image.size().0 && pixels.height <= image.size().1);
    true
}

/// A map from Tiled is refused with faults that can be shown, or can be walked.
pub fn tiled_map(bytes: &[u8]) -> bool {
    let yaml = "story: {title: T, start: a}\nendings: {out: Out}\nevents: {a: [walk: m, end: out]}\n\
        maps: {m: {tiled: m.tmx, things: {exit: {text: Exit, leave: true}}}}";
    let tiles = include_bytes!("../../seeds/image_file/tiles.png");
    match story::load(&Bundle::of(yaml).with("m.tmx", bytes).with("tiles.png", tiles)) {
        Ok(story) => {
            let mut scene = SceneController::new(&story, Language::ENGLISH);
            let state = scene.begin(story.opening.clone(), Dice::seeded(0), story.header.start);
            state.map(|state| play_on(&mut scene, state)).is_ok()
        }
        Err(rejected) => {
            assert_harmless(&rejected.to_string());
            false
        }
    }
}

/// A terminal's answer is known at its last byte, and not before.
pub fn terminal_answer(bytes: &[u8]) -> bool {
    let end = (1..=bytes.len()).find(|&end| TerminalAnswer::parse(&bytes[..end]).is_some());
    assert!(end.is_none() || bytes[0] == 0x1b, "a key is taken for an answer");
    end == Some(bytes.len())
}

/// What follows a program, as its story does, does not change how long the program says that it is.
pub fn program_header(bytes: &[u8]) -> bool {
    let Some(length) = declared_length(bytes) else {
        return false;
    };
    assert_eq!(declared_length(&[bytes, b"a story"].concat()), Some(length));
    length <= bytes.len() as u64
}

/// Whatever is typed in an editor, every place that it is told of lies between characters of the text.
pub fn edited_text(bytes: &[u8]) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let analysis = Analysis::of(&Bundle::of(&text), &mut Default::default());
    let Some(file) = analysis.file("story.yaml") else {
        return false;
    };
    let text = analysis.sources().text(file);
    let tables = analysis.tables();
    let mut ranges = Vec::new();
    ranges.extend(editor::tokens(text, tables).into_iter().map(|(_, range)| range));
    ranges.extend(editor::swatches(text, tables).into_iter().map(|(range, _)| range));
    ranges.extend(editor::outline(text, tables).into_iter().map(|section| section.range));
    for (offset, _) in text.char_indices().step_by(text.len() / 4 + 1) {
        ranges.push(editor::complete(text, offset, tables, &Vec::new).range);
        ranges.extend(editor::hover(&analysis, file, offset).map(|hover| hover.span.range()));
    }
    for fault in &analysis.diagnostics {
        ranges.extend(editor::fixes(&analysis, fault).iter().map(|fix| fix.edit.span.range()));
    }
    for range in ranges {
        assert!(text.get(range.clone()).is_some(), "{range:?}");
    }
    analysis.story().is_some()
}
