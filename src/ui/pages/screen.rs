//! One of the author's own pages.

use super::list::{List, ListContent};
use super::row::Row;
use crate::base::id::ScreenId;
use crate::base::text;
use crate::play::controller::RowReading;
use crate::rules::world::Presenter;

pub fn screen(id: ScreenId) -> List {
    List::new(50, move |cx| {
        let Some(session) = &cx.session else {
            return ListContent::default();
        };
        let presenter = session.presenter();
        let readings = session.controller().screen_rows(session.state(), id);
        let gauges = readings
            .iter()
            .filter_map(|reading| reading.figure.as_ref())
            .filter(|figure| figure.max.is_some());
        let figure_columns = gauges
            .map(|figure| text::width(&figure.words(presenter)))
            .max()
            .unwrap_or(0);
        let rows = readings
            .into_iter()
            .map(|reading| row_of(reading, figure_columns as usize, presenter));
        ListContent::new(presenter.name(presenter.catalog.screens[id].title), rows)
    })
}

/// The figures of all gauges take `figure_columns`, so that their bars line up.
fn row_of(reading: RowReading, figure_columns: usize, presenter: Presenter) -> Row {
    let mut row = Row::label(reading.text).about(reading.about).icon(reading.art);
    let Some(figure) = reading.figure else { return row };
    let words = figure.words(presenter);
    row.entry.share = figure.share();
    match figure.max {
        Some(_) => row.note(format!("{words:>figure_columns$}")),
        None => row.note(words),
    }
}
