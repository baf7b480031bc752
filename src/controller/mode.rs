//! What the player is doing. It decides where a move goes, and what the engine thinks about.

use std::mem;

use super::active_game::ActiveGame;
use super::analysis::{AnalysisBoard, AnalysisStart};
use super::messages::Update;
use super::open_puzzle::OpenPuzzle;
use super::open_review::OpenReview;
use super::remote::Lobby;
use super::thinking::Job;
use crate::game::{Move, Variant};
use crate::link::Session;
use crate::play::Record;

#[derive(Default)]
pub(crate) enum Mode {
    /// At a menu, or at a list that it leads to. The computer does not move meanwhile.
    #[default]
    Menu,
    /// Waiting for the store to find the game to continue.
    Continuing,
    /// Waiting for it to list the games, one of which this message may belong to.
    Receiving(Box<Record>),
    Lobby(Box<Lobby>),
    Game(Box<ActiveGame>),
    Puzzle(Box<OpenPuzzle>),
    Review {
        open: Box<OpenReview>,
        /// The mode that closing it returns to.
        back_to: Box<Mode>,
    },
    Analysis {
        board: Box<AnalysisBoard>,
        back_to: Box<Mode>,
    },
}

impl Mode {
    /// The form of the game that is on the board, if one is.
    pub(crate) fn variant(&self) -> Option<Variant> {
        match self {
            Self::Menu | Self::Continuing | Self::Receiving(_) | Self::Lobby(_) => None,
            Self::Game(game) => Some(game.round.game().variant()),
            Self::Puzzle(open) => open.variant(),
            Self::Review { open, .. } => Some(open.record.game().variant()),
            Self::Analysis { board, .. } => Some(board.game().variant()),
        }
    }

    /// The game or the puzzle, if the player may take it to the analysis board.
    pub(crate) fn analysis_start(&self) -> Option<AnalysisStart> {
        match self {
            Self::Game(game) => Some(AnalysisStart::of(game.round.record().clone())),
            Self::Puzzle(open) => open.analysis_start(),
            _ => None,
        }
    }

    pub(super) fn play(&mut self, chosen: Move) -> Option<Update> {
        match self {
            Self::Game(game) => game.play(chosen),
            Self::Puzzle(open) => open.play(chosen),
            Self::Analysis { board, .. } => Some(board.play(chosen)),
            _ => None,
        }
    }

    /// Goes on with legal moves that were pasted.
    pub(super) fn go_on_with(&mut self, moves: &[Move]) -> Option<Update> {
        match self {
            Self::Game(game) => Some(game.go_on_with(moves)),
            Self::Analysis { board, .. } => Some(board.go_on_with(moves)),
            _ => None,
        }
    }

    pub(super) fn undo(&mut self) -> Option<Update> {
        match self {
            Self::Game(game) => game.undo(),
            Self::Puzzle(open) => open.take_back(),
            Self::Analysis { board, .. } => Some(board.undo()),
            _ => None,
        }
    }

    pub(super) fn redo(&mut self) -> Option<Update> {
        match self {
            Self::Game(game) => Some(game.redo()),
            Self::Analysis { board, .. } => Some(board.redo()),
            _ => None,
        }
    }

    pub(super) fn ask_for_hint(&mut self) -> Option<Update> {
        match self {
            Self::Game(game) => game.ask_for_hint(),
            Self::Puzzle(open) => open.ask_for_hint(),
            _ => None,
        }
    }

    /// A move that was given while the engine was thinking, once its turn has come.
    pub(super) fn next_typed_ahead(&mut self) -> Option<Move> {
        match self {
            Self::Game(game) => game.next_typed_ahead(),
            Self::Puzzle(open) => open.next_typed_ahead(),
            _ => None,
        }
    }

    /// What the engine should be working on.
    pub(super) fn job(&self) -> Option<Job> {
        match self {
            Self::Menu | Self::Continuing | Self::Receiving(_) | Self::Lobby(_) => None,
            Self::Game(game) => game.job(),
            Self::Puzzle(open) => open.job(),
            Self::Review { open, .. } => open.job(),
            Self::Analysis { board, .. } => board.job(),
        }
    }

    /// For the next game with the same friend. A lobby is nothing without it, and becomes the menu.
    pub(super) fn take_session(&mut self) -> Option<Session> {
        match mem::take(self) {
            Self::Lobby(lobby) => Some(lobby.session),
            other => {
                *self = other;
                self.game_mut()?.session.take()
            }
        }
    }

    /// The game in play, even while it is being reviewed or analysed.
    pub(super) fn game(&self) -> Option<&ActiveGame> {
        match self {
            Self::Game(game) => Some(game),
            Self::Review { back_to, .. } | Self::Analysis { back_to, .. } => back_to.game(),
            _ => None,
        }
    }

    pub(super) fn game_mut(&mut self) -> Option<&mut ActiveGame> {
        match self {
            Self::Game(game) => Some(game),
            Self::Review { back_to, .. } | Self::Analysis { back_to, .. } => back_to.game_mut(),
            _ => None,
        }
    }
}
