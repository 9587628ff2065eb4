//! What must hold of our own parsers for any bytes at all. The suite tries seeded damage to good input, and the targets
//! in `tests/fuzz` try whatever the fuzzer comes up with. Each tells whether the input was accepted.

use std::sync::LazyLock;
use std::time::Duration;

use madang::base::art::{Anchor, Art, Letters, Picture};
use madang::base::audio::{Clip, Mixer, SoundOrder, Volumes};
use madang::base::diagnostic::{FileId, is_hidden};
use madang::base::text::Language;
use madang::base::yaml;
use madang::check;
use madang::play::controller::{SceneController, State};
use madang::play::progress::save::Save;
use madang::play::progress::{Profile, Settings, Stored, seal};
use madang::rules::expr;
use madang::rules::template::Template;
use madang::rules::world::{Dice, Presenter};
use madang::screen::{Look, Screen};
use madang::story::{self, Bundle, Story, po};

const DUNGEON: &str = include_str!("../../stories/dungeon.yaml");

/// The story whose names expressions, translations and saves may use.
static STORY: LazyLock<Story> = LazyLock::new(|| story::load(&Bundle::of(DUNGEON)).unwrap());

fn presenter() -> Presenter<'static> {
    Presenter {
        world: &STORY.opening,
        catalog: &STORY.catalog,
        language: Language::ENGLISH,
    }
}

#[track_caller]
fn assert_harmless(shown: &str) {
    assert!(!shown.contains(|c| is_hidden(c) && c != '\n' && c != '\t'), "{shown:?}");
}

/// Makes some moves, and sees that all that is shown is harmless.
fn play_on(scene: &mut SceneController, mut state: State) {
    let whim = &mut Dice::seeded(0);
    scene.step_limit = 2000;
    for _ in 0..20 {
        let action = scene
            .forced_action(&state)
            .or_else(|| whim.pick(&scene.picks(&state)).map(|(_, action)| action));
        if action.is_none_or(|action| scene.act(&mut state, action).is_err()) {
            break;
        }
        let lines = std::mem::take(&mut scene.cues)
            .into_iter()
            .flat_map(|cue| scene.transcribe(&cue, &state));
        for line in lines {
            assert_harmless(&line);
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
    scene.step_limit = 2000;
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
    if let Ok(text) = madang::base::text::decode(bytes) {
        for root in &yaml::parse(&text, FileId::default(), &mut Default::default()).roots {
            walk(root, &text);
        }
    }
    loads(&Bundle::default().with("story.yaml", bytes), "en").is_some()
}

/// A fault points into the text; and what is accepted as a type has a value of that type, or a named trouble.
pub fn expression(bytes: &[u8]) -> bool {
    let (text, names) = (String::from_utf8_lossy(bytes), STORY.names());
    let is_placed = |flaw: madang::base::diagnostic::Flaw| assert!(text.get(flaw.range.clone()).is_some(), "{flaw:?}");
    let is_statement = expr::parse_assignment(&text, &names).map_err(is_placed).is_ok();
    let is_of = |kind| {
        let Ok(expr) = expr::parse(&text, &names, Some(kind)).map_err(is_placed) else {
            return false;
        };
        assert!(
            expr.value(&presenter()).ok().is_none_or(|value| value.kind() == kind),
            "{expr:?}"
        );
        true
    };
    let types = [expr::Type::Number, expr::Type::Flag, expr::Type::Text]
        .into_iter()
        .filter(|&kind| is_of(kind))
        .count();
    assert!(types <= 1);
    is_statement || types == 1
}

/// The same of markup; and any text at all, once escaped, is shown just as it is.
pub fn markup(bytes: &[u8]) -> bool {
    let (text, names) = (String::from_utf8_lossy(bytes), STORY.names());
    let escaped = Template::parse(&text.replace('<', "<<").replace("${", "$${"), &names).unwrap();
    assert_eq!(escaped.render(&[]).text(), madang::base::text::clean(&text));
    match Template::parse(&text, &names) {
        Ok(template) => {
            let shown = template.render(
                &template
                    .capture(&presenter(), |_, tag| tag.count - 1)
                    .unwrap_or_default(),
            );
            assert_harmless(shown.text());
            assert!(
                madang::base::text::wrap(shown.text(), 7)
                    .into_iter()
                    .all(|row| shown.text().get(row).is_some())
            );
            true
        }
        Err(flaws) => {
            assert!(
                flaws.iter().all(|flaw| text.get(flaw.range.clone()).is_some()),
                "{flaws:?}"
            );
            false
        }
    }
}

/// Under `- |`, each line that is not blank is one step, with its own words.
pub fn script_block(bytes: &[u8]) -> bool {
    let text =
        madang::base::text::decode(String::from_utf8_lossy(bytes).replace('\0', "").as_bytes()).unwrap_or_default();
    let block: String = text.lines().map(|line| format!("      {line}\n")).collect();
    let head = "story: {title: T, start: a}\nendings: {e: E}\ncharacters: {mira: {faces: {sad: x}}}\nevents:\n  a:\n";
    let Some(story) = loads(
        &Bundle::of(&format!("{head}    - |\n      First.\n{block}    - end: e\n")),
        "en",
    ) else {
        return false;
    };
    let said = story
        .catalog
        .texts
        .iter()
        .filter(|&(text, _)| story.origins[text].owner.is_some())
        .skip(1);
    let said: Vec<&str> = said.map(|(_, text)| text.source()).collect();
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
    let art = Art {
        frames: vec![Picture::Letters(letters.into())],
        frame_time: Duration::from_secs(1),
    };
    let mut screen = Screen::new(24, 6, Look::default());
    screen.frame(|canvas| _ = art.draw(canvas, canvas.area(), Anchor::Center, Duration::ZERO));
    assert_harmless(&screen.rows().concat());
    // Next to nothing is refused, so what counts is that both today's files and those of DOS come up.
    str::from_utf8(bytes).is_ok()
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
    for entry in old
        .iter()
        .filter(|entry| !entry.is_obsolete && !entry.source.is_empty() && !entry.translation.is_empty())
    {
        assert!(
            new.iter()
                .any(|kept| (&kept.source, &kept.translation) == (&entry.source, &entry.translation)),
            "{entry:?}"
        );
    }
    true
}

/// A stored file, even one with a forged checksum, is refused or can be played on from and saved again.
pub fn save(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let body = text.split("checksum").next().unwrap_or("").trim_end();
    let sealed = format!("{body}\n{}", seal(body)).into_bytes();
    _ = (
        Profile::from_bytes(sealed.clone()),
        Settings::from_bytes(bytes.to_vec()),
    );
    let mut scene = SceneController::new(&STORY, Language::ENGLISH);
    scene.step_limit = 2000;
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

/// The script of a game in real time, which is played.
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
    for order in [
        SoundOrder::Volumes(Volumes {
            music: 100,
            effects: 100,
        }),
        SoundOrder::Music(Some(clip.clone())),
        SoundOrder::Effect(clip),
    ] {
        mixer.obey(order);
    }
    assert!(
        mixer
            .mix(500)
            .as_flattened()
            .iter()
            .all(|sample| (-1.0..=1.0).contains(sample))
    );
    true
}
