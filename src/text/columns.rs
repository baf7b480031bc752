//! Laying text out by terminal columns, of which a Chinese character takes two.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// `format!` would pad by characters, not by columns.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// Lines up rows of cells. The first `words` columns are set to the left, the rest to the right.
pub(crate) fn table(rows: &[Vec<String>], words: usize) -> Vec<String> {
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|c: &String| width(c)).max();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let widths: Vec<usize> = (0..columns).filter_map(widest).collect();
    let set = |(column, cell): (usize, &String)| {
        if column < words {
            pad(cell, widths[column])
        } else {
            pad("", widths[column] - width(cell)) + cell
        }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(set).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// Breaks text into lines: at spaces, between Chinese characters, or inside a word that is too long.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for piece in unbreakable_pieces(text) {
        if !line.is_empty() && width(&line) + width(piece.trim_end()) > columns {
            lines.push(std::mem::take(&mut line).trim_end().to_owned());
        }
        for c in piece.chars() {
            if c != ' ' && !line.is_empty() && width(&line) + c.width().unwrap_or(0) > columns {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
            line.push(c);
        }
    }
    lines.extend(Some(line.trim_end().to_owned()).filter(|last| !last.is_empty()));
    lines
}

fn unbreakable_pieces(text: &str) -> Vec<&str> {
    const OPENERS: &str = "（「";
    const CLOSERS: &str = " ，。、：；！？）」";
    let is_wide = |c: char| c.width() == Some(2);
    let mut pieces = Vec::new();
    let mut start = 0;
    for (before, (at, after)) in text.chars().zip(text.char_indices().skip(1)) {
        let is_gap = before == ' ' || is_wide(before) || is_wide(after);
        if is_gap && !OPENERS.contains(before) && !CLOSERS.contains(after) {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}
