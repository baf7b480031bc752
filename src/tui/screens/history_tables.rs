//! The two tables of the History screen: the games, and the scores.

use std::ops::Range;

use ratatui::layout::Flex;
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, Table};

use super::context::Context;
use crate::play::{Opponent, Outcome, Record};
use crate::store::Stored;
use crate::text::{Texts, cut_to, tr};
use crate::tui::widgets::{POINTER, columns, look, visible_rows};

/// Long names must not push the other columns out.
const WIDEST_NAMES: usize = 16;

/// What a row shares with the one above is faint, so that the eye finds what differs.
pub(super) fn games(context: &Context, shown: Range<usize>, room: u16) -> Table<'static> {
    let (text, listing) = (context.text, context.controller.listing());
    let details = |stored: &Stored| {
        let record = &stored.record;
        [
            text.variant_briefly(record.game().variant()),
            cut_to(&text.players_briefly(record), WIDEST_NAMES),
            text.age(listing.age_of(stored)),
        ]
    };
    let cells = |index: usize| {
        let stored = &listing.games[index];
        let (ours, above) =
            (details(stored), (index > shown.start).then(|| details(&listing.games[index - 1])));
        let [game, opponent, age] = [0, 1, 2].map(|column| {
            let is_repeated = above.as_ref().is_some_and(|above| above[column] == ours[column]);
            Line::styled(ours[column].clone(), if is_repeated { look::FAINT } else { Style::new() })
        });
        vec![
            result(&stored.record, text),
            game,
            opponent,
            Line::raw(stored.record.move_count().to_string()),
            age,
        ]
    };
    table(&text.history_columns(), 3, shown.clone().map(cells).collect(), room)
        .highlight_symbol(POINTER)
        .row_highlight_style(look::SELECTED)
}

/// As many rows as fit, around the one that this game counts towards.
pub(super) fn scores(context: &Context, selected: &Record, rows: u16, room: u16) -> Table<'static> {
    let (text, scores) = (context.text, context.controller.scores());
    let own = scores.row_for(selected);
    let shown = visible_rows(scores.rows().len(), own.unwrap_or(0), rows);
    let rows = scores.rows().enumerate().skip(shown.start).take(shown.len());
    let cells = rows.map(|(row, (variant, rivals, tally))| {
        let style = if Some(row) == own { Style::new() } else { look::FAINT };
        let names = [text.variant_briefly(variant), cut_to(&text.rivals(rivals), WIDEST_NAMES)];
        let counts =
            [tally.wins, tally.draws, tally.losses, tally.streak].map(|count| count.to_string());
        names.into_iter().chain(counts).map(|cell| Line::styled(cell, style)).collect()
    });
    table(&text.score_columns()[..6], 2, cells.collect(), room).highlight_symbol(POINTER)
}

/// Practice is in brackets, because it does not count.
fn result(record: &Record, text: Texts) -> Line<'static> {
    if record.is_a_study() {
        return Line::raw(tr!(text, "history-study"));
    }
    let (word, style) = match (record.outcome(), record.players.opponent) {
        (None, _) => (tr!(text, "history-unfinished").to_owned(), look::CURSOR.not_bold()),
        (Some(_), Opponent::Human) => {
            (cut_to(&text.result(record).unwrap_or_default(), WIDEST_NAMES), Style::new())
        }
        (Some(Outcome::Win), _) => (tr!(text, "history-won").to_owned(), look::GOOD),
        (Some(Outcome::Draw), _) => (tr!(text, "history-drawn").to_owned(), Style::new()),
        (Some(Outcome::Loss), _) => (tr!(text, "history-lost").to_owned(), look::BAD),
    };
    Line::styled(if record.practice { format!("({word})") } else { word }, style)
}

/// The first `words` columns are set to the left. Those that there is no room for are left out.
fn table(
    heading: &[&'static str],
    words: usize,
    rows: Vec<Vec<Line<'static>>>,
    room: u16,
) -> Table<'static> {
    let heading: Vec<Line> = heading.iter().map(|&name| Line::raw(name)).collect();
    let widest = |column: usize| rows.iter().chain([&heading]).map(|row| row[column].width()).max();
    let mut widths: Vec<u16> = (0..heading.len()).filter_map(widest).map(columns).collect();
    let pointer = columns(crate::text::width(POINTER));
    while widths.len() > 1 && widths.iter().map(|width| width + 1).sum::<u16>() + pointer > room + 1
    {
        widths.pop();
    }
    let aligned = |(column, cell): (usize, Line<'static>)| {
        if column < words { cell } else { cell.right_aligned() }
    };
    let row = |cells: Vec<Line<'static>>| {
        Row::new(cells.into_iter().take(widths.len()).enumerate().map(aligned))
    };
    Table::new(rows.into_iter().map(row), widths.iter().copied())
        .header(row(heading).style(look::STRONG))
        .flex(Flex::SpaceBetween)
        .highlight_spacing(HighlightSpacing::Always)
}
