//! The list that Esc opens in a game. It puts every command within reach of the arrows and Enter,
//! which an input method leaves alone.

use super::act_at_board;
use super::table::Mode;
use crate::tui::app::App;
use crate::tui::keys::{Action, Direction};

/// The commands that apply now, with their names.
pub(super) fn offered(app: &App) -> Vec<(Action, String)> {
    let (text, round) = (app.text(), &app.table.round);
    let (menu, next_level) = (&text.menu, round.record().next_level());
    let move_up = next_level.map(|level| (menu.play_level)((text.game.level)(level)));
    let evaluation =
        if app.table.evaluation().is_some() { menu.hide_evaluation } else { menu.show_evaluation };
    let all = [
        (Action::Back, menu.back_to_game, true),
        (Action::Undo, menu.undo, round.can_undo()),
        (Action::Redo, menu.redo, round.can_redo()),
        (Action::Hint, menu.hint, round.is_humans_turn()),
        (Action::Evaluate, evaluation, round.is_humans_turn()),
        (Action::Review, menu.review, round.game().last_move().is_some()),
        (Action::NewGame, menu.new_game, true),
        (Action::MoveUp, move_up.as_deref().unwrap_or_default(), move_up.is_some()),
        (Action::Help, menu.help, true),
        (Action::MainMenu, menu.main_menu, true),
        (Action::Quit, menu.quit, true),
    ];
    let applying = all.into_iter().filter(|&(_, _, applies)| applies);
    applying.map(|(action, name, _)| (action, name.to_owned())).collect()
}

/// The list has been closed by now, and opens again if the action only moves within it.
pub(super) fn act(app: &mut App, action: Action, selected: usize) {
    let commands = offered(app);
    let selected = selected.min(commands.len() - 1);
    let chosen = match action {
        Action::Go(direction @ (Direction::Up | Direction::Down)) | Action::Scroll(direction) => {
            return app.table.mode = Mode::Commands(direction.cycle(selected, commands.len()));
        }
        Action::Go(_) => return app.table.mode = Mode::Commands(selected),
        Action::Confirm => selected,
        Action::Row(index) => index,
        Action::Back => return,
        _ => return act_at_board(app, action),
    };
    match commands.get(chosen) {
        Some((Action::Back, _)) | None => {}
        Some(&(command, _)) => app.act(command),
    }
}
