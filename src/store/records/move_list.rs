//! A move list as a record: `[Rule "renju"] [X "h8"] i9 j9 resign`.

use super::import::{Given, on_a_larger_board};
use super::transcript::{Caveat, Transcript};
use crate::game::notation::{
    ListParts, Resignation, apply_tags, read_lines, write_result, write_tags,
};
use crate::game::{AnyGame, Conclusion, Description, Ending, GameKind, StartDescription, Status};
use crate::play::Record;
use crate::store::errors::FileError;

/// The transcript has what is `given` too. A list that says nothing of its game is of the `usual` one.
pub(super) fn read(text: &str, given: &Given, usual: Description) -> Result<Transcript, FileError> {
    let parts = ListParts::of(text);
    let (mut description, mut start) = (given.game, given.start.clone());
    apply_tags(&parts.tags, &mut description, &mut start).map_err(|tag| {
        let line = tag.line;
        FileError::BadTag(tag).at_line(line)
    })?;
    if description == Description::default() {
        description = usual;
    }
    let kind = description.kind.unwrap_or_default();
    let Description { size, run, rule, .. } = description;
    let tags = [size.and(Some("[Board]")), run.and(Some("[Connect]")), rule.and(Some("[Rule]"))];
    if let Some(tag) = tags.into_iter().flatten().next()
        && kind != GameKind::Classic
        && given.game.kind.is_none()
    {
        return Err(FileError::OnlyForClassic(tag, kind));
    }
    if let Some(line) = parts.line_with_an_aside() {
        return Err(FileError::BracketedMoves.at_line(line));
    }
    let written = parts.result.and_then(|result| Conclusion::of(result, Ending::Recorded));
    let (result, mover_lost_by) = match (parts.resignation, parts.result) {
        (Some(Resignation::Of(loser)), Some(recorded))
            if recorded != Status::Win(loser.other()) =>
        {
            return Err(FileError::WrongResult { recorded, played: Status::Win(loser.other()) });
        }
        (Some(Resignation::Of(loser)), _) => {
            (Some(Conclusion::won_by(loser.other(), Ending::Resignation)), None)
        }
        (by_the_mover, _) => (written, by_the_mover.map(|_| Ending::Resignation)),
    };
    Ok(Transcript {
        description,
        start,
        result,
        mover_lost_by,
        caveats: Vec::from_iter(parts.has_more_games.then_some(Caveat::FirstOfSeveral)),
        ..Transcript::of_one_line(read_lines(kind, parts.lines))
    })
}

pub(super) fn write(record: &Record) -> String {
    let (game, start) = (record.game(), StartDescription::of(record.game().start()));
    let mut words = write_tags(least_description(game, &start), &start);
    let illegal = record.illegal_move().map(|(tried, _)| tried);
    words.extend(game.moves().iter().chain(&illegal).map(ToString::to_string));
    let resigned = Conclusion::won_by(game.to_move().other(), Ending::Resignation);
    let last_word = record.off_the_board.and_then(|conclusion| {
        if conclusion == resigned { Some("resign") } else { write_result(conclusion.status()) }
    });
    words.extend(last_word.map(String::from));
    words.join(" ") + "\n"
}

/// The fewest parts from which a reader arrives at the same game.
fn least_description(game: &AnyGame, start: &StartDescription) -> Description {
    let is_enough = |&description: &Description| {
        let cells = start.all_cells().chain(game.moves().iter().filter_map(|each| each.target()));
        let understood = on_a_larger_board(description, cells).unwrap_or(description);
        understood.variant() == Some(game.variant())
    };
    let mut least = Description::of(game.variant());
    let cuts: [fn(Description) -> Description; 4] = [
        |all| Description { kind: None, ..all },
        |all| Description { run: None, ..all },
        |all| Description { size: None, ..all },
        |all| Description { rule: None, ..all },
    ];
    for cut in cuts {
        least = Some(cut(least)).filter(is_enough).unwrap_or(least);
    }
    least
}
