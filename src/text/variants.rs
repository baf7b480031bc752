//! Puts into words what is particular to one form or rule of the game.

use super::{Texts, tr};
use crate::controller::ActiveGame;
use crate::game::{
    AnyGame, Cell, Foul, GameKind, MOST_MOVES, Mark, Move, Place, Places, Remark, Variant,
};

impl Texts {
    /// How a game is played, in one line.
    pub(crate) fn summary(self, variant: Variant) -> String {
        match variant.grid() {
            grid if grid.is_five_in_a_row() => {
                tr!(self, "rule-summary", rule = grid.rule(), x = Mark::X, o = Mark::O)
            }
            _ => tr!(self, "variant-summary", game = variant.kind()),
        }
    }

    /// The same in full.
    pub(crate) fn how_to_play(self, variant: Variant) -> String {
        if !variant.grid().is_five_in_a_row() {
            return tr!(self, "variant-rules", game = variant.kind());
        }
        let fouls =
            variant.grid().rule().has_fouls_for(Mark::X).then_some(tr!(self, "rule-about-fouls"));
        self.prose([self.summary(variant)].into_iter().chain(fouls.map(String::from)))
    }

    pub(crate) fn remark(self, remark: Remark) -> String {
        match remark {
            Remark::WouldRepeat(played) => tr!(self, "variant-would-repeat", played),
            Remark::StandsTwice => tr!(self, "variant-stands-twice").to_owned(),
            Remark::DrawnByRepetition => tr!(self, "variant-drawn-by-repetition").to_owned(),
            Remark::DrawnByLimit => tr!(self, "variant-drawn-by-limit", count = MOST_MOVES),
            Remark::Passed(mark) => tr!(self, "ending-passed", mark),
            Remark::DrawnByPasses => tr!(self, "ending-drawn-by-passes").to_owned(),
            Remark::Fading(mark, cell) => tr!(self, "variant-fading", mark, cell),
            Remark::Forbidden(cell, foul) => {
                tr!(self, "rule-forbidden", cell, foul = self.foul(foul), x = Mark::X)
            }
            Remark::MustPlayIn(board) => {
                let [first, last] = board.corners();
                tr!(self, "variant-play-in", board, first, last)
            }
            Remark::FreeChoice => tr!(self, "variant-free-choice").to_owned(),
        }
    }

    pub(crate) fn sending(self, played: Move, mark: Mark, sends_to: Option<Place>) -> String {
        match sends_to {
            Some(board) => tr!(self, "variant-sends-to", played, mark = mark.other(), board),
            None => tr!(self, "variant-gives-free-choice", played, mark = mark.other()),
        }
    }

    /// The last move if the computer made it, with the board that it won.
    pub(crate) fn computers_move(self, active: &ActiveGame) -> Option<String> {
        let plays = self.computer_plays(active.computers_move()?);
        Some(self.prose([plays].into_iter().chain(self.board_just_won(active.round.game()))))
    }

    pub(crate) fn board_just_won(self, game: &AnyGame) -> Option<String> {
        let board = Place::around(game.last_move()?.target()?);
        game.small_boards()?.winner_of(board)?;
        Some(tr!(self, "variant-wins-board", board))
    }

    pub(crate) fn winning_line(self, game: &AnyGame) -> Option<String> {
        let cells = Some(game.winning_cells()).filter(|cells| !cells.is_empty())?;
        Some(tr!(
            self,
            "plain-winning-line",
            cells = match game.small_boards() {
                Some(_) => self.boards(cells.into_iter().map(Place::around).collect()),
                None => self.list(&cells),
            }
        ))
    }

    pub(crate) fn how_to_move(self, kind: GameKind) -> &'static str {
        if kind.has_slides() {
            tr!(self, "variant-how-to-slide")
        } else {
            tr!(self, "plain-how-to-move")
        }
    }

    /// The footer's word for Enter on a cell.
    pub(crate) fn begin_a_move(self, variant: Variant) -> &'static str {
        if variant.has_slides() { tr!(self, "variant-pick-up") } else { tr!(self, "key-place") }
    }

    pub(crate) fn type_a_move(self, kind: GameKind) -> &'static str {
        if kind.has_slides() {
            tr!(self, "variant-type-a-slide")
        } else {
            tr!(self, "game-type-a-cell")
        }
    }

    /// A player's cells, in words.
    pub(crate) fn holding(self, mark: Mark, cells: &[Cell]) -> String {
        match cells {
            [] => tr!(self, "plain-holds-nothing", mark),
            _ => tr!(self, "plain-holds", mark, cells = self.list(cells)),
        }
    }

    pub(crate) fn boards(self, boards: Places) -> String {
        self.list(&boards.iter().map(|board| tr!(self, "board-name", board)).collect::<Vec<_>>())
    }

    pub(crate) fn computer_plays(self, played: Move) -> String {
        match played {
            Move::Place(_) => tr!(self, "game-computer-plays", played),
            Move::Slide { .. } | Move::Pass => tr!(self, "game-computer-moves", played),
        }
    }

    fn foul(self, foul: Foul) -> &'static str {
        match foul {
            Foul::TwoThrees => tr!(self, "foul-two-threes"),
            Foul::TwoFours => tr!(self, "foul-two-fours"),
            Foul::TooLong => tr!(self, "foul-too-long"),
        }
    }
}
