//! The tags before a move list, such as `[Board "19x19"]`, which act as the flags of the same name.

use super::list::{read_cells, write_list};
use super::words::{Named, normalize, read_size};
use crate::game::{Description, GameKind, GomokuRule, Mark, StartDescription};

const OPENING_QUOTES: [char; 3] = ['"', '“', '”'];
const CLOSING_QUOTES: [char; 2] = ['"', '”'];

/// The name and the value are normalized.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub(crate) line: usize,
    pub(crate) name: String,
    pub(crate) value: String,
}

/// The name and value of the tag that a normalized text begins with, and what follows it.
pub(super) fn split_tag(text: &str) -> Option<(&str, &str, &str)> {
    let tag = text.strip_prefix('[')?.trim_start();
    let (name, rest) = tag.split_at(tag.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let rest = rest.trim_start().strip_prefix(OPENING_QUOTES)?;
    // One search finds either kind of quote, so that a long line of tags is read only once.
    let (end, after) = rest.match_indices(CLOSING_QUOTES).find_map(|(end, quote)| {
        Some((end, rest[end + quote.len()..].trim_start().strip_prefix(']')?))
    })?;
    // A list may stand in brackets too, as in `["b2", "a1"]`.
    let is_a_name = name.len() > 2 || Mark::from_name(name).is_some();
    is_a_name.then(|| (name, rest[..end].trim(), after.trim_start()))
}

/// Whether a text has a tag, as no single move does.
pub(crate) fn is_tagged(text: &str) -> bool {
    let text = normalize(text);
    text.match_indices('[').any(|(start, _)| split_tag(&text[start..]).is_some())
}

/// Fills in what `game` and `start` leave unsaid. Gives the first tag that is needed and wrong.
pub(crate) fn apply_tags(
    tags: &[Tag],
    game: &mut Description,
    start: &mut StartDescription,
) -> Result<(), Tag> {
    fn fill<T>(part: &mut Option<T>, read: impl FnOnce() -> Option<T>) -> bool {
        *part = part.take().or_else(read);
        part.is_some()
    }
    for tag @ Tag { name, value, .. } in tags {
        let is_right = match name.as_str() {
            "game" => fill(&mut game.kind, || GameKind::from_name(value)),
            "board" => fill(&mut game.size, || read_size(value)),
            "connect" => fill(&mut game.run, || value.parse().ok()),
            "rule" => fill(&mut game.rule, || GomokuRule::from_name(value)),
            "tomove" => fill(&mut start.to_move, || Mark::from_name(value)),
            other => Mark::from_name(other).is_none_or(|mark| {
                fill(&mut start.cells[mark as usize], || read_cells(value).ok())
            }),
        };
        if !is_right {
            return Err(tag.clone());
        }
    }
    Ok(())
}

/// A tag for each part that is said.
pub(crate) fn write_tags(game: Description, start: &StartDescription) -> Vec<String> {
    let [x, o] = start.cells.each_ref().map(|cells| cells.as_deref().map(write_list));
    let tags = [
        ("Game", game.kind.map(|kind| kind.name().to_owned())),
        ("Board", game.size.map(|(width, height)| format!("{width}x{height}"))),
        ("Connect", game.run.map(|run| run.to_string())),
        ("Rule", game.rule.map(|rule| rule.name().to_owned())),
        ("X", x),
        ("O", o),
        ("ToMove", start.to_move.map(|mark| mark.name().to_owned())),
    ];
    tags.into_iter().filter_map(|(name, value)| Some(format!("[{name} \"{}\"]", value?))).collect()
}
