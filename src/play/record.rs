//! All that is worth keeping of a game.

use super::clock::Clock;
use super::names::Person;
use super::players::{Players, Seat};
use super::remote::{LinkRole, SavedLink};
use super::study::RecordKind;
use crate::game::{
    AnyGame, Conclusion, Ending, Mark, Move, MoveError, MoveTree, Status, Swap2, Swap2Step,
};

/// Where a game started, its moves, who played, and how it ended. A game in play, a saved file and
/// another program's record are each one of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) kind: RecordKind,
    /// Its board is on the main line. Any moves beyond that were undone, lost by a foul, or analysis.
    pub(crate) tree: MoveTree,
    /// How many moves at the end of the main line were not undone, so that redo stops before them.
    pub(crate) beyond_redo: usize,
    pub(crate) players: Players,
    /// By `Mark`. They are a user's text.
    pub(crate) names: [Option<String>; 2],
    /// How it ended, if the board does not show that.
    pub(crate) off_the_board: Option<Conclusion>,
    /// How many moves were dealt as an opening, or set out in swap2. They are not undone.
    pub(crate) opening: usize,
    pub(crate) swap2: Option<Swap2>,
    pub(crate) clock: Option<Clock>,
    pub(crate) seat: Seat,
    pub(crate) link: Option<Box<SavedLink>>,
    pub(crate) seed: u64,
    /// The player had an undo, advice or a set-up position before the result.
    pub(crate) assisted: bool,
    /// It scores nothing: it branches from a game that has a result, or it was only set up.
    pub(crate) practice: bool,
}

/// A result as the player sees it. Between two people, that is as Player 1 sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win,
    Draw,
    Loss,
}

impl Record {
    pub(crate) fn new(moves: impl Into<MoveTree>, players: Players, seed: u64) -> Self {
        let tree = moves.into();
        Self {
            assisted: !tree.game().is_untouched(),
            kind: RecordKind::Game,
            tree,
            beyond_redo: 0,
            players,
            names: [None, None],
            off_the_board: None,
            opening: 0,
            swap2: None,
            clock: None,
            seat: Seat::Here,
            link: None,
            seed,
            practice: false,
        }
    }

    /// The start, and the moves that stand.
    pub(crate) fn game(&self) -> &AnyGame {
        self.tree.game()
    }

    pub(crate) fn conclusion(&self) -> Option<Conclusion> {
        self.game().conclusion().or(self.off_the_board)
    }

    pub(crate) fn status(&self) -> Status {
        self.off_the_board.map_or(self.game().status(), Conclusion::status)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.status() != Status::Continue
    }

    /// Whether there is nothing to continue. A friend on another machine must have the result too.
    pub(crate) fn is_settled(&self) -> bool {
        self.is_a_study() || (self.is_over() && self.link.is_none())
    }

    pub(crate) fn is_by_message(&self) -> bool {
        self.seat == Seat::ByMessage
    }

    pub(crate) fn is_remote(&self) -> bool {
        matches!(self.seat, Seat::Remote(_))
    }

    /// A friend on another machine could not see that the coach was asked.
    pub(crate) fn bars_the_coach(&self) -> bool {
        self.is_remote() && !self.is_over()
    }

    /// In a game between two machines.
    pub(crate) fn mark_of(&self, role: LinkRole) -> Mark {
        if self.seat == Seat::Remote(role) { self.players.own } else { self.players.own.other() }
    }

    /// `None` unless the players are still in a swap2 opening.
    pub(crate) fn swap2_step(&self) -> Option<Swap2Step> {
        self.swap2.filter(|_| !self.is_over())?.step(self.game().moves().len())
    }

    /// Whose turn it is. In swap2 that is not always the colour of the next stone.
    pub(crate) fn to_act(&self) -> Mark {
        self.swap2_step().map_or(self.game().to_move(), Swap2Step::player)
    }

    /// The mark of the player who began.
    pub(crate) fn starter(&self) -> Mark {
        self.swap2.map_or(self.game().start().to_move, Swap2::opener)
    }

    pub(crate) fn name(&self, mark: Mark) -> Option<&str> {
        self.names[mark as usize].as_deref()
    }

    /// In a game between two people.
    pub(crate) fn person(&self, mark: Mark) -> Person {
        match (self.name(mark), self.seat) {
            (Some(name), _) => Person::Named(name.to_owned()),
            (None, Seat::Here) if mark == self.players.own => Person::PlayerOne,
            (None, Seat::Here) => Person::PlayerTwo,
            (None, _) if mark == self.players.own => Person::You,
            (None, _) => Person::Friend,
        }
    }

    /// What tells this game from others in a message. Both sides' records have it.
    pub(crate) fn match_id(&self) -> u32 {
        self.seed as u32
    }

    /// The move that lost the game because the rules refuse it, and why they do.
    pub(crate) fn illegal_move(&self) -> Option<(Move, MoveError)> {
        self.off_the_board.filter(|conclusion| conclusion.ending == Ending::Foul)?;
        let tried = self.tree.next_move()?;
        Some((tried, self.game().clone().play(tried).err()?))
    }

    pub(crate) fn has_undone_moves(&self) -> bool {
        self.tree.next_move().is_some() && self.illegal_move().is_none()
    }

    /// Whether it says no more than a start and one line of moves would.
    pub(crate) fn is_bare(&self) -> bool {
        self.tree == self.game().clone().into()
            && self.names == [None, None]
            && self.off_the_board.is_none()
            && self.seat == Seat::Here
    }

    /// Another line of play with the same players, which leaves this one and its result alone.
    pub(crate) fn practice_from(&self, game: AnyGame) -> Self {
        let names = self.names_for_practice();
        Self { names, assisted: true, practice: true, ..Self::new(game, self.players, self.seed) }
    }

    /// A game that did not count may be other people's, and new moves must not pass for theirs.
    pub(super) fn names_for_practice(&self) -> [Option<String>; 2] {
        if self.practice { [None, None] } else { self.names.clone() }
    }

    /// Whether this is a later state of that unfinished game.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let origin =
            |record: &Self| (record.seed, record.players.opponent, record.game().rewound(0));
        origin(self) == origin(earlier)
            && !earlier.is_settled()
            && self.tree.includes(&earlier.tree)
            && self != earlier
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.status() {
            Status::Win(winner) if winner == self.players.own => Some(Outcome::Win),
            Status::Win(_) => Some(Outcome::Loss),
            Status::Draw => Some(Outcome::Draw),
            Status::Continue => None,
        }
    }
}
