//! What pasted text asks for.

use super::analysis::AnalysisStart;
use super::messages::Notice;
use super::mode::Mode;
use super::state::Controller;
use crate::game::notation::{
    BadMove, ListError, ListParts, is_tagged, play_listed, read_lines, read_move,
};
use crate::game::{AnyGame, Description, Move, Variant};
use crate::link::Session;
use crate::play::{Endpoint, Invitation, InvitationError};
use crate::store::{FileError, Given, Imported, import};

enum Paste {
    Move(Move),
    /// Legal moves with which the game in play goes on.
    Continuation(Vec<Move>),
    NewGame(Box<Imported>),
}

impl Controller {
    pub(super) fn paste(&mut self, text: &str) {
        let invitation = Invitation::find_in(text);
        let in_play = match (&self.mode, &invitation) {
            (Mode::Puzzle(open), _) => {
                let position = open.solving().map(|solving| solving.position.clone());
                return position.into_iter().for_each(|game| self.paste_one_move(&game, text));
            }
            (_, Ok(invitation)) => return self.join_pasted(invitation.clone()),
            // With the link down, a line from the friend takes the game on by message.
            (Mode::Game(game), _) if game.is_cut_off() && is_tagged(text) => None,
            (Mode::Game(game), _) if game.round.record().bars_the_coach() => {
                return self.paste_one_move(&game.round.game().clone(), text);
            }
            (Mode::Game(game), _) if !game.round.is_over() => Some(game.round.game()),
            (Mode::Analysis { board, .. }, _) => Some(board.game()),
            _ => None,
        };
        match read(text, in_play, self.settings.setup.variant()) {
            Ok(Paste::Move(chosen)) => self.updates.extend(self.mode.play(chosen)),
            Ok(Paste::Continuation(moves)) => self.updates.extend(self.mode.go_on_with(&moves)),
            Ok(Paste::NewGame(imported)) => self.open_pasted(*imported),
            Err(_) if invitation == Err(InvitationError::BadCode) && !text.contains("(;") => {
                self.notify(Notice::BadInvitation(InvitationError::BadCode));
            }
            Err(error) => self.notify(Notice::NotPasted(error)),
        }
    }

    /// A host has just copied their own, and must not end the hosting with it.
    fn join_pasted(&mut self, invitation: Invitation) {
        let is_playing = self
            .mode
            .game()
            .is_some_and(|game| game.round.record().bars_the_coach() && !game.is_cut_off());
        match self.session().and_then(Session::endpoint) {
            Some(Endpoint::Host { code, .. }) if *code == invitation.code => {
                self.notify(Notice::OwnInvitation);
            }
            _ if is_playing => self.notify(Notice::LeaveFirst),
            _ => self.join(invitation),
        }
    }

    fn open_pasted(&mut self, Imported { record, caveats }: Imported) {
        let is_analysing = self.analysis_board().is_some();
        if record.is_by_message() && !is_analysing {
            return self.look_for_game_of(record);
        }
        // The analysis board has no review to offer.
        let is_finished = record.is_over() && !is_analysing;
        if is_analysing {
            self.analyze(AnalysisStart::of(record.into_study()));
        } else {
            self.settings.setup = self.settings.setup.with(record.game().variant());
            if is_finished { self.open_finished(record) } else { self.start_from(record) }
        }
        if is_finished || !caveats.is_empty() {
            self.notify(Notice::Pasted { caveats, is_finished });
        }
    }

    /// Where a stray paste must not lose a puzzle, or leave a friend.
    fn paste_one_move(&mut self, game: &AnyGame, text: &str) {
        match read_move(game, text) {
            Ok(chosen) => self.updates.extend(self.mode.play(chosen)),
            Err(refusal) => self.notify(Notice::Refused(game.variant(), refusal)),
        }
    }
}

/// A move list goes on from the game in play, or is of the `chosen` game. A record says for itself
/// what it is of. The error is `None` if the text has no move in it at all.
fn read(
    text: &str,
    in_play: Option<&AnyGame>,
    chosen: Variant,
) -> Result<Paste, Option<FileError>> {
    if let Some(Ok(played)) = in_play.map(|game| read_move(game, text)) {
        return Ok(Paste::Move(played));
    }
    let variant = in_play.map_or(chosen, AnyGame::variant);
    // Nobody has to choose 3×3, so a list that does not fit it may be of a larger board.
    let usual =
        if variant == Variant::DEFAULT { Description::default() } else { Description::of(variant) };
    // The terminal has decoded it, whatever charset it names.
    let given = Given { encoding: Some(encoding_rs::UTF_8), ..Given::default() };
    let imported = import(text.as_bytes(), &given, usual);
    if let Some(moves) = in_play.and_then(|game| continuation(game, text, &imported)) {
        return moves.map(Paste::Continuation).map_err(Some);
    }
    match imported {
        Ok(Imported { record, .. }) if record.game().is_untouched() => Err(None),
        Ok(imported) => Ok(Paste::NewGame(Box::new(imported))),
        Err(error) => Err(Some(error).filter(|error| !has_no_move(error))),
    }
}

/// The moves that the text adds to a game, whether or not it repeats those so far. `None` if it is a
/// game of its own: a finished one, one of another form, or a record with more than moves.
fn continuation(
    game: &AnyGame,
    text: &str,
    imported: &Result<Imported, FileError>,
) -> Option<Result<Vec<Move>, FileError>> {
    let added_by = |later: &AnyGame| later.moves().strip_prefix(game.moves()).map(<[_]>::to_vec);
    match imported {
        Ok(Imported { record, .. }) => {
            let whole = record.game();
            if whole.variant() != game.variant() || record.is_over() || !record.is_bare() {
                return None;
            }
            if whole.start() == game.start()
                && !game.is_untouched()
                && let Some(added) = added_by(whole)
            {
                return Some(Ok(added));
            }
        }
        Err(error)
            if matches!(error.cause(), FileError::TooLarge { .. } | FileError::BracketedMoves) =>
        {
            return None;
        }
        Err(_) => {}
    }
    let parts = Some(ListParts::of(text)).filter(|parts| parts.tags.is_empty())?;
    let moves = read_lines(game.variant().kind(), parts.lines);
    // From marks that were set up, a list can repeat the moves so far and still not stand alone.
    let repeating = || play_listed(game.rewound(0), &moves).ok().as_ref().and_then(added_by);
    match play_listed(game.clone(), &moves) {
        Ok(later) => added_by(&later).filter(|added| !added.is_empty()).map(Ok),
        Err(ListError { move_number: 1, refusal: BadMove::Unreadable(_), .. }) => None,
        Err(error) => match repeating() {
            Some(added) => Some(Ok(added)),
            None if imported.as_ref().is_ok_and(|whole| !whole.caveats.is_empty()) => None,
            None => Some(Err(FileError::BadMove(game.variant(), error))),
        },
    }
}

fn has_no_move(error: &FileError) -> bool {
    matches!(
        error.cause(),
        FileError::BadMove(_, ListError { move_number: 1, refusal: BadMove::Unreadable(_), .. })
    )
}
