//! The world of `world.rs` with maps of 100×100 cells, twice: as grids, and as Tiled files of three layers.

use madang::story::Bundle;

const SIDE: usize = 100;
const TILESET: &str = r#"<tileset name="land" tilewidth="16" tileheight="16"><image source="land.png"/>
<tile id="11"><properties><property name="wall" type="bool" value="true"/></properties></tile></tileset>"#;

/// The two rows of a small map, set into a field with rocks in it. Its wall runs down the whole field.
fn enlarged(rows: [&str; 2]) -> Vec<Vec<char>> {
    let wall = rows[0].chars().position(|glyph| glyph == '#');
    let is_wall =
        |x: usize, y: usize| Some(x) == wall || (y > 3 && y.is_multiple_of(2) && (x * 7 + y * 3).is_multiple_of(11));
    let field_row = |y| (0..SIDE).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect();
    let mut field: Vec<Vec<char>> = (0..SIDE).map(field_row).collect();
    for (y, row) in rows.iter().enumerate() {
        for (x, glyph) in row.chars().enumerate() {
            field[y][x] = glyph;
        }
    }
    field
}

/// Each object is named by its thing's character, so that the things are written alike in both worlds.
fn tmx(field: &[Vec<char>]) -> String {
    let cells = || field.iter().flatten().copied().enumerate();
    let layer = |name: &str, tile_at: fn(usize, char) -> usize| {
        let tiles: Vec<String> = cells()
            .map(|(index, glyph)| tile_at(index, glyph).to_string())
            .collect();
        format!(
            "<layer name='{name}' width='{SIDE}' height='{SIDE}'><data encoding='csv'>{}</data></layer>",
            tiles.join(",")
        )
    };
    let mut tmx = format!(
        "<map width='{SIDE}' height='{SIDE}' tilewidth='16' tileheight='16'><tileset firstgid='1' source='land.tsx'/>"
    );
    tmx += &layer("Ground", |index, _| 1 + index * index % 7 % 4);
    tmx += &layer("Flowers", |index, _| if index.is_multiple_of(13) { 2 } else { 0 });
    tmx += &layer("Rocks", |_, glyph| if glyph == '#' { 12 } else { 0 });
    tmx += "<objectgroup>";
    for (index, glyph) in cells().filter(|(_, glyph)| !".#".contains(*glyph)) {
        let name = if glyph == '@' {
            "start".into()
        } else {
            glyph.to_string()
        };
        tmx += &format!(
            "<object name='{name}' x='{}' y='{}'/>",
            index % SIDE * 16 + 8,
            index / SIDE * 16 + 8
        );
    }
    tmx + "</objectgroup></map>"
}

/// The world as grids, and then in Tiled. The key that is `misplaced` lies behind its own door.
pub fn worlds(maps: usize, misplaced: Option<usize>) -> [Bundle; 2] {
    let small = super::world::yaml(maps, misplaced);
    let mut tiled = Bundle::default()
        .with("land.tsx", TILESET)
        .with("land.png", *include_bytes!("../../examples/island/art/tiles.png"));
    let mut grid_yaml = String::new();
    let mut tiled_yaml = String::new();
    let mut lines = small.lines().enumerate();
    while let Some((number, line)) = lines.next() {
        if line != "    grid: |" {
            grid_yaml += &format!("{line}\n");
            tiled_yaml += &format!("{line}\n");
            continue;
        }
        let field = enlarged([(); 2].map(|()| lines.next().map_or("", |(_, row)| row.trim())));
        grid_yaml += "    grid: |\n";
        for row in &field {
            grid_yaml += &format!("      {}\n", String::from_iter(row));
        }
        tiled_yaml += &format!("    tiled: {number}.tmx\n");
        tiled = tiled.with(&format!("{number}.tmx"), tmx(&field));
    }
    [Bundle::of(&grid_yaml), tiled.with("story.yaml", tiled_yaml)]
}
