//! Reads a game from a file or a paste, and tells the format from the content.

use std::io::Read;

use super::transcript::{Caveat, Transcript};
use super::{psq, sgf};
use crate::game::notation::{ListError, ListedMove, Named, has_result, play_listed, read_list};
use crate::game::{
    AnyGame, Description, FiveRule, GameKind, Mark, Refusal, Rules, Status, Variant,
};
use crate::store::disk::read_text;
use crate::store::errors::FileError;
use crate::store::json::read_game;

pub(crate) struct Imported {
    pub(crate) game: AnyGame,
    /// The most important first.
    pub(crate) caveats: Vec<Caveat>,
}

/// A game that came from no record, so that nothing had to be assumed.
impl From<AnyGame> for Imported {
    fn from(game: AnyGame) -> Self {
        Self { game, caveats: Vec::new() }
    }
}

impl Imported {
    /// Whether its players have finished it, on the board or in some other way.
    pub(crate) fn is_finished(&self) -> bool {
        self.game.is_over() || self.caveats.iter().any(Caveat::is_an_ending)
    }

    /// Unlike the game's own, this counts a resignation and a loss by an illegal move.
    pub(crate) fn status(&self) -> Status {
        match self.caveats.first() {
            Some(Caveat::LostByIllegalMove(loser, _)) => Status::Win(loser.other()),
            Some(&Caveat::EndedEarly(Some(result))) => result,
            _ => self.game.status(),
        }
    }
}

/// `given` overrides what the record says. A bare move list, which says nothing, is taken to be
/// of the `usual` game, and a record that names no rule takes that game's.
pub(crate) fn import(
    source: impl Read,
    given: Description,
    usual: Description,
) -> Result<Imported, FileError> {
    let text = read_text(source)?;
    let mut transcript = if text.trim_start().starts_with('{') {
        read_saved_game(&text)?
    } else if sgf::is_sgf(&text) {
        sgf::read(&text, given)?
    } else if psq::is_psq(&text) {
        psq::read(&text)?
    } else {
        let moves = read_list(given.or(usual).kind.unwrap_or_default(), &text);
        Transcript {
            description: usual,
            moves,
            has_result: has_result(&text),
            ..Transcript::default()
        }
    };

    let (mut description, moves) = (given.or(transcript.description), &transcript.moves[..]);
    description.rule = description.rule.or(usual.rule.filter(|_| usual.needs_five()));
    let is_classic = description.kind.unwrap_or_default() == GameKind::Classic;
    let is_too_large = !fits_3x3(moves) || description.run.is_some_and(|run| run > 3);
    if is_classic && description.size.is_none() && (is_too_large || description.needs_five()) {
        description.size = Description::of(Variant::Classic(Rules::GOMOKU)).size;
        transcript.caveats.insert(0, Caveat::AssumedBoard);
    }
    let variant = description.variant().ok_or_else(|| why_no_variant(description))?;
    let is_rule_assumed = description.rule.is_none() && variant.grid().is_five_in_a_row();
    transcript.caveats.extend(is_rule_assumed.then_some(Caveat::AssumedRule));

    let game = match play_listed(variant.start(), moves) {
        Ok(game) => {
            if transcript.has_result && !game.is_over() {
                transcript.caveats.insert(0, Caveat::EndedEarly(transcript.named_result));
            }
            Ok(game)
        }
        Err(error)
            if error.move_number == moves.len() && is_a_forfeit(&error, transcript.is_refereed) =>
        {
            transcript
                .caveats
                .insert(0, Caveat::LostByIllegalMove(Mark::after(moves.len() - 1), error));
            play_listed(variant.start(), &moves[..moves.len() - 1])
        }
        failed => failed,
    };
    match game {
        Ok(game) => Ok(Imported { game, caveats: transcript.caveats }),
        Err(error) => {
            Err(match rule_that_fits(variant.grid(), moves, &error).filter(|_| is_rule_assumed) {
                Some(rule) => {
                    FileError::TryRule(rule, Box::new(FileError::of_list(variant, error)))
                }
                None => FileError::of_list(variant, error),
            })
        }
    }
}

fn why_no_variant(description: Description) -> FileError {
    let in_freestyle = Description { rule: None, ..description };
    match (description.rule, in_freestyle.variant()) {
        (Some(rule), Some(_)) => FileError::NeedsFive(rule),
        _ => FileError::BadBoard,
    }
}

fn fits_3x3(moves: &[ListedMove]) -> bool {
    moves.iter().flat_map(|(_, read)| read).all(|played| Rules::CLASSIC.contains(played.target()))
}

fn is_a_forfeit(error: &ListError, is_refereed: bool) -> bool {
    match error.refusal {
        Refusal::Forbidden(..) => true,
        Refusal::Taken(_) => is_refereed,
        _ => false,
    }
}

/// A rule under which play goes on past the move that ended the game.
fn rule_that_fits(rules: Rules, moves: &[ListedMove], error: &ListError) -> Option<FiveRule> {
    let goes_further = |rules| match play_listed(Variant::Classic(rules).start(), moves) {
        Ok(_) => true,
        Err(later) => later.move_number > error.move_number,
    };
    FiveRule::ALL.iter().copied().find(|&rule| rules.under(rule).is_some_and(goes_further))
}

fn read_saved_game(text: &str) -> Result<Transcript, FileError> {
    let line_of = |field: &str| {
        text.lines().take_while(|line| !line.contains(&format!("\"{field}\""))).count() + 1
    };
    let with_line = |error: FileError| match error {
        FileError::BadField(field) => error.at_line(line_of(field)),
        FileError::BadBoard => error.at_line(line_of("width")),
        FileError::BadMove(..) => error.at_line(line_of("moves")),
        FileError::Newer => error.at_line(line_of("version")),
        _ => error,
    };
    let (game, line) = (read_game(text).map_err(with_line)?.game, line_of("moves"));
    let moves = game.moves().iter().map(|&played| (line, Ok(played))).collect();
    Ok(Transcript { description: Description::of(game.variant()), moves, ..Transcript::default() })
}
