//! What the loader gives an editor: what it understood of any story, and where each name is defined and used.

use madang::base::diagnostic::{FileId, Span};
use madang::story::{self, Bundle, NameRole, StepKind, StoryAnalysis};

use crate::support::{DUNGEON, FERRY};

/// Every name that the index should hold is marked: `«name»` where it is defined, and `‹name›` where it is used.
/// Things that have one name are one thing.
const MARKED: &str = r#"
story: {title: T, start: ‹hall›, cover: "‹inn›", party: [‹mira›], items: {‹lamp›: 1}}
vars: {«oil»: 3, «이름»: x}
define: {«low»: ‹oil› < 2}
meters: {«gauge»: {value: ‹oil›, if: not ‹low›}}
characters:
  «mira»: {stats: {hp: 5}, faces: {«cross»: ">:("}, skills: ‹spark›, immune: ‹burn›, takes: {‹fire›: 50}}
backgrounds: {«inn»: {title: 'It''s ${‹이름›}'}}
items: {«lamp»: {price: 1}}
skills: {«spark»: {status: ‹burn›, element: ‹fire›}}
statuses: {«burn»: {turns: 2}}
enemies: {«rat»: {stats: {hp: 1}, tactics: {if: ‹foe.hp› < 2, skill: ‹spark›}, drops: {‹lamp›: 5}}}
quests: {«errand»: Errand}
achievements: {«first»: First}
endings: {«done»: Done}
cheats: {«rich»: {code: rich, only: ‹inn›, then: {give: ‹lamp›}}}
games:
  «toss»: {script: toss.rhai, moves: {go: Go}, settings: {«luck»: 0}, outcomes: [«heads»]}
maps:
  «yard»:
    grid: "@g"
    things: {«gate»: {at: g, text: Gate, leave: true}}
events:
  «hall»:
    - label: «top»
    - |
      oil is only a word here, and so is mira.
      ‹mira› ( ‹cross› ): 한글 oil ${‹oil› + ‹oil›} <if has(‹lamp›)>lit</if>

        Indented, with ${‹mira›.hp}.
    - ‹mira› (‹cross›): "Two\nlines of oil: ${‹oil›}"
    - {‹mira›: Hm., face: ‹cross›, if: quest(‹errand›) == "done" or reached("‹done›")}
    - set: [‹oil› += 1, ‹mira›.hp = count(‹lamp›)]
    - ask: ‹이름›
    - choice: [{id: «stay», text: Stay, goto: ‹top›}]
    - {call: ‹room›, with: {‹fee›: ‹oil›, ‹who›: "${‹이름›}"}}
    - {walk: ‹yard›, at: ‹gate›}
    - {play: ‹toss›, with: {‹luck›: ‹oil›}, ‹heads›: {achieve: ‹first›}}
    - end: ‹done›
  «room»:
    inputs: {«fee»: 1, «who»: x}
    steps:
      - ${‹fee›} ${visits(‹hall›.‹stay›)} ${‹who›}
      - &twice {quest: ‹errand›}
      - *twice
      - {play: ‹battle›, with: {‹enemies›: ‹rat›}, during: {then: {summon: ‹rat›}}}
      - goto: ‹hall›.‹top›
playthroughs:
  test: {moves: [use: ‹lamp›, outcome: ‹heads›], ending: ‹done›}
"#;

const TOSS: &str = r#"fn start(settings) { #{} } fn moves(game) { ["go"] } fn apply(game, action) { game }
fn outcome(game) { "" } fn describe(game) { "" }"#;

/// A story without its marks, and the role and the place of each marked name.
fn without_marks(marked: &str) -> (String, Vec<(NameRole, Span)>) {
    let mut yaml = String::new();
    let mut names = Vec::new();
    let mut start = 0;
    for c in marked.chars() {
        let span = Span::new(FileId::default(), start..yaml.len());
        match c {
            '«' | '‹' => start = yaml.len(),
            '»' => names.push((NameRole::Definition, span)),
            '›' => names.push((NameRole::Use, span)),
            _ => yaml.push(c),
        }
    }
    (yaml, names)
}

fn analyze(yaml: &str) -> StoryAnalysis {
    story::analyze(&Bundle::of(yaml).with("toss.rhai", TOSS), &mut Default::default())
}

/// Holds the index of a story to its marks.
fn analyze_marked(marked: &str) -> StoryAnalysis {
    let (yaml, expected) = without_marks(marked);
    let analysis = analyze(&yaml);
    let show = |role: NameRole, span: Span| {
        format!(
            "{role:?} of `{}` at {}",
            analysis.sources.slice(span),
            analysis.sources.locate(span)
        )
    };
    let found: Vec<String> = analysis
        .names
        .occurrences()
        .iter()
        .map(|name| show(name.role, name.span))
        .collect();
    let expected: Vec<String> = expected.into_iter().map(|(role, span)| show(role, span)).collect();
    let unexpected: Vec<_> = found.iter().filter(|name| !expected.contains(name)).collect();
    let missing: Vec<_> = expected.iter().filter(|name| !found.contains(name)).collect();
    assert!(found == expected, "unexpected: {unexpected:#?}\nmissing: {missing:#?}");
    analysis
}

#[test]
fn the_index_has_every_name_at_its_exact_place_and_nothing_else() {
    let analysis = analyze_marked(MARKED);
    assert_eq!(analysis.diagnostics, []);
    let names = analysis.names.occurrences();
    for one in names {
        for other in names {
            let has_same_name = analysis.sources.slice(one.span) == analysis.sources.slice(other.span);
            assert_eq!(one.symbol == other.symbol, has_same_name, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn a_use_leads_to_its_own_definition_among_several_of_one_name() {
    let yaml = "story: {title: T, start: a}\nitems: {x: {}}\nevents:\n  \
        a: {inputs: {x: 1}, steps: ['${x}', give: x]}\n  b: {inputs: {x: 2}, steps: ['${x + x}']}";
    let analysis = madang::editor::Analysis::of(&Bundle::of(yaml), &mut Default::default());
    let offset_after = |before: &str| yaml.find(before).unwrap() + before.len();
    let definition_after = |before: &str| {
        let span = analysis.definition_at(FileId::default(), offset_after(before));
        &yaml[span.unwrap().range().start..][..4]
    };
    assert_eq!(definition_after("['${"), "x: 1");
    assert_eq!(definition_after("give: "), "x: {");
    assert_eq!(definition_after("${x + "), "x: 2");
    let (input, _) = analysis.symbol_at(FileId::default(), offset_after("${x + ")).unwrap();
    assert_eq!(analysis.references(input, false).len(), 2);
    assert_eq!(analysis.symbol_at(FileId::default(), 0), None);
}

#[test]
fn a_faulty_story_still_gives_its_names_and_its_sound_steps_and_no_others() {
    let analysis = analyze_marked(
        "vars: {«oil»: 1}\nendings: {«done»: Done}\nevents:\n  «hall»:\n    - goto: nowhere\n    \
         - set: ‹oil› = ‹oil› + nothing\n    - {play: snek, ‹win›: '${‹oil›} <b>'}\n    - end: ‹done›",
    );
    let codes: Vec<&str> = analysis.diagnostics.iter().map(|fault| fault.code.name()).collect();
    assert_eq!(
        codes,
        ["missing", "unknown-name", "unknown-name", "unknown-name", "markup"]
    );
    assert!(analysis.start.is_none());

    let tables = &analysis.tables;
    let body = tables.events[tables.events.find("hall").unwrap()].body;
    let steps: Vec<&StepKind> = tables.blocks[body]
        .steps
        .iter()
        .map(|&step| &tables.steps[step].kind)
        .collect();
    assert!(
        matches!(steps[..], [StepKind::Set(_), StepKind::End(_), StepKind::Finish]),
        "{steps:?}"
    );
    assert!(analysis.into_story().is_err());
}

#[test]
fn in_whole_stories_each_use_is_spelt_like_its_definition() {
    for files in [Bundle::of(FERRY), Bundle::of(DUNGEON), madang::host::campaign()] {
        let analysis = story::analyze(&files, &mut Default::default());
        let mut checked = 0;
        for name in analysis
            .names
            .occurrences()
            .iter()
            .filter(|name| name.role == NameRole::Use)
        {
            if let Some(definition) = analysis.names.definition(name.symbol) {
                let place = analysis.sources.locate(name.span);
                assert_eq!(
                    analysis.sources.slice(name.span),
                    analysis.sources.slice(definition),
                    "{place}"
                );
                checked += 1;
            }
        }
        assert!(checked >= 10, "{checked}");
        assert!(analysis.into_story().is_ok());
    }
}
