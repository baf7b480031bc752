//! The game screen: what each action does at the board.

mod coaching;
mod commands;
mod sitting;
mod status;
mod table;
mod view;

pub(in crate::tui) use table::Table;
pub(super) use view::draw;

use super::frame;
use crate::game::Rules;
use crate::tui::app::App;
use crate::tui::keys::Action;
use crate::tui::widgets::stage::Stage;
use table::Mode;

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
