//! Files as people save them, and stories that mean harm, through the real binary.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use encoding_rs::{EUC_JP, EUC_KR, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::support::{assert_has, folder, run, tale};

const STORY: &str = "story: {title: 나루, start: 나루}\nendings: {끝: 끝}\ncharacters: {미라: {name: 미라}}\nevents:\n  나루:\n    \
    - |\n\n      미라: 어서 오세요.\n\n      물이 차다.\n    - play: snake\n      with: {map: 작은 연못.txt}\n    \
    - play: snake\n      with: {map: 큰 연못.ans}\n    - end: 끝\n";
const MAP: &str = "########\n#.물...#\n#......#\n########\n";
const PO: &str = "msgctxt \"나루\"\nmsgid \"물이 차다.\"\nmsgstr \"물이 차갑소.\"\n";

/// What a story of those files prints, with each file saved in some way under a name spelt in some way.
fn played(save: impl Fn(&str) -> Vec<u8>, spell: impl Fn(&str) -> String) -> (i32, String, String) {
    let outer = tempfile::tempdir().unwrap();
    let story = outer.path().join("내 이야기");
    let art = MAP.replace("#\n", "\x1b[31m#\x1b[m\n");
    for (name, text) in [
        ("첫 장.yaml", STORY),
        ("작은 연못.txt", MAP),
        ("큰 연못.ans", &art),
        ("lang/ko.po", PO),
        ("empty.yaml", ""),
    ] {
        let path = story.join(spell(name));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, save(text)).unwrap();
    }
    fs::write(story.join("~$첫 장.yaml"), "\x05Word").unwrap();
    run(
        outer.path(),
        &["play", "내 이야기", "--lang", "ko", "--seed", "1"],
        &"포기\n".repeat(4),
    )
}

#[test]
fn files_as_people_save_them_play_the_same() {
    let as_is = |text: &str| text.as_bytes().to_vec();
    let same = str::to_owned;
    let clean = played(as_is, same);
    assert_has(&clean.1, &["미라: 어서 오세요.\n물이 차갑소.\n", "== 끝 =="]);
    type Save = fn(&str) -> Vec<u8>;
    let ways: [(&str, Save); 9] = [
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("CRLF", |text| text.replace('\n', "\r\n").into()),
        ("UTF-16", |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect()
        }),
        ("UTF-16 LE", |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        }),
        ("decomposed", |text| text.nfd().collect::<String>().into()),
        ("trailing spaces", |text| text.replace('\n', "          \n").into()),
        ("trailing tabs", |text| text.replace('\n', "\t\n").into()),
        ("markers", |text| {
            if text == STORY {
                format!("%YAML 1.2\n---\n{text}...\n---\n")
            } else {
                text.into()
            }
            .into()
        }),
        ("comments", |text| {
            if text == STORY || text == PO {
                "# 메모\n".repeat(5000) + text
            } else {
                text.into()
            }
            .into()
        }),
    ];
    for (way, save) in ways {
        assert_eq!(played(save, same), clean, "{way}");
    }
    assert_eq!(
        played(as_is, |name| name
            .nfd()
            .collect::<String>()
            .replace(".yaml", ".YML")
            .replace("lang", "Lang")),
        clean
    );
}

#[test]
fn no_encoding_is_guessed_in_a_story_a_script_or_text_art() {
    let yaml = tale(
        "- background: b\n- play: g",
        "backgrounds: {b: {art: b.txt}}\ngames: {g: {script: g.rhai, moves: {go: Go}}}",
    );
    for (encoding, words) in [
        (WINDOWS_1252, "’s late"),
        (EUC_KR, "안녕하세요"),
        (EUC_JP, "こんにちは"),
    ] {
        let folder = folder(&yaml);
        for (name, text) in [("b.txt", "#\n## "), ("g.rhai", "\n// "), ("more.yaml", "\n#  ")] {
            fs::write(folder.path().join(name), encoding.encode(&format!("{text}{words}")).0).unwrap();
        }
        let (code, _, complaint) = run(folder.path(), &["check", "."], "");
        assert_eq!(code, 1);
        assert_has(
            &complaint,
            &[
                "is not UTF-8 text",
                "more.yaml:2:4",
                "save it again with the encoding UTF-8",
            ],
        );
        assert_has(&complaint, &["`b.txt` is not UTF-8 text, from line 2, column 4"]);
        assert_has(&complaint, &["g.rhai:2:4"]);
    }
}

#[test]
fn a_translation_is_read_in_the_encoding_that_it_names_and_refreshed_without_loss() {
    for (encoding, name, words) in [
        (EUC_JP, "EUC-JP", "こんにちは"),
        (WINDOWS_1252, "ISO-8859-1", "AÇÕES"),
        (EUC_KR, "CP949", "똠"),
    ] {
        let folder = folder(&tale("- Hello.", ""));
        let path = folder.path().join("lang/xx.po");
        fs::create_dir(path.parent().unwrap()).unwrap();
        let header = format!("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset={name}\\n\"\n");
        let po = format!("{header}\nmsgctxt \"first\"\nmsgid \"Hello.\"\nmsgstr \"{words}\"\n");
        fs::write(&path, encoding.encode(&po).0).unwrap();
        assert_has(&run(folder.path(), &["play", ".", "--lang", "xx"], "").1, &[words]);
        run(folder.path(), &["translate", ".", "xx"], "");
        assert_has(&fs::read_to_string(&path).unwrap(), &["charset=UTF-8", words]);
    }
}

#[test]
fn what_could_be_read_two_ways_is_named_with_its_repair() {
    let complaint = |bytes: &[u8]| {
        let folder = folder("");
        fs::write(folder.path().join("story.yaml"), bytes).unwrap();
        run(folder.path(), &["check", "--quick", "."], "").2
    };
    let french = WINDOWS_1252
        .encode(&tale("- Un café, s'il vous plaît.", ""))
        .0
        .into_owned();
    assert_has(
        &complaint(&french),
        &[
            "is not UTF-8",
            "story.yaml:5:13",
            "save it again with the encoding UTF-8",
        ],
    );
    for (steps, repair) in [
        ("- Return", "write: - return"),
        ("- set:\u{a0}gold += 1", "write: - set: gold += 1"),
        ("- wait:2", "write: - wait: 2"),
        ("- Goto: first", "did you mean `goto`?"),
        ("- a\x07b", "invisible control character"),
    ] {
        assert_has(&complaint(tale(steps, "").as_bytes()), &[repair]);
    }
    let indented = tale("- hi\n- ho", "").replace("    - ho", "\u{a0}\u{a0}\u{a0}\u{a0}- ho");
    assert_has(&complaint(indented.as_bytes()), &["no-break space", "write:     - ho"]);
}

fn png(side: u32, pixels: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_depth(png::BitDepth::One);
    let mut writer = encoder.write_header().unwrap();
    // Too few pixels make a file that is cut short.
    writer
        .write_image_data(pixels)
        .or_else(|_| writer.write_chunk(png::chunk::IDAT, pixels))
        .unwrap();
    drop(writer);
    bytes
}

#[test]
fn a_photo_from_a_phone_loads_and_half_a_jpeg_does_not() {
    let checked = |picture: &[u8], command: &str| {
        let folder = folder(&tale("- background: b\n- Hello.", "backgrounds: {b: {art: b.jpg}}"));
        fs::write(folder.path().join("b.jpg"), picture).unwrap();
        let (code, _, complaint) = run(folder.path(), &[command, "."], "");
        (code, complaint)
    };
    assert_eq!(checked(&png(7000, &vec![0; 7000 * 7000 / 8]), "check").0, 0);

    let mut jpeg = std::io::Cursor::new(Vec::new());
    let noise = image::RgbImage::from_fn(64, 64, |x, y| {
        image::Rgb([(x * y) as u8, (x * 37) as u8, (y * 91) as u8])
    });
    noise.write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let mut jpeg = jpeg.into_inner();
    // A thumbnail has an end marker of its own, and a phone may put a film after the last.
    jpeg.splice(2..2, *b"\xff\xe5\x00\x06\xff\xd8\xff\xd9");
    assert_eq!(checked(&[&jpeg[..], b"film"].concat(), "check").0, 0);
    for command in ["check", "play"] {
        assert_has(
            &checked(&jpeg[..jpeg.len() * 3 / 4], command).1,
            &["error[file]", "cut short"],
        );
    }

    // Only decoding would find that these pixels are too few.
    let damaged = png(64, &[0; 8]);
    assert_eq!([checked(&damaged, "check").0, checked(&damaged, "play").0], [1, 0]);
}

#[test]
fn a_story_past_a_limit_is_refused_by_its_name() {
    let refusal = |yaml: &str, add: &dyn Fn(&Path), input: &str| {
        let folder = folder(yaml);
        add(folder.path());
        let (code, output, complaint) = run(folder.path(), &["play", "."], input);
        assert!(code == 1 && output.len() < 20 << 20, "{complaint}");
        complaint
    };
    let with = |name: &'static str, bytes: Vec<u8>| move |folder: &Path| fs::write(folder.join(name), &bytes).unwrap();
    let pictured = tale("- background: b", "backgrounds: {b: {art: b.png}}");
    let sparse = |folder: &Path| {
        fs::File::create(folder.join("b.png"))
            .unwrap()
            .set_len(65 << 20)
            .unwrap()
    };
    assert_has(&refusal(&pictured, &sparse, ""), &["64 MiB"]);
    assert_has(
        &refusal(&pictured, &with("b.png", png(50_000, &[0; 8])), ""),
        &["more pixels than 8192×8192"],
    );
    assert_has(
        &refusal(&pictured, &with("b.png", png(8, &[0; 8])[..30].to_vec()), ""),
        &["not a whole PNG"],
    );

    let block = format!("- &long |\n{}{}", "  a\n".repeat(10_000), "- *long\n".repeat(101));
    assert_has(&refusal(&tale(&block, ""), &|_| (), ""), &["1,000,000 nodes"]);
    let aliases = |name: &str| {
        format!(
            "events:\n  {name}: &a [{}]\n  {name}2: [{}]",
            "'', ".repeat(999),
            "*a, ".repeat(600)
        )
    };
    assert_has(
        &refusal(&aliases("a"), &with("z.yaml", aliases("z").into()), ""),
        &["1,000,000 nodes"],
    );

    for (steps, limit) in [
        ("- label: on\n- set: t += t + 'x'\n- goto: on".to_owned(), "64 KiB"),
        ("- call: first".to_owned(), "200 deep"),
        (
            format!("- label: on\n- {}\n- goto: on", "long ".repeat(2000)),
            "1,000,000 steps",
        ),
    ] {
        assert_has(&refusal(&tale(&steps, "vars: {t: ''}"), &|_| (), ""), &[limit]);
    }
    assert_has(
        &refusal(&tale("- ask: t", "vars: {t: ''}"), &|_| (), &"x".repeat(1 << 20)),
        &["64 KiB"],
    );
}

#[cfg(unix)]
#[test]
fn nothing_that_a_stranger_wrote_can_steer_the_terminal() {
    const STEERS: &str = "\x1b]0;x\x07\u{9b}2J\r\x08\u{202e}";
    const ESCAPED: &str = r"\e]0;x\a\x9b2J\r\b\u202e";
    let sound = tale(
        &format!(
            "- \"{ESCAPED}\"\n- ask: name\n- ${{name}}\n- choice: [\"{ESCAPED}!\", {{text: \"{ESCAPED}?\", then: \"{ESCAPED}.\"}}]"
        ),
        &format!(
            "vars: {{name: \"{ESCAPED}\"}}\nplaythroughs: {{p: {{moves: [see: \"{ESCAPED}\", expect: name == '']}}}}"
        ),
    );
    let folder = folder(&sound.replace("title: Test", &format!("title: \"{ESCAPED}\"")));
    let odd = format!("{STEERS}.yaml");
    let faulty = format!("\"{ESCAPED}\": \"{ESCAPED}\"\n# \u{202e}");
    for (name, text) in [
        (format!("faulty/{odd}"), &faulty),
        (
            "lang/ko.po".into(),
            &"msgctxt \"first\"\nmsgid \"${name}\"\nmsgstr \"\\033[2J\"".into(),
        ),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let typed = format!("{STEERS}\n/{STEERS}\n:{STEERS}\n{STEERS}\n:save 1\n:load 1\n:status\n1\n");
    let commands: [&[&str]; 14] = [
        &["play", "story.yaml", "--lang", "ko"],
        &["play", "story.yaml", "--at", STEERS],
        &["play", "story.yaml", "--set", STEERS],
        &["play", "story.yaml", "--load", "1", "--data-dir", STEERS],
        &["check", "story.yaml"],
        &["check", "faulty"],
        &["check", "faulty", "--format", "json"],
        &["check", &odd],
        &["test", "story.yaml", "--coverage"],
        &["graph", "story.yaml"],
        &["new", STEERS],
        &["translate", "story.yaml", STEERS],
        &["--seed", STEERS],
        &[STEERS],
    ];
    for args in commands {
        let (_, output, complaint) = run(folder.path(), args, &typed);
        let shown = output + &complaint;
        assert!(
            !shown.is_empty() && !shown.contains(['\x1b', '\x07', '\u{9b}', '\r', '\x08', '\u{202e}']),
            "{args:?}: {shown:?}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let folder = folder(&tale(
        "- choice: [Again, {text: Stop, leave: true}, {text: No, then: {end: other}}]\n  repeat: true",
        "",
    ));
    for args in [
        &["play", "."][..],
        &["check", "."],
        &["test", "."],
        &["graph", "."],
        &["schema"],
        &["--help"],
        &["completions", "bash"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_madang"));
        command.args(args).current_dir(&folder).env("MADANG_DATA_DIR", "data");
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(writer)
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        // The input stays open, so only the closed output can end it.
        let mut input = child.stdin.take().unwrap();
        _ = input.write_all(b"1\n");
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{args:?}: {ended:?}");
    }
}

/// Asserts that checking a story gives just one error, which has some words.
#[track_caller]
fn assert_only_error(folder: &Path, words: &str) {
    let (_, _, complaint) = run(folder, &["check", "."], "");
    assert_has(&complaint, &["error[limit]", words]);
    assert_eq!(complaint.matches("error[").count(), 1, "{complaint}");
}

fn listed(count: u32, item: impl Fn(u32) -> String) -> String {
    Vec::from_iter((0..count).map(item)).join(", ")
}

#[test]
fn too_many_items_in_picks_are_one_error() {
    let items = listed(1001, |nth| format!("i{nth}: {{group: all}}"));
    let yaml = tale(
        &"- pick: all\n".repeat(1002),
        &format!("groups: {{all: All}}\nitems: {{{items}}}"),
    );
    assert_only_error(folder(&yaml).path(), "1,000,000 items");
}

#[test]
fn too_many_spots_are_one_error() {
    let spots = listed(1001, |nth| format!("s{nth}: {}", char::from_u32(0x4e00 + nth).unwrap()));
    let glyphs: Vec<char> = (0x4e00..0x4e00 + 1001).filter_map(char::from_u32).collect();
    let rows = Vec::from_iter(glyphs.chunks(200).map(String::from_iter)).join(", ");
    let map = format!(
        "maps: {{m: {{grid: ['@d', {rows}], spots: {{{spots}}}, things: {{d: {{at: d, text: D, leave: true}}}}}}}}"
    );
    assert_only_error(folder(&tale("- walk: m", &map)).path(), "1,000 spots");
}

#[test]
fn too_many_pixels_are_refused_before_any_image_is_decoded() {
    let backgrounds = listed(32, |nth| format!("b{nth}: {{art: {nth}.png}}"));
    let folder = folder(&tale("- Hello.", &format!("backgrounds: {{{backgrounds}}}")));
    let damaged = png(8000, &[0; 8]);
    for nth in 0..32 {
        fs::write(folder.path().join(format!("{nth}.png")), &damaged).unwrap();
    }
    assert_only_error(folder.path(), "2,000 megapixels");
}
