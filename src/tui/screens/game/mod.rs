//! The game screen: starting games, and what each action does at the board.

mod coaching;
mod commands;
mod status;
mod table;
mod view;

pub(in crate::tui) use table::Table;
pub(super) use view::draw;

use super::{Screen, frame};
use crate::game::{Game, Rules};
use crate::play::{Record, Round};
use crate::store::Stored;
use crate::tui::app::App;
use crate::tui::event::Errand;
use crate::tui::keys::Action;
use crate::tui::widgets::stage::Stage;
use table::Mode;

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

    fn review_table(&mut self) {
        self.table.round.note_advice();
        self.review(self.table.round.record().clone());
    }

    fn move_up(&mut self) {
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

pub(super) fn act(app: &mut App, action: Action) {
    match std::mem::take(&mut app.table.mode) {
        Mode::Commands(selected) => commands::act(app, action, selected),
        Mode::Board | Mode::Typing(_) => act_at_board(app, action),
    }
}

fn act_at_board(app: &mut App, action: Action) {
    let table = &mut app.table;
    let (rules, is_over) = (table.round.game().rules(), table.round.game().is_over());
    match action {
        Action::Back => table.mode = Mode::Commands(0),
        // Nobody should place a mark that they cannot see.
        _ if !frame::fits(app.size, Stage::least_size(rules)) => {}
        Action::Go(direction) => table.move_cursor(direction),
        Action::NewGame => app.start_game(),
        Action::Confirm if is_over => app.start_game(),
        Action::Confirm => table.place(table.cursor),
        Action::Place(cell) => table.place(cell),
        Action::Digit(digit) if rules == Rules::CLASSIC => table.place(rules.cell(digit - 1)),
        Action::TypeCell if !is_over => table.mode = Mode::Typing(String::new()),
        Action::Undo => table.undo(),
        Action::Redo => table.redo(),
        Action::Hint => table.ask_for_hint(),
        Action::Evaluate => table.toggle_evaluation(),
        Action::Review if table.round.game().last_move().is_some() => app.review_table(),
        Action::MoveUp => app.move_up(),
        _ => {}
    }
}
