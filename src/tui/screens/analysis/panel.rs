//! Beside the analysis board: the engine's best moves, the tree, and the comment on the last move.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use crate::coach::Candidate;
use crate::controller::AnalysisBoard;
use crate::engine::Standing;
use crate::text::{Texts, tr};
use crate::tui::keys::Action;
use crate::tui::widgets::{ClickMap, Label, Panel, TreeView, look};

const CANDIDATES: u16 = 3;
/// Whose turn it is, and how the engine is getting on.
const HEADING_ROWS: u16 = 2;
/// The tree gets these before the candidates get rows for their lines.
const LEAST_TREE_ROWS: u16 = 7;

/// The tree always starts on the same row, so that it does not jump as the engine reports.
pub(super) fn draw_panel(
    frame: &mut Frame,
    board: &AnalysisBoard,
    text: Texts,
    area: Rect,
    clicks: &mut ClickMap,
) {
    let rows_each =
        (area.height.saturating_sub(HEADING_ROWS + LEAST_TREE_ROWS + 1) / (2 * CANDIDATES) + 1)
            .min(3);
    let [above, below] = Layout::vertical([Length(HEADING_ROWS + CANDIDATES * rows_each), Fill(1)])
        .spacing(u16::from(area.height > 10))
        .areas(area);
    frame.render_widget(engine(board, text, above, rows_each, clicks), above);
    let tree = TreeView { tree: &board.tree, heading: tr!(text, "game-moves") };
    frame.render_stateful_widget(tree, below, clicks);
}

/// For a window with no room for the comment under the board.
pub(super) fn draw_panel_with_comment(
    frame: &mut Frame,
    board: &AnalysisBoard,
    text: Texts,
    area: Rect,
    clicks: &mut ClickMap,
) {
    let comment = comment(board, Size::new(area.width, area.height / 4));
    let [above, below] = Layout::vertical([Fill(1), Length(comment.height())]).areas(area);
    draw_panel(frame, board, text, above, clicks);
    frame.render_widget(comment, below);
}

pub(super) fn comment(board: &AnalysisBoard, room: Size) -> Panel {
    let mut panel = Panel::new(room);
    panel.comment(&board.tree, board.game().moves().len());
    panel
}

pub(super) fn label(rank: usize, candidate: &Candidate, text: Texts) -> Label {
    match candidate.standing {
        Standing::Proven(value) => Label::proven(value, text),
        Standing::Estimated(_) => Label::guess(rank),
    }
}

/// A click on a candidate plays it.
fn engine(
    board: &AnalysisBoard,
    text: Texts,
    area: Rect,
    rows_each: u16,
    clicks: &mut ClickMap,
) -> Panel {
    let (game, mut panel) = (board.game(), Panel::new(area.as_size()));
    panel.paragraph_in(1, &text.turn_or_result(game), look::STRONG);
    let activity = match board.analysis().is_finished || game.is_over() {
        true => None,
        false if board.is_paused() => Some(tr!(text, "study-paused").to_owned()),
        false => Some(tr!(text, "coach-thinking").to_owned()),
    };
    match text.proven(board) {
        Some(proven) if !board.is_paused() => panel.paragraph_in(1, &proven, look::GOOD),
        proven => {
            let parts: Vec<String> =
                proven.or(text.depth(board)).into_iter().chain(activity).collect();
            panel.paragraph_in(1, &parts.join("  "), Style::new());
        }
    }
    for (index, candidate) in board.analysis().candidates.iter().enumerate() {
        let label = label(index, candidate, text);
        let row = Rect { y: area.y + panel.height(), height: rows_each, ..area };
        clicks.add(row.intersection(area), Action::Row(index));
        panel.paragraph_in(
            1,
            &format!("{} {}", label.sign, text.candidate(candidate)),
            label.style,
        );
        let size = Size::new(area.width, rows_each - 1);
        panel.line_of_play(game.variant(), &candidate.replies, game.to_move().other(), size);
    }
    panel
}
