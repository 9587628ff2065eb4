//! A frame as the page's script reads it. `page/pictures.js` has the same shapes as types.

use madang::embed::{ColoredCell, Frame, TextField};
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

pub fn to_json(frame: &Frame) -> String {
    let mut rows = Vec::new();
    for row in &frame.rows {
        let cells: Vec<Value> = row.cells.iter().map(cell).collect();
        rows.push(json!([row.y, cells]));
    }
    json!({"rows": rows, "field": frame.field.as_ref().map(field)}).to_string()
}
