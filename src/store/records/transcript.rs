//! What a record says, in any format, and how that is played through the rules.

use crate::game::notation::{BadMove, ListError, ListedMove};
use crate::game::{
    Annotation, Cell, Conclusion, Description, Ending, GomokuRule, Move, MoveError, MoveTree, Node,
    StartDescription, Swap2, Variant,
};
use crate::play::{Players, Record, Seat};
use crate::store::errors::FileError;

#[derive(Default)]
pub(super) struct Transcript {
    pub(super) description: Description,
    pub(super) start: StartDescription,
    pub(super) annotation: Option<Box<Annotation>>,
    /// In the order that a [`MoveTree`] has them.
    pub(super) moves: Vec<WrittenMove>,
    /// How many of those are the game itself.
    pub(super) played: usize,
    pub(super) names: [Option<String>; 2],
    /// What a saved game has, and no other record does.
    pub(super) saved: Option<Record>,
    /// Of a game by message.
    pub(super) match_id: Option<u32>,
    pub(super) swap2: Option<Swap2>,
    pub(super) result: Option<Conclusion>,
    /// The player to move at the end lost in this way.
    pub(super) mover_lost_by: Option<Ending>,
    /// With just this many cells free it is a draw, unless it ended in some other way.
    pub(super) drawn_with_free_cells: Option<usize>,
    pub(super) illegal_end: IllegalEnd,
    pub(super) caveats: Vec<Caveat>,
}

pub(super) struct WrittenMove {
    pub(super) line: usize,
    pub(super) number: usize,
    pub(super) read: Result<Move, BadMove>,
    pub(super) annotation: Option<Box<Annotation>>,
}

/// What an illegal last move means, unless the record says that its player lost.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum IllegalEnd {
    /// The moves were just typed, so it is a slip.
    Refused,
    #[default]
    AFoulLoses,
    /// A referee wrote the moves down.
    ATakenCellLosesToo,
}

/// What the reader of a record should be told about how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Caveat {
    FirstOfSeveral,
    /// It is marked as another game, or as none.
    TakenAsFiveInARow,
    AssumedBoard,
    AssumedRule,
    /// It names no rule, and its result cannot stand under the usual one.
    RuleByResult(GomokuRule),
    /// It names this opening rule of renju.
    OpeningRule(String),
    UnreadResult(String),
    /// Stones are set up on this line, after moves. Those moves became part of the start.
    StartsLater {
        line: usize,
    },
    /// One colour moves twice running, first on this line.
    PassAssumed {
        line: usize,
    },
    /// A text on this line ends as a move does, so it may have lost its closing bracket.
    MoveInText {
        line: usize,
    },
    /// They set up stones or break the rules. The first is on this line.
    VariationsLeftOut {
        count: usize,
        line: usize,
    },
    /// Piskvork calls it a draw with this many cells free.
    NearlyFull {
        free: usize,
    },
}

impl Transcript {
    /// For a record with no variations.
    pub(super) fn of_one_line(moves: Vec<ListedMove>) -> Self {
        let written = |(number, (line, read))| WrittenMove { line, number, read, annotation: None };
        Self {
            played: moves.len(),
            moves: (1..).zip(moves).map(written).collect(),
            ..Self::default()
        }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> {
        let moves = self.moves.iter().filter_map(|written| written.read.clone().ok()?.target());
        self.start.all_cells().chain(moves)
    }

    /// The record, and the caveats with any that playing adds.
    pub(super) fn play(&self, variant: Variant) -> Result<(Record, Vec<Caveat>), FileError> {
        let mut caveats = self.caveats.clone();
        let tree = self.tree(variant, &mut caveats)?;
        let game = tree.game();
        let mut conclusion = self.conclusion(&tree)?;
        let free = game.grid().cells().filter(|&cell| game.mark_at(cell).is_none()).count();
        if conclusion.is_none() && self.played > 0 && self.drawn_with_free_cells == Some(free) {
            conclusion = Some(Conclusion::drawn(Ending::Recorded));
            caveats.push(Caveat::NearlyFull { free });
        }
        let off_the_board = conclusion.filter(|_| !game.is_over());
        let (names, is_by_message) = (self.names.clone(), self.match_id.is_some());
        let swap2 = self.swap2.filter(|swap2| is_by_message && swap2.fits(game));
        let seat = if is_by_message { Seat::ByMessage } else { Seat::Here };
        let record = Record::new(tree, Players::PEOPLE, self.match_id.unwrap_or_default().into());
        let mut record = Record { names, off_the_board, swap2, seat, ..record };
        if let Some(Record { players, opening, swap2, beyond_redo, .. }) = self.saved {
            record = Record { players, opening, swap2, beyond_redo, ..record };
        }
        Ok((record, caveats))
    }

    fn tree(&self, variant: Variant, caveats: &mut Vec<Caveat>) -> Result<MoveTree, FileError> {
        let start = variant.set_up(&self.start);
        let mut tree = MoveTree::from(start.map_err(|error| FileError::BadStart(variant, error))?);
        tree.annotation.clone_from(&self.annotation);
        let mut moves = self.moves.iter().enumerate().peekable();
        while let Some((index, written)) = moves.next() {
            let (line, number, annotation) = (written.line, written.number, &written.annotation);
            let node = |played| Node { number, played, annotation: annotation.clone() };
            let appended = written.read.clone().and_then(|played| {
                tree.append(node(played)).map_err(|error| BadMove::Illegal(played, error))
            });
            let Err(refusal) = appended else { continue };

            let follows = |&(_, next): &(usize, &WrittenMove)| next.number > number;
            let is_of_the_game = index < self.played;
            if let BadMove::Illegal(played, error) = refusal
                && error.can_lose_a_game()
                && !moves.peek().is_some_and(follows)
                && (!is_of_the_game || self.is_lost_by(error, &tree))
            {
                tree.append_refused(node(played));
            } else if is_of_the_game {
                let error = ListError { line, move_number: number, refusal };
                return Err(FileError::of_list(variant, error));
            } else {
                while moves.next_if(follows).is_some() {}
                note_variation_left_out(caveats, line);
            }
        }
        tree.go_along_main_line(self.played);
        Ok(tree)
    }

    fn is_lost_by(&self, error: MoveError, tree: &MoveTree) -> bool {
        let opponent = tree.game().to_move().other();
        self.result.is_some_and(|result| result.winner == Some(opponent))
            || self.illegal_end == IllegalEnd::ATakenCellLosesToo
            || (self.illegal_end == IllegalEnd::AFoulLoses
                && matches!(error, MoveError::Forbidden(_)))
    }

    /// All that tells how the game ended must agree, because a record's result is never overruled.
    fn conclusion(&self, tree: &MoveTree) -> Result<Option<Conclusion>, FileError> {
        let game = tree.game();
        let mover_lost = |ending| Conclusion::won_by(game.to_move().other(), ending);
        let by_foul = (game.moves().len() < self.played).then(|| mover_lost(Ending::Foul));
        let signs = [game.conclusion(), by_foul, self.mover_lost_by.map(mover_lost), self.result];
        let mut signs = signs.into_iter().flatten();
        let Some(first) = signs.next() else { return Ok(None) };
        match signs.find(|other| other.winner != first.winner) {
            Some(other) => {
                Err(FileError::WrongResult { recorded: other.status(), played: first.status() })
            }
            None => Ok(Some(first)),
        }
    }
}

pub(super) fn note_variation_left_out(caveats: &mut Vec<Caveat>, at_line: usize) {
    for caveat in caveats.iter_mut() {
        if let Caveat::VariationsLeftOut { count, line } = caveat {
            (*count, *line) = (*count + 1, at_line.min(*line));
            return;
        }
    }
    caveats.push(Caveat::VariationsLeftOut { count: 1, line: at_line });
}
