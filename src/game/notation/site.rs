//! What game sites put around a move list: tags, a swap of colours, a result, and further games.

use super::tags::{Tag, split_tag};
use super::token::{Token, tokens};
use super::words::normalize;
use crate::game::{Mark, Status};

/// Each is as the first player sees it, who is X unless the colours were swapped.
const RESULTS: [(&str, Status); 7] = [
    ("1-0", Status::Win(Mark::X)),
    ("0-1", Status::Win(Mark::O)),
    ("1/2-1/2", Status::Draw),
    ("1⁄2-1⁄2", Status::Draw),
    ("0.5-0.5", Status::Draw),
    ("0-0", Status::Continue),
    ("*", Status::Continue),
];
const COLOURS: [(&str, Mark); 2] = [("black", Mark::X), ("white", Mark::O)];
/// It stands for a turn in which no stone was placed, during a swap.
const NO_STONE: &str = "--";

/// The first game of a text, taken apart.
#[derive(Default)]
pub(crate) struct ListParts {
    pub(crate) tags: Vec<Tag>,
    /// The lines that have moves, with their numbers, and with nothing else left on them.
    pub(crate) lines: Vec<(usize, String)>,
    /// `None` while the game goes on.
    pub(crate) result: Option<Status>,
    /// The player to move at the end resigned.
    pub(crate) is_resigned: bool,
    pub(crate) has_more_games: bool,
}

impl ListParts {
    pub(crate) fn of(text: &str) -> Self {
        let mut parts = Self::default();
        let (mut turns, mut choices, mut has_ended) = (0, Vec::new(), false);
        for (line, text) in (1..).zip(text.lines().map(normalize)) {
            let (mut rest, mut words) = (text.as_str(), Vec::new());
            while let Some((name, value, after)) = split_tag(rest) {
                parts.tags.push(Tag { line, name: name.to_owned(), value: value.to_owned() });
                rest = after;
            }
            if has_ended && moves_in(rest) > 0 {
                let last_line = parts.lines.last().map_or(0, |&(line, _)| line);
                parts.tags.retain(|tag| tag.line <= last_line);
                parts.has_more_games = true;
                break;
            } else if has_ended {
                continue;
            }
            for word in rest.split_whitespace() {
                if let Some(result) = read_result(word) {
                    parts.result = Some(result);
                } else if let Some(&(_, mark)) = COLOURS.iter().find(|(name, _)| *name == word) {
                    choices.push((turns, mark));
                    turns += 1;
                } else if word == NO_STONE {
                    turns += 1;
                } else {
                    turns += moves_in(word);
                    words.push(word);
                }
            }
            has_ended = turns > 0 && rest.split_whitespace().last().and_then(read_result).is_some();
            let mut moves = words.join(" ");
            let last = tokens(&moves).into_iter().rfind(|(token, _)| *token != Token::FullStop);
            if let Some((Token::Resign, place)) = last {
                moves.truncate(place.start);
                (parts.is_resigned, has_ended) = (true, true);
            }
            parts.lines.push((line, moves));
        }
        let tagged = parts.tags.iter().find(|tag| tag.name == "result");
        let result = parts.result.filter(|&result| result != Status::Continue);
        parts.result = match (result.or_else(|| read_result(&tagged?.value)), &choices[..]) {
            (Some(Status::Continue), _) => None,
            (Some(Status::Win(seat)), &[(turn, taken)]) if swaps_colours(turn, taken) => {
                Some(Status::Win(seat.other()))
            }
            (result, _) => result,
        };
        parts
    }
}

/// The word for a result, or `None` while the game goes on.
pub(crate) fn write_result(status: Status) -> Option<&'static str> {
    let found = RESULTS.iter().find(|&&(_, result)| result == status && status != Status::Continue);
    found.map(|&(word, _)| word)
}

pub(crate) fn read_result(word: &str) -> Option<Status> {
    let word = word.trim_matches([',', ';']).replace(['–', '—', '−'], "-");
    RESULTS.iter().find(|(known, _)| *known == word).map(|&(_, result)| result)
}

fn moves_in(text: &str) -> usize {
    let is_a_cell = |pair: &&[_]| matches!(pair, [(Token::Letter(_), _), (Token::Number(_), _)]);
    tokens(text).windows(2).filter(is_a_cell).count()
}

/// The players take turns to write, whether a stone or a word, and a colour's name takes that colour.
fn swaps_colours(turns_before: usize, taken: Mark) -> bool {
    Mark::X.in_turn().nth(turns_before % 2) != Some(taken)
}
