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
    pub(crate) resignation: Option<Resignation>,
    pub(crate) has_more_games: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Resignation {
    OfThePlayerToMove,
    /// As in `black resigns`.
    Of(Mark),
}

/// What has to be remembered from one line to the next.
#[derive(Default)]
struct SiteReader {
    parts: ListParts,
    /// The stones and the words of a swap so far.
    turns: usize,
    /// Each colour that was taken, and after how many turns.
    choices: Vec<(usize, Mark)>,
}

impl ListParts {
    pub(crate) fn of(text: &str) -> Self {
        let (mut reader, mut has_ended) = (SiteReader::default(), false);
        for (line, text) in (1..).zip(text.lines().map(normalize)) {
            let (parts, mut rest) = (&mut reader.parts, text.as_str());
            while let Some((name, value, after)) = split_tag(rest) {
                parts.tags.push(Tag { line, name: name.to_owned(), value: value.to_owned() });
                (rest, has_ended) = (after, reader.turns > 0);
            }
            if has_ended && moves_in(rest) > 0 {
                let last_line = parts.lines.last().map_or(0, |&(line, _)| line);
                parts.tags.retain(|tag| tag.line <= last_line);
                parts.has_more_games = true;
                break;
            }
            if let Some(last_word) = rest.split_whitespace().last() {
                reader.read_words(line, rest);
                has_ended |= reader.parts.resignation.is_some()
                    || (reader.turns > 0 && read_result(last_word).is_some());
            }
        }
        reader.finish()
    }

    /// The first line on which some of the moves stand in round or curly brackets, as a variation or
    /// a comment does. Those around the very last move only point it out.
    pub(crate) fn line_with_an_aside(&self) -> Option<usize> {
        let (mut depth, mut outside, mut inside) = (0usize, 0, 0);
        let (mut first_line, mut is_last_inside) = (None, false);
        for (line, text) in &self.lines {
            for piece in text.split_inclusive(['(', ')', '{', '}']) {
                let moves = moves_in(piece);
                if moves > 0 {
                    is_last_inside = depth > 0;
                    if is_last_inside {
                        inside += moves;
                        first_line = first_line.or(Some(*line));
                    } else {
                        outside += moves;
                    }
                }
                depth += usize::from(piece.ends_with(['(', '{']));
                depth = depth.saturating_sub(usize::from(piece.ends_with([')', '}'])));
            }
        }
        let is_only_the_last = inside == 1 && is_last_inside;
        first_line.filter(|_| outside > 0 && !is_only_the_last)
    }
}

impl SiteReader {
    fn read_words(&mut self, line: usize, text: &str) {
        let (mut words, mut moves, mut resigner) =
            (text.split_whitespace().peekable(), Vec::new(), None);
        while let Some(word) = words.next() {
            let colour = COLOURS.iter().find(|(name, _)| *name == word).map(|&(_, mark)| mark);
            match (read_result(word), colour) {
                (Some(result), _) => self.parts.result = Some(result),
                (_, Some(_)) if words.peek().is_some_and(|next| next.starts_with("resign")) => {
                    resigner = colour
                }
                (_, Some(taken)) => {
                    self.choices.push((self.turns, taken));
                    self.turns += 1;
                }
                _ if word == NO_STONE => self.turns += 1,
                _ => {
                    self.turns += moves_in(word);
                    moves.push(word);
                }
            }
        }
        let mut moves = moves.join(" ");
        let last = tokens(&moves).into_iter().rfind(|(token, _)| *token != Token::FullStop);
        if let Some((Token::Resign, place)) = last {
            moves.truncate(place.start);
            self.parts.resignation =
                Some(resigner.map_or(Resignation::OfThePlayerToMove, Resignation::Of));
        }
        self.parts.lines.push((line, moves));
    }

    fn finish(self) -> ListParts {
        let tagged = self.parts.tags.iter().find(|tag| tag.name == "result");
        let written = self.parts.result.filter(|&result| result != Status::Continue);
        let result = match (written.or_else(|| read_result(&tagged?.value)), &self.choices[..]) {
            (Some(Status::Continue), _) => None,
            (Some(Status::Win(seat)), &[(turn, taken)]) if swaps_colours(turn, taken) => {
                Some(Status::Win(seat.other()))
            }
            (result, _) => result,
        };
        ListParts { result, ..self.parts }
    }
}

/// The word for a result, or `None` while the game goes on.
pub(crate) fn write_result(status: Status) -> Option<&'static str> {
    let found = RESULTS.iter().find(|&&(_, result)| result == status && status != Status::Continue);
    found.map(|&(word, _)| word)
}

/// The words for a resignation by a player whose turn it was not.
pub(crate) fn write_resignation(loser: Mark) -> String {
    format!("{} resigns", COLOURS[loser as usize].0)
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
