//! Laying text out by terminal columns, of which a Chinese character takes two.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::UnicodeWidthStr;

use super::chinese::insides_of_words;

pub(crate) fn width(text: &str) -> usize {
    text.width()
}

/// `format!` would pad by characters, not by columns.
pub(crate) fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// If the text is wider than this, it ends with `…`.
pub(crate) fn cut_to(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    starts.take_while(|start| width(start) < columns).last().unwrap_or_default().to_owned() + "…"
}

/// As much of the end of a text as fits.
pub(crate) fn end_within(text: &str, columns: usize) -> &str {
    let ends = text.char_indices().rev().map(|(start, _)| &text[start..]);
    ends.take_while(|end| width(end) <= columns).last().unwrap_or_default()
}

/// Lines up rows of cells. The first `words` columns are set to the left, the rest to the right.
pub(crate) fn align_columns(rows: &[Vec<String>], words: usize) -> Vec<String> {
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

/// Breaks text into lines: at spaces, between Chinese words, or inside a word that is too long.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    // Unicode's rules never start a line with `?`, which in English is also a sign on the board.
    let separator = if text.is_ascii() {
        WordSeparator::AsciiSpace
    } else {
        WordSeparator::Custom(unbreakable_pieces)
    };
    let options =
        Options::new(columns).word_separator(separator).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(String::from)
        .collect()
}

/// Cuts a line wherever Unicode allows a break, but not inside a Chinese word, nor after a hyphen,
/// so that `b3-b2` and `--board` stay whole. textwrap's own feature for this would bring in much of ICU.
fn unbreakable_pieces(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let inside_words = insides_of_words(line);
    let ends = unicode_linebreak::linebreaks(line)
        .map(|(end, _)| end)
        .filter(|&end| end == line.len() || !line[..end].ends_with('-'))
        .filter(move |end| !inside_words.contains(end));
    let mut start = 0;
    Box::new(ends.map(move |end| {
        let piece = &line[start..end];
        start = end;
        Word::from(piece)
    }))
}

/// The same in at most this many rows. If the text is longer, the last ends with `…`.
pub(crate) fn wrap_within(text: &str, columns: usize, rows: usize) -> Vec<String> {
    let mut lines = wrap(text, columns);
    if lines.len() > rows {
        lines.truncate(rows);
        if let Some(last) = lines.last_mut() {
            *last =
                wrap(last, columns.saturating_sub(1)).into_iter().next().unwrap_or_default() + "…";
        }
    }
    lines
}
