//! What the analysis board offers: a few keys in the footer, and everything in a list.

use super::{Activity, AnalysisScreen};
use crate::coach::Fours;
use crate::controller::AnalysisBoard;
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, AnalysisAction};
use crate::tui::screens::command_list::{self, Commands};
use crate::tui::screens::context::Context;
use crate::tui::screens::header_and_footer::Shortcut;

impl AnalysisScreen {
    pub(super) fn shortcuts(&self, board: &AnalysisBoard, text: Texts) -> Vec<Shortcut> {
        match self.activity {
            Activity::InList(_) | Activity::ChoosingOpponent(_) => command_list::shortcuts(text),
            Activity::Commenting(_) => {
                vec![
                    (&keys::ENTER, tr!(text, "key-keep-name")),
                    (&keys::ESC, tr!(text, "key-cancel")),
                ]
            }
            Activity::SettingUp => vec![
                (&keys::ARROWS, tr!(text, "key-go")),
                (&keys::ENTER, tr!(text, "key-change")),
                (&keys::CHANGE_TURN, tr!(text, "key-who-moves")),
                (&keys::DELETE, tr!(text, "key-clear-all")),
                (&keys::ESC, tr!(text, "key-done")),
            ],
            Activity::Moving => {
                self.input.shortcuts(text).unwrap_or_else(|| while_moving(board, text))
            }
        }
    }
}

/// A narrow window loses these from the right, so the way to the others comes early.
fn while_moving(board: &AnalysisBoard, text: Texts) -> Vec<Shortcut> {
    if let Some(Fours::Found(_)) = board.fours() {
        return vec![
            (&keys::ENTER, tr!(text, "key-keep-line")),
            (&keys::ESC, tr!(text, "key-back")),
        ];
    }
    let (game, tree) = (board.game(), &board.tree);
    let is_new = tree.nodes().is_empty() && !game.is_over();
    keys::applying([
        (&keys::ENTER, text.begin_a_move(game.variant()), is_new),
        (&keys::LIST_ALL, tr!(text, "key-all-actions"), true),
        (&keys::RESTORE, tr!(text, "key-restore"), board.can_restore()),
        (&keys::UNDO, tr!(text, "key-step-back"), tree.here().is_some()),
        (&keys::REDO, tr!(text, "key-step-on"), tree.next_move().is_some()),
        (&keys::BRANCH, tr!(text, "key-branch"), tree.last_fork().is_some()),
        (&keys::MAKE_MAIN, tr!(text, "key-make-main"), tree.leaves_main_line_at().is_some()),
        (&keys::DELETE, tr!(text, "key-delete"), board.can_delete()),
        (&keys::SET_UP, tr!(text, "key-set-up"), board.can_be_set_up()),
        (&keys::FOURS, tr!(text, "key-fours"), game.grid().is_five_in_a_row() && !game.is_over()),
        (&keys::PLAY_ON, tr!(text, "analysis-play-on"), !game.is_over()),
        (&keys::ESC, tr!(text, "key-back"), true),
    ])
}

/// Each row begins with its key, so that the list teaches them.
pub(super) fn commands(board: &AnalysisBoard, context: &Context) -> Commands {
    use AnalysisAction::*;
    let (text, tree, is_on) = (context.text, &board.tree, !board.game().is_over());
    let pause =
        if board.is_paused() { tr!(text, "menu-think-on") } else { tr!(text, "menu-pause") };
    let own = Action::InAnalysis;
    let mut commands = command_list::applying([
        (own(GoToStart), tr!(text, "menu-go-to-start"), tree.here().is_some()),
        (own(GoToEnd), tr!(text, "menu-go-to-end"), tree.next_move().is_some()),
        (own(NextBranch), tr!(text, "menu-next-branch"), tree.last_fork().is_some()),
        (own(MakeMain), tr!(text, "menu-make-main"), tree.leaves_main_line_at().is_some()),
        (own(Delete), tr!(text, "menu-delete-from-here"), board.can_delete()),
        (own(Restore), tr!(text, "menu-restore"), board.can_restore()),
        (own(Comment), tr!(text, "menu-comment"), true),
        (
            own(ReadComment),
            tr!(text, "menu-read-comment"),
            tree.comment(board.game().moves().len()).is_some(),
        ),
        (own(PlayOutLine), tr!(text, "menu-play-out"), is_on),
        (own(LookForFours), tr!(text, "menu-fours"), is_on && board.can_be_set_up()),
        (Action::ToggleEvaluation, pause, is_on),
        (own(SetUp), tr!(text, "menu-set-up"), board.can_be_set_up()),
        (Action::PlayOn, tr!(text, "menu-play-from-here"), is_on),
        (Action::Copy, tr!(text, "menu-copy"), !board.game().is_untouched()),
        (Action::Help, tr!(text, "menu-help"), true),
    ]);
    for (action, name) in &mut commands {
        *name = format!("{} {name}", keys::name_of_key_for(*action, text));
    }
    commands
}
