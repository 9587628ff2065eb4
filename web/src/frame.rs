//! A frame as the page's script reads it. `page/pictures.js` has the same shapes as types.

use madang::embed::{ColoredCell, Frame, HostBitmap, HostGrid, HostRequest, PlacedPicture, TextField};
use serde_json::{Value, json};

fn color([red, green, blue]: [u8; 3]) -> u32 {
    u32::from_be_bytes([0, red, green, blue])
}

fn cell(cell: &ColoredCell) -> Value {
    json!([cell.text, color(cell.ink), color(cell.paper), cell.marks])
}

fn field(field: &TextField) -> Value {
    json!({"x": field.x, "y": field.y, "columns": field.columns, "text": field.text, "placeholder": field.placeholder})
}

/// A script's numbers cannot hold 64 bits, so an id is a text.
fn bitmap_name(id: u64) -> String {
    format!("{id:x}")
}

fn picture(picture: &PlacedPicture) -> Value {
    let PlacedPicture { bitmap, from, to, size } = *picture;
    json!([bitmap_name(bitmap), from.0, from.1, size.0, size.1, to.0, to.1])
}

fn bitmap(bitmap: &HostBitmap) -> Value {
    let (width, height) = bitmap.size();
    json!([bitmap_name(bitmap.id()), width, height])
}

fn grid(grid: HostGrid) -> Value {
    let (columns, rows) = grid.size();
    json!({"columns": columns, "rows": rows, "cell": grid.cell})
}

/// The id of the page's button that does what is asked.
fn request(request: HostRequest) -> &'static str {
    match request {
        HostRequest::FullScreen => "enlarge",
        HostRequest::SaveFiles => "open-files",
        HostRequest::PlayAsText => "switch",
        HostRequest::Licences => "open-licences",
    }
}

pub fn to_json(frame: &Frame) -> String {
    let mut rows = Vec::new();
    for row in &frame.repaint.rows {
        let cells: Vec<Value> = row.cells.iter().map(cell).collect();
        rows.push(json!([row.y, cells]));
    }
    let pictures: Vec<Value> = frame.repaint.pictures.iter().map(picture).collect();
    let bitmaps: Vec<Value> = frame.repaint.new_bitmaps.iter().map(bitmap).collect();
    let field = frame.field.as_ref().map(field);
    json!({
        "grid": frame.new_grid.map(grid),
        "request": frame.request.map(request),
        "rows": rows,
        "pictures": pictures,
        "bitmaps": bitmaps,
        "field": field,
    })
    .to_string()
}
