//! A world of maps with twenty things each. They hang together as a tree, each has a locked door whose key lies on an
//! earlier map, and the way out needs a lever from behind every door.

use madang::rules::world::Dice;

/// What fills a map up.
const FILLERS: [&str; 5] = [
    "then: Good evening.",
    "once: yes, then: [set: gold += 3]",
    "once: yes, then: [give: tonic]",
    "then: [{play: shop, with: {sells: tonic}}]",
    "once: yes, roams: chase, then: [{play: battle, with: {enemies: rat}}]",
];

/// The story. The key that is `misplaced` lies behind its own door.
pub fn yaml(maps: usize, misplaced: Option<usize>) -> String {
    let mut dice = Dice::seeded(1);
    let [parents, hiding_places] = [(); 2].map(|()| Vec::from_iter((0..maps).map(|map| dice.below(map))));
    let list = |each: &dyn Fn(usize) -> String, joint: &str| Vec::from_iter((0..maps).map(each)).join(joint);
    let mut yaml = format!(
        "story: {{title: World, start: start, party: [hero, pal], gold: 20}}
characters: {{hero: {{stats: {{hp: 50, attack: 9}}}}, pal: {{talk: Onward.}}}}
enemies: {{rat: {{stats: {{hp: 5}}, gold: 2}}}}\nendings: {{out: Out}}\nevents: {{start: [walk: map_0, end: out]}}
vars: {{{}}}\nitems: {{tonic: {{price: 2, heal: 5}}, {}}}\nmaps:\n",
        list(&|map| format!("pulled_{map}: no"), ", "),
        list(&|map| format!("key_{map}: {{}}"), ", ")
    );
    for map in 0..maps {
        // The things before the door, and those behind it.
        let mut sides = [
            Vec::new(),
            vec![("lever".to_owned(), format!("then: [set: pulled_{map} = yes]"))],
        ];
        let crossing = |to: usize, at: &str| format!("underfoot: yes, then: [{{walk: map_{to}, at: {at}}}]");
        sides[0].push(match map {
            0 => (
                "way_out".into(),
                format!(
                    "leave: yes, locked: Not yet, if: {}",
                    list(&|map| format!("pulled_{map}"), " and ")
                ),
            ),
            _ => ("back".into(), crossing(parents[map], &format!("to_{map}"))),
        });
        for other in 0..maps {
            let is_misplaced = misplaced == Some(other);
            if map == if is_misplaced { other } else { hiding_places[other] } {
                sides[usize::from(is_misplaced)]
                    .push((format!("key_{other}"), format!("once: yes, then: [give: key_{other}]")));
            }
            sides[1]
                .extend((other > 0 && parents[other] == map).then(|| (format!("to_{other}"), crossing(other, "back"))));
        }
        for nth in sides[0].len() + sides[1].len()..19 {
            sides[dice.below(2)].push((format!("thing_{nth}"), dice.pick(&FILLERS).unwrap_or_default().into()));
        }
        let mut glyphs = '가'..;
        let mut things =
            format!("      door: {{at: D, text: A door, if: has(key_{map}), locked: Locked, once: yes}}\n");
        let [near, far] = sides.map(|side| {
            let placed = side.into_iter().zip(&mut glyphs).map(|((id, keys), glyph)| {
                things += &format!("      {id}: {{at: {glyph}, text: {id}, {keys}}}\n");
                format!("{glyph}.")
            });
            placed.collect::<String>()
        });
        let [near_floor, far_floor] = [&near, &far].map(|row| ".".repeat(row.chars().count()));
        yaml += &format!(
            "  map_{map}:\n    grid: |\n      .{near}#{far}\n      @{near_floor}D{far_floor}\n    things:\n{things}"
        );
    }
    yaml
}
