//! `pack`, into this program and into players for other systems. `web/test/` plays the real page.

use std::fs;
use std::io::Read;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use madang::screen::fingerprint;

use crate::support::images::png;
use crate::support::{assert_has, folder, run, tale};

const PAGE: &str = concat!(
    r#"<!doctype html><meta name="generator" content="Madang "#,
    env!("MADANG_STAMP"),
    r#""><script id="madang-story" type="application/gzip"></script><p>Rest</body>"#
);

/// Runs a packed game to its end.
fn play(game: &Path, args: &[&str]) -> (Option<i32>, String) {
    let mut command = std::process::Command::new(game);
    command
        .args(args)
        .args(["--data-dir", "data"])
        .current_dir(game.parent().unwrap())
        .env("LC_ALL", "C");
    let output = command.output().unwrap();
    (
        output.status.code(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// The name of a program on this system.
fn program(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

#[test]
fn a_packed_story_plays_anywhere_and_a_faulty_one_is_refused() {
    let folder = folder(&tale("- background: b\n- Hello.", "backgrounds: {b: {art: art.txt}}"));
    fs::write(folder.path().join("art.txt"), "(^_^)").unwrap();
    fs::create_dir(folder.path().join("lang")).unwrap();
    fs::write(
        folder.path().join("lang/ko.po"),
        "msgctxt \"first\"\nmsgid \"Hello.\"\nmsgstr \"안녕.\"\n",
    )
    .unwrap();
    let far = tempfile::tempdir().unwrap();
    let game = far.path().join(program("game"));
    assert_eq!(
        run(folder.path(), &["pack", ".", "-o", game.to_str().unwrap()], "").0,
        0
    );
    fs::write(folder.path().join("story.yaml"), tale("- return", "")).unwrap();
    assert_eq!(run(folder.path(), &["pack", ".", "-o", "bad"], "").0, 1);
    assert!(!folder.path().join(program("bad")).exists());
    drop(folder);
    assert_eq!(play(&game, &["--lang", "ko"]), (Some(0), "안녕.\n== Done ==\n".into()));
    let notices = ["Permission is hereby granted", "symphonia", "Mozilla Public License"];
    assert_has(&play(&game, &["--licences"]).1, &notices);
}

#[test]
fn a_story_without_an_id_is_refused_with_the_line_that_keeps_its_saves() {
    let yaml = "story:\n  title: '<b>밤 \"길\"</b>'\n  start: a\nendings: {e: E}\nevents: {a: [choice: [One], choice: [Two], end: e]}";
    let folder = folder(yaml);
    run(folder.path(), &["play", "story.yaml"], "One\n");
    let (code, _, complaint) = run(folder.path(), &["pack", "story.yaml", "-o", "game"], "");
    assert_eq!(code, 1);
    let line = complaint
        .lines()
        .map(str::trim)
        .find(|line| line.starts_with("id: "))
        .unwrap();
    let mended = yaml.replace("<b>밤 \"길\"</b>'", &format!("Another'\n  {line}"));
    fs::write(folder.path().join("story.yaml"), mended).unwrap();
    assert_eq!(run(folder.path(), &["pack", "story.yaml", "-o", "game"], "").0, 0);
    assert_has(
        &play(&folder.path().join(program("game")), &["--load", "auto"]).1,
        &["1) Two"],
    );
}

#[test]
fn a_packed_game_serves_as_a_player_and_a_story_may_lie_beside_it() {
    let folder = folder(&tale("- One.", ""));
    let at = folder.path();
    let first = program("first");
    assert_eq!(run(at, &["pack", ".", "-o", "first"], "").0, 0);
    fs::write(at.join("story.yaml"), tale("- Two.", "")).unwrap();
    let (_, said, _) = run(at, &["pack", ".", "-o", "v1.2", "--player", &first, "--beside"], "");
    assert_has(&said, &["v1.2.story, which must stay together"]);
    let second = at.join(program("v1.2"));
    assert_eq!(
        fs::metadata(&second).unwrap().len(),
        fs::metadata(env!("CARGO_BIN_EXE_madang")).unwrap().len()
    );
    assert_eq!(play(&second, &[]), (Some(0), "Two.\n== Done ==\n".into()));

    fs::write(at.join("v1.2.story"), "cut off").unwrap();
    let (code, said) = play(&second, &[]);
    assert!(code == Some(1) && said.contains("v1.2.story is damaged"), "{said}");
    fs::remove_file(at.join("v1.2.story")).unwrap();
    assert_has(&play(&second, &[]).1, &["v1.2.story, so this plays Madang's own story"]);
}

#[test]
fn each_system_gets_the_files_that_it_needs() {
    let folder = folder(&tale("- Hello.", ""));
    let at = folder.path();
    let pack = |start: &[u8], output| {
        let player = [start, madang::host::GREETING.as_bytes(), PAGE.as_bytes()].concat();
        fs::write(at.join("player"), &player).unwrap();
        (
            run(at, &["pack", ".", "-o", output, "--player", "player"], "").1,
            player,
        )
    };
    for (output, written) in [("game", "game.exe"), ("GAME2.EXE", "GAME2.EXE")] {
        let (said, player) = pack(b"MZ", output);
        let game = fs::read(at.join(written)).unwrap();
        assert!(said.contains(&format!("into {written}.")) && game.starts_with(&player) && game.len() > player.len());
    }
    let (_, player) = pack(b"\xcf\xfa\xed\xfe", "mac");
    assert_eq!(fs::read(at.join("mac")).unwrap(), player);
    assert_has(
        &String::from_utf8_lossy(&fs::read(at.join("mac.story")).unwrap()),
        &["Hello."],
    );
}

#[test]
fn a_page_holds_one_story_and_no_word_of_it_as_markup() {
    let folder = folder(&tale("- <</script><<b>", ""));
    let at = folder.path();
    fs::write(at.join("player.html"), PAGE).unwrap();
    assert_eq!(
        run(at, &["pack", ".", "-o", "one.html", "--player", "player.html"], "").0,
        0
    );
    assert_eq!(
        run(at, &["pack", ".", "-o", "two.html", "--player", "one.html"], "").0,
        0
    );
    let page = fs::read_to_string(at.join("two.html")).unwrap();
    assert_eq!(page, fs::read_to_string(at.join("one.html")).unwrap());
    assert!(
        page.len() > PAGE.len() && page.matches('<').count() == PAGE.matches('<').count(),
        "{page}"
    );
}

#[test]
fn large_pictures_go_after_the_game_with_the_titles_first_and_are_not_packed_twice() {
    let yaml = "story: {id: t, title: T, start: a, cover: front}\nendings: {e: E}\n\
        backgrounds: {back: {art: back.png}, front: {art: front.png}}\nevents: {a: [background: back, Hello., end: e]}";
    let folder = folder(yaml);
    let at = folder.path();
    let noise = |side| {
        png(side, side, |x, y| {
            fingerprint((x, y)).to_le_bytes()[..4].try_into().unwrap()
        })
    };
    fs::write(at.join("back.png"), noise(80)).unwrap();
    fs::write(at.join("front.png"), noise(90)).unwrap();
    fs::write(at.join("player.html"), PAGE).unwrap();
    run(at, &["pack", ".", "-o", "one.html", "--player", "player.html"], "");
    run(at, &["pack", ".", "-o", "two.html", "--player", "one.html"], "");
    let page = fs::read_to_string(at.join("two.html")).unwrap();
    assert_eq!(page, fs::read_to_string(at.join("one.html")).unwrap());
    let (game, files) = page.split_once("<p>Rest").unwrap();
    assert!(game.len() < 1000, "{game}");
    let element = |number, side| format!("madang-file-{number}\">{}<", BASE64_STANDARD.encode(noise(side)));
    assert!(files.contains(&element(0, 90)) && files.contains(&element(1, 80)));
}

/// The name, the mode and the content of each file in a zip.
fn unzipped(path: &Path) -> Vec<(String, u32, Vec<u8>)> {
    let archive = rawzip::ZipArchive::from_slice(fs::read(path).unwrap()).unwrap();
    let mut files = Vec::new();
    for entry in archive.entries() {
        let entry = entry.unwrap();
        let stored = archive.get_entry(entry.wayfinder()).unwrap();
        let mut content = Vec::new();
        let mut reader = stored.verifying_reader(flate2::read::DeflateDecoder::new(stored.data()));
        reader.read_to_end(&mut content).unwrap();
        let name = String::from_utf8(entry.file_path().as_ref().to_vec()).unwrap();
        files.push((name, entry.mode().permissions(), content));
    }
    files
}

#[test]
fn a_zip_holds_the_page_as_index_html_or_a_program_that_can_be_run() {
    let folder = folder(&tale("- Hello.", ""));
    let at = folder.path();
    fs::write(at.join("page.html"), PAGE).unwrap();
    for output in ["game.html", "game.zip"] {
        run(at, &["pack", ".", "-o", output, "--player", "page.html"], "");
    }
    let page = fs::read(at.join("game.html")).unwrap();
    assert_eq!(unzipped(&at.join("game.zip")), [("index.html".into(), 0o644, page)]);

    fs::write(at.join("mac"), pretend_program("mac")).unwrap();
    run(at, &["pack", ".", "-o", "밤길.zip", "--player", "mac"], "");
    let files = unzipped(&at.join("밤길.zip"));
    let listed: Vec<_> = files.iter().map(|(name, mode, _)| (name.as_str(), *mode)).collect();
    assert_eq!(listed, [("밤길", 0o755), ("밤길.story", 0o644)]);
}

/// The headers of a system's program, with the words by which a player is known.
fn pretend_program(system: &str) -> Vec<u8> {
    let header = fs::read(crate::project::root().join("tests/seeds/program_header").join(system)).unwrap();
    [&header, madang::host::GREETING.as_bytes(), PAGE.as_bytes()].concat()
}

#[test]
fn a_player_that_is_cut_short_is_refused() {
    let folder = folder(&tale("- Hello.", ""));
    let at = folder.path();
    let mut players = vec![PAGE.into(), fs::read(env!("CARGO_BIN_EXE_madang")).unwrap()];
    for seed in crate::project::root()
        .join("tests/seeds/program_header")
        .read_dir()
        .unwrap()
    {
        players.push(fs::read(seed.unwrap().path()).unwrap());
    }
    for player in players {
        fs::write(at.join("player"), &player[..player.len() - 1]).unwrap();
        let (code, _, said) = run(at, &["pack", ".", "-o", "game", "--player", "player"], "");
        assert_has(&said, &["player is cut short"]);
        assert!(code == 1 && fs::read_dir(at).unwrap().count() == 2);
    }
}

#[test]
fn a_player_from_another_version_is_refused() {
    let folder = folder(&tale("- Hello.", ""));
    let at = folder.path();
    let old_page = PAGE.replace(env!("MADANG_STAMP"), "0.0.1+0");
    for player in [old_page, format!("MZ{}", madang::host::GREETING)] {
        fs::write(at.join("old"), player).unwrap();
        let (code, _, said) = run(at, &["pack", ".", "-o", "game", "--player", "old"], "");
        assert_has(&said, &["old was built from another version", "web/build"]);
        assert!(code == 1 && fs::read_dir(at).unwrap().count() == 2);
    }
}

#[test]
fn what_cannot_be_packed_is_refused_by_its_cause_and_nothing_is_overwritten() {
    let folder = folder(&tale("- Hello.", ""));
    let at = folder.path();
    fs::write(at.join("page.html"), PAGE).unwrap();
    for (args, code, cause) in [
        (&["-o", "game.html"][..], 1, "web/build"),
        (
            &["-o", "game", "--player", "story.yaml"],
            1,
            "story.yaml is not a player",
        ),
        (&["-o", "game", "--player", "."], 1, "is not a player"),
        (&["-o", "game", "--player", "absent"], 1, "cannot read absent"),
        (
            &["-o", "game.html", "--player", env!("CARGO_BIN_EXE_madang")],
            1,
            "a web page needs madang-player.html",
        ),
        (
            &["-o", "game.html", "--player", "page.html", "--beside"],
            2,
            "--beside is for programs",
        ),
        (&["-o", "out/"], 2, "is a folder"),
        (&["-o", "page.html", "--player", "page.html"], 2, "the player itself"),
        (
            &["-o", "story.yaml", "--player", "page.html"],
            2,
            "one of the story's own files",
        ),
    ] {
        let (status, _, said) = run(at, &[&["pack", "."], args].concat(), "");
        assert!(status == code && said.contains(cause), "{args:?}: {status} {said}");
    }
    assert_eq!(
        (
            fs::read_dir(at).unwrap().count(),
            fs::read_to_string(at.join("page.html")).unwrap()
        ),
        (2, PAGE.into())
    );
}

#[test]
fn a_game_has_no_comments_playthroughs_or_unfinished_translations_and_its_errors_keep_their_lines() {
    let steps = "# SECRET\n- Hello. # SECRET\n- 'Room #4.'\n- play: g";
    let rest = "playthroughs:\n  SECRET:\n    moves: [choose: go]\ngames: {g: {script: g.rhai, moves: {go: Go}}}";
    let script = "/* SECRET\n*/ fn start(s) { #{n: 0} } // SECRET\nfn moves(g) { [\"go\"] }\nfn apply(g, a) { g.n += 1; g }\n\
        fn outcome(g) { if g.n > 3000 { \"win\" } else { \"\" } }\nfn describe(g) { `a // ${1 / (3000 - g.n)}` }";
    let po = "# SECRET\nmsgid \"\"\nmsgstr \"Last-Translator: SECRET\\n\"\n\n#. SECRET\nmsgctxt \"first\"\nmsgid \"Hello.\"\nmsgstr \"안녕.\"\n\n\
        #, fuzzy\nmsgctxt \"first\"\nmsgid \"Room #4.\"\nmsgstr \"SECRET\"\n\n#~ msgid \"SECRET\"\n#~ msgstr \"SECRET\"\n";
    let folder = folder(&tale(steps, rest));
    fs::write(folder.path().join("g.rhai"), script).unwrap();
    fs::create_dir(folder.path().join("lang")).unwrap();
    fs::write(folder.path().join("lang/ko.po"), po).unwrap();
    let (code, _, complaint) = run(folder.path(), &["pack", ".", "-o", "game", "--beside"], "");
    assert_eq!(code, 0, "{complaint}");

    let story_file = fs::read(folder.path().join("game.story")).unwrap();
    let packed = String::from_utf8_lossy(&story_file);
    assert!(packed.contains("Room #4.") && !packed.contains("SECRET"), "{packed}");
    let lines_before = |text: &str, part: &str| text.split_once(part).unwrap().0.lines().count();
    let yaml = &packed[packed.find("story: {").unwrap()..];
    assert_eq!(lines_before(yaml, "games:"), lines_before(&tale(steps, rest), "games:"));

    fs::write(folder.path().join("moves"), "go\n".repeat(3000)).unwrap();
    let mut game = std::process::Command::new(folder.path().join(program("game")));
    game.args(["--lang", "ko", "--data-dir", "data"])
        .current_dir(folder.path());
    let output = game
        .stdin(fs::File::open(folder.path().join("moves")).unwrap())
        .output()
        .unwrap();
    assert_has(
        &String::from_utf8_lossy(&output.stdout),
        &["안녕.", "Room #4.", "a // 0"],
    );
    assert_has(&String::from_utf8_lossy(&output.stderr), &["g.rhai:6:"]);
}
