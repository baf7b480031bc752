//! The ways that a game comes to the table: new, resumed, or for practice or a review.

use super::Table;
use crate::game::Game;
use crate::play::{Record, Round};
use crate::store::Stored;
use crate::tui::app::App;
use crate::tui::event::Errand;
use crate::tui::screens::Screen;

impl App {
    pub(in crate::tui) fn start_game(&mut self) {
        let round = self.series.next_round();
        self.sit_down(round, None);
    }

    pub(in crate::tui) fn start_from(&mut self, game: Game) {
        let round = self.series.round_from(game);
        self.sit_down(round, None);
    }

    pub(in crate::tui) fn continue_game(&mut self) {
        if self.table.round.is_under_way() {
            self.open(Screen::Game);
        } else if let Some(stored) = self.latest_unfinished.take() {
            self.resume(stored);
        } else {
            self.menu.nothing_to_resume = true;
        }
    }

    pub(in crate::tui) fn resume(&mut self, stored: Stored) {
        let round = self.series.resume(stored.record.clone());
        self.sit_down(round, Some(stored));
    }

    /// Plays on from a position in a game of its own, so that the stored one stays as it is.
    pub(in crate::tui) fn practise(&mut self, record: Record) {
        let round = self.series.resume(record);
        self.sit_down(round, None);
    }

    /// An unfinished game is taken up first, because advice must mark it as assisted.
    pub(in crate::tui) fn review_stored(&mut self, stored: Stored) {
        if stored.record.game.is_over() {
            return self.review(stored.record);
        }
        self.resume(stored);
        self.review_table();
    }

    pub(super) fn review_table(&mut self) {
        self.table.round.note_advice();
        self.review(self.table.round.record().clone());
    }

    pub(super) fn move_up(&mut self) {
        let Some(level) = self.table.round.record().next_level() else { return };
        self.series.move_up_to(level);
        self.settings.setup.opponent = self.series.setup().opponent;
        self.errand(Errand::SaveSettings(self.settings));
        self.start_game();
    }

    /// Forgets the game on the table, so that Continue no longer offers it.
    pub(in crate::tui) fn clear_table(&mut self) {
        self.table = Table::new(self.series.clone().next_round());
    }

    fn sit_down(&mut self, round: Round, stored: Option<Stored>) {
        self.errand(Errand::SwitchTo(stored));
        self.table = Table::new(round);
        self.open(Screen::Game);
    }
}
