//! A move list as a record: `[Rule "renju"] [X "h8"] i9 j9 resign`.

use super::import::{Given, on_a_larger_board};
use super::transcript::{Caveat, Transcript};
use crate::game::notation::{
    BadMove, ListParts, Named, Resignation, apply_tags, normalize, read_lines, write_resignation,
    write_result, write_tags,
};
use crate::game::{
    AnyGame, Conclusion, Description, Ending, GameKind, StartDescription, Status, Swap2,
};
use crate::play::Record;
use crate::store::errors::FileError;

// The tags of a game by message: which game it is, and what has been chosen in its opening.
const MATCH: &str = "Match";
const SWAP2: &str = "Swap2";
const ID_DIGITS: usize = 8;

/// The transcript has what is `given` too. A list that says nothing of its game is of the `usual` one.
pub(super) fn read(text: &str, given: &Given, usual: Description) -> Result<Transcript, FileError> {
    let parts = message_in(text).unwrap_or_else(|| ListParts::of(text));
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
        match_id: match_id(&parts),
        swap2: value_of(SWAP2, &parts).and_then(Swap2::from_name),
        description,
        start,
        result,
        mover_lost_by,
        caveats: Vec::from_iter(parts.has_more_games.then_some(Caveat::FirstOfSeveral)),
        ..Transcript::of_one_line(read_lines(kind, parts.lines))
    })
}

/// A chat or a mail may wrap a message's line, quote it, or put words before it and below it.
fn message_in(text: &str) -> Option<ListParts> {
    let text = Vec::from_iter(text.lines().map(normalize)).join("\n");
    let from_its_start = text[text.find("[game")?..].split('`').next()?;
    let lines = from_its_start.lines().map(|line| line.trim_start_matches([' ', '>']));
    let words = lines.take_while(|line| !is_talk(line)).flat_map(str::split_whitespace);
    let words = words.filter(|&word| word != ">");
    Some(ListParts::of(&words.collect::<Vec<_>>().join(" ")))
        .filter(|parts| match_id(parts).is_some())
}

/// Whether a line begins with a word that no part of a message begins with.
fn is_talk(line: &str) -> bool {
    let moves = read_lines(GameKind::Classic, ListParts::of(line).lines);
    line.starts_with(char::is_alphabetic)
        && matches!(moves.first(), Some((_, Err(BadMove::Unreadable(_)))))
}

/// Another program may use the tag for something else, and then it is skipped.
fn match_id(parts: &ListParts) -> Option<u32> {
    u32::from_str_radix(value_of(MATCH, parts).filter(|id| id.len() == ID_DIGITS)?, 16).ok()
}

fn value_of<'a>(name: &str, parts: &'a ListParts) -> Option<&'a str> {
    Some(&parts.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?.value)
}

/// With no more tags than a reader of it as a file needs.
pub(super) fn write(record: &Record) -> String {
    let start = StartDescription::of(record.game().start());
    after_tags(write_tags(least_description(record.game(), &start), &start), record) + "\n"
}

/// The game as one line to paste. It names its game and rule, since the menu where it is pasted may
/// have others.
pub(crate) fn as_one_line(record: &Record) -> String {
    let (game, grid) = (record.game(), record.game().grid());
    let mut description = Description::of(game.variant());
    description.run.take_if(|_| grid.has_usual_run());
    description.rule.take_if(|_| !grid.is_five_in_a_row());
    let mut tags = write_tags(description, &StartDescription::of(game.start()));
    if record.players.are_people() && !record.practice {
        tags.push(format!("[{MATCH} \"{:0ID_DIGITS$x}\"]", record.match_id()));
        tags.extend(record.swap2.map(|swap2| format!("[{SWAP2} \"{}\"]", swap2.name())));
    }
    after_tags(tags, record)
}

fn after_tags(mut words: Vec<String>, record: &Record) -> String {
    let (game, illegal) = (record.game(), record.illegal_move().map(|(tried, _)| tried));
    words.extend(game.moves().iter().chain(&illegal).map(ToString::to_string));
    words.extend(record.off_the_board.and_then(|conclusion| {
        match conclusion.winner.filter(|_| conclusion.ending == Ending::Resignation) {
            Some(winner) if winner == game.to_move() => Some(write_resignation(winner.other())),
            Some(_) => Some("resign".to_owned()),
            None => write_result(conclusion.status()).map(String::from),
        }
    }));
    words.join(" ")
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
