//! Puts into words what is particular to one form or rule of the game.

use super::phrases::Phrases;
use crate::controller::ActiveGame;
use crate::game::{
    AnyGame, Cell, Consequence, GameKind, MOST_MOVES, Mark, Move, Place, Places, Remark, Variant,
};

impl Phrases {
    /// How a game is played, in one line.
    pub(crate) fn summary(&self, variant: Variant) -> &'static str {
        match variant.grid() {
            grid if grid.is_five_in_a_row() => (self.rules.summary)(grid.rule()),
            _ => (self.variants.summary)(variant.kind()),
        }
    }

    /// The same in full.
    pub(crate) fn how_to_play(&self, variant: Variant) -> String {
        if !variant.grid().is_five_in_a_row() {
            return (self.variants.rules)(variant.kind()).to_owned();
        }
        let fouls = variant.grid().rule().has_fouls_for(Mark::X).then_some(self.rules.about_fouls);
        self.prose([self.summary(variant)].into_iter().chain(fouls).map(String::from))
    }
    pub(crate) fn remark(&self, remark: Remark) -> String {
        let phrases = &self.variants;
        match remark {
            Remark::WouldRepeat(played) => (phrases.would_repeat)(played),
            Remark::StandsTwice => phrases.stands_twice.to_owned(),
            Remark::DrawnByRepetition => phrases.drawn_by_repetition.to_owned(),
            Remark::DrawnByLimit => (phrases.drawn_by_limit)(MOST_MOVES),
            Remark::Passed(mark) => (self.endings.passed)(mark),
            Remark::DrawnByPasses => self.endings.drawn_by_passes.to_owned(),
            Remark::Fading(mark, cell) => (phrases.fading)(mark, cell),
            Remark::Forbidden(cell, foul) => (self.rules.forbidden)(cell, (self.rules.foul)(foul)),
            Remark::MustPlayIn(board) => self.about_board(phrases.play_in, board),
            Remark::FreeChoice => phrases.free_choice.to_owned(),
        }
    }

    /// The board that a move of `mark` wins, if any, and then where it sends the opponent.
    pub(crate) fn consequence(
        &self,
        played: Move,
        mark: Mark,
        consequence: Option<Consequence>,
    ) -> Vec<String> {
        let Some(Consequence { won, sends_to }) = consequence else { return Vec::new() };
        let won = won.map(|board| (self.variants.wins_board)(self.board(board)));
        won.into_iter().chain([self.sending(played, mark, sends_to)]).collect()
    }

    pub(crate) fn sending(&self, played: Move, mark: Mark, sends_to: Option<Place>) -> String {
        match sends_to {
            Some(board) => (self.variants.sends_to)(played, mark.other(), self.board(board)),
            None => (self.variants.gives_free_choice)(played, mark.other()),
        }
    }

    /// The last move if the computer made it, with the board that it won.
    pub(crate) fn computers_move(&self, active: &ActiveGame) -> Option<String> {
        let plays = (self.game.computer_plays)(active.computers_move()?);
        Some(self.prose([plays].into_iter().chain(self.board_just_won(active.round.game()))))
    }

    pub(crate) fn board_just_won(&self, game: &AnyGame) -> Option<String> {
        let board = Place::around(game.last_move()?.target()?);
        game.small_boards()?.winner_of(board)?;
        Some((self.variants.wins_board)(self.board(board)))
    }

    pub(crate) fn winning_line(&self, game: &AnyGame) -> Option<String> {
        let cells = Some(game.winning_cells()).filter(|cells| !cells.is_empty())?;
        Some((self.plain.winning_line)(&match game.small_boards() {
            Some(_) => self.boards(cells.into_iter().map(Place::around).collect()),
            None => self.list(&cells),
        }))
    }

    pub(crate) fn how_to_move(&self, kind: GameKind) -> &'static str {
        if kind.has_slides() { self.variants.how_to_slide } else { self.plain.how_to_move }
    }

    /// The footer's word for Enter on a cell.
    pub(crate) fn begin_a_move(&self, variant: Variant) -> &'static str {
        if variant.has_slides() { self.variants.pick_up } else { self.keys.place }
    }

    pub(crate) fn type_a_move(&self, kind: GameKind) -> &'static str {
        if kind.has_slides() { self.variants.type_a_slide } else { self.game.type_a_cell }
    }

    /// A player's cells, in words.
    pub(crate) fn holding(&self, mark: Mark, cells: &[Cell]) -> String {
        match cells {
            [] => (self.plain.holds_nothing)(mark),
            _ => (self.plain.holds)(mark, &self.list(cells)),
        }
    }

    pub(crate) fn boards(&self, boards: Places) -> String {
        self.list(&boards.iter().map(|board| self.board(board)).collect::<Vec<_>>())
    }

    pub(super) fn board(&self, board: Place) -> &'static str {
        self.variants.boards[board.index()]
    }

    pub(super) fn about_board(
        &self,
        phrase: fn(&str, Cell, Cell) -> String,
        board: Place,
    ) -> String {
        let [first, last] = board.corners();
        phrase(self.board(board), first, last)
    }
}
