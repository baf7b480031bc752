//! What pasted text asks for.

use crate::game::notation::{ListError, has_tags, play_list, read_move};
use crate::game::{AnyGame, Description, Move, Refusal, Variant};
use crate::store::{FileError, Imported, import};

pub(super) enum Paste {
    Move(Move),
    /// The game in play, some moves on.
    Continuation(AnyGame),
    NewGame(Imported),
}

/// A move list goes on from the game in play, or is of the `chosen` game. A record says for itself
/// what it is of. The error is `None` if the text has no move in it at all.
pub(super) fn read(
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
    let imported = import(text.as_bytes(), Description::default(), usual);
    // A whole game does not go on from another, but takes its place.
    let stands_alone = match &imported {
        Ok(whole) => whole.game.variant() != variant || whole.is_finished() || has_tags(text),
        Err(error) => *error == FileError::TooLarge,
    };
    if let Some(game) = in_play.filter(|_| !stands_alone) {
        match play_list(game.clone(), text) {
            Ok(later) if later != *game => return Ok(Paste::Continuation(later)),
            Ok(_) | Err(ListError { move_number: 1, refusal: Refusal::Unreadable(_), .. }) => {}
            Err(_) if imported.as_ref().is_ok_and(|whole| !whole.caveats.is_empty()) => {}
            Err(error) => return Err(Some(FileError::BadMove(variant, error))),
        }
    }
    match imported {
        Ok(imported) if imported.game.moves().is_empty() => Err(None),
        Ok(imported) => Ok(Paste::NewGame(imported)),
        Err(error) => Err(Some(error).filter(|error| !has_no_move(error))),
    }
}

fn has_no_move(error: &FileError) -> bool {
    match error {
        FileError::AtLine(_, error) => has_no_move(error),
        _ => matches!(
            error,
            FileError::BadMove(
                _,
                ListError { move_number: 1, refusal: Refusal::Unreadable(_), .. }
            )
        ),
    }
}
