//! What a front end says to the controller, and what it hears back.

use std::net::SocketAddr;

use super::analysis::{AnalysisNotice, AnalysisRequest, AnalysisStart};
use super::by_message::Receipt;
use super::thinking::{Job, JobId};
use crate::game::notation::BadMove;
use crate::game::{Move, MoveError, Swap2Choice, Variant};
use crate::link::LinkCommand;
use crate::play::{Choice, Invitation, InvitationError, Offer, Opponent, Record};
use crate::puzzle::Length;
use crate::store::{Caveat, FileError, StoreRequest, Stored};

/// What the player wants. One that does not apply in the present mode is ignored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Leaves the game for now, and looks for one to continue.
    OpenMenu,
    Choose(Choice),
    /// With a friend on another machine, it offers a rematch or accepts one.
    NewGame,
    NewGameByMessage,
    /// Waits for a friend at this address, or else on every interface.
    Host(Option<SocketAddr>),
    Join(Invitation),
    /// After hosting or joining has failed.
    TryAgain,
    /// A new game from a record, against the chosen opponent.
    SetUp(Record),
    /// A new game one step up from the level just passed, or a puzzle one move longer or shorter.
    ChangeDifficulty(Difficulty),
    /// Goes on with the latest unfinished game.
    Continue,
    /// Goes on with a stored game: a finished one from the moves shown, any other from its end.
    Resume {
        stored: Stored,
        moves_shown: usize,
    },
    Play(Move),
    ChooseInSwap2(Swap2Choice),
    Resign,
    /// Or accepts the one that is offered.
    OfferADraw,
    /// Whatever the other person has offered.
    Accept,
    Decline,
    /// Plays a move, a move list or a record, joins by an invitation, or says why the text is none of them.
    Paste(String),
    /// With a friend on another machine, it asks for a takeback or grants one.
    Undo,
    Redo,
    Hint,
    ToggleEvaluation,
    Review,
    ReviewStored(Stored),
    /// Plays on from before the reviewed move that has this index.
    Retry(usize),
    Analyze(AnalysisStart),
    OnAnalysisBoard(AnalysisRequest),
    /// Leaves the analysis board for a game from its position. The player takes the side to move.
    PlayOn(Opponent),
    /// Closes the review or the analysis board.
    GoBack,
    /// Looks for a game to continue, without leaving this one.
    FindUnfinished,
    /// The latest come at once, and the rest may follow.
    ListGames,
    CountScores,
    Delete(Stored),
    LoadProgress,
    Puzzle(PuzzleKind),
    NextPuzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difficulty {
    Easier,
    Harder,
}

/// Which puzzles the player wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleKind {
    /// With no length, it follows the player's rating.
    New(Variant, Option<Length>),
    Today,
    FromGames,
}

/// Something has happened that a front end may want to show.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Update {
    GameOpened,
    /// The game that was opened has its fair opening now.
    OpeningDealt,
    ReviewOpened,
    AnalysisOpened,
    /// The analysis board has another position.
    AnalysisMoved,
    PersonMoved(Move),
    ComputerMoved(Move),
    /// On another machine.
    FriendMoved(Move),
    /// The computer has set out these stones in swap2.
    StonesPlaced(Vec<Move>),
    ChosenInSwap2(Swap2Choice),
    /// By one person to another at this keyboard.
    DrawOffered,
    /// To a friend on another machine.
    PlayerOffered(Offer),
    FriendOffered(Offer),
    LobbyOpened,
    /// It has come up or gone down, or the invitations are ready.
    LinkChanged,
    /// By a resignation, an agreement or the clock.
    Ended,
    HintReady,
    /// The search for a puzzle has begun.
    PuzzleWanted,
    Puzzle(PuzzleChange),
    Notice(Notice),
}

impl Update {
    pub(super) fn illegal(variant: Variant, tried: Move, error: MoveError) -> Self {
        Self::Notice(Notice::Refused(variant, BadMove::Illegal(tried, error)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleChange {
    Set,
    Moved,
    /// The computer has defended, or refuted the move.
    Answered,
    /// The move was a slower win.
    TakenBack,
    Hinted,
}

/// What came of a request, other than a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Refused(Variant, BadMove),
    /// `None` if there was nothing to undo.
    Undone(Option<Move>),
    Redone(Option<Move>),
    /// `None` if the text had no move in it at all.
    NotPasted(Option<FileError>),
    Pasted {
        caveats: Vec<Caveat>,
        /// Its players have finished it, so it is there to be reviewed.
        is_finished: bool,
    },
    ReadFromFile(Vec<Caveat>),
    Received(Receipt),
    Analysis(AnalysisNotice),
    /// In a game by message.
    FriendsTurn,
    // These are for a game with a friend on another machine.
    NotYourTurn,
    NoLink,
    CoachIsOff,
    RematchMustWait,
    GameIsOver,
    TakenBack,
    Declined(Offer),
    BadInvitation(InvitationError),
    OwnInvitation,
    /// An invitation was pasted in the middle of a game with a friend.
    LeaveFirst,
    InvitationCopied,

    DrawDeclined,
    NothingOffered,
    /// That has to wait until swap2 has settled the colours.
    StillInOpening,
    NothingToResume,
    /// This text was given to the terminal for its clipboard.
    Copied(String),
    /// The game has no puzzles that are any easier, or any harder.
    NoSuchPuzzles(Difficulty),
    /// The game starts from its first position instead.
    NoOpeningFound,
}

/// Work that the controller leaves to the front end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Drops any job under way, and starts this one.
    Think(JobId, Job),
    StopThinking,
    Store(Box<StoreRequest>),
    /// It has to wait until the saves before it are on the disk, so that a friend is never told
    /// what a restart would forget.
    Link(LinkCommand),
}
