//! The analysis board's frame: the board with its signs, and what is said under it.

use std::collections::BTreeMap;

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::commands::commands;
use super::panel::{comment, draw_panel, draw_panel_with_comment, label};
use super::{Activity, AnalysisScreen};
use crate::coach::Fours;
use crate::controller::{AnalysisBoard, AnalysisNotice, Notice};
use crate::game::{Mark, Move};
use crate::play::Opponent;
use crate::text::{Texts, end_within, escaped, tr, width};
use crate::tui::screens::context::Context;
use crate::tui::screens::header_and_footer::HeaderAndFooter;
use crate::tui::widgets::{
    Board, BoardLayout, ChoiceList, ClickMap, Label, Look, Panel, StatusLine, look,
};

/// A blank one, and one of words. Any rows under those are for the comment.
const STATUS_ROWS: u16 = 2;

impl AnalysisScreen {
    pub(in crate::tui::screens) fn draw(
        &self,
        frame: &mut Frame,
        context: &Context,
        clicks: &mut ClickMap,
    ) {
        let Some(board) = context.controller.analysis_board() else { return };
        let (text, game, variant) = (context.text, board.game(), board.game().variant());
        let edges = HeaderAndFooter {
            title: tr!(text, "analysis-title"),
            subtitle: &text.variant_and_rule(variant),
            shortcuts: &self.shortcuts(board, text),
            least_body: BoardLayout::least_size(variant),
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let fours = match (board.fours(), &self.activity) {
            (_, Activity::SettingUp) => &[][..],
            (Some(Fours::Found(line)), _) => line,
            _ => &[],
        };
        // Numbers of two digits need the wider stones that `#` has.
        let look = Look {
            numbers: context.look.numbers || (fours.len() > 9 && variant.has_stones()),
            ..context.look
        };
        let Some(layout) = BoardLayout::new(variant, look, body) else { return };

        // The tree can use all the rows above the status.
        let side = layout.panel.map(|area| {
            let y = area.y.min(body.y + 1);
            Rect { y, height: area.bottom() - y, ..area }
        });
        let under = layout.status.y + STATUS_ROWS;
        let under = Rect {
            y: under,
            height: body.bottom().saturating_sub(under),
            ..body.inner(Margin::new(2, 0))
        };
        let place_for_comment = Some(under).filter(|area| area.height >= 2);
        if let Some(area) = place_for_comment.filter(|_| matches!(self.activity, Activity::Moving))
        {
            frame.render_widget(comment(board, area.as_size()), area);
        }
        match (self.list(board, context), side) {
            (Some(list), Some(area)) => frame.render_stateful_widget(list, area, clicks),
            // With no room beside the board, the list takes its place.
            (Some(list), None) => return frame.render_stateful_widget(list, body, clicks),
            (None, Some(area)) if matches!(self.activity, Activity::SettingUp) => {
                frame.render_widget(about_setting_up(board, text, area), area);
            }
            (None, Some(area)) if place_for_comment.is_some() => {
                draw_panel(frame, board, text, area, clicks)
            }
            (None, Some(area)) => draw_panel_with_comment(frame, board, text, area, clicks),
            (None, None) => {}
        }

        let shown = game.after_all(fours);
        let widget = match self.activity {
            Activity::SettingUp => self.input.board(game, look),
            _ if !fours.is_empty() => {
                Board { numbered_from: Some(game.moves().len()), ..Board::new(&shown, look) }
            }
            _ => Board {
                cursor: (!game.is_over()).then(|| self.input.cursor()),
                labels: labels(board, text),
                ..self.input.board(game, look)
            },
        };
        frame.render_stateful_widget(&widget, layout.board, clicks);
        let prompt = self.input.prompt(variant, text);
        frame.render_widget(
            prompt.unwrap_or_else(|| self.status(board, &layout, context)),
            Rect {
                height: if place_for_comment.is_some() {
                    STATUS_ROWS
                } else {
                    layout.status.height
                },
                ..layout.status
            },
        );
    }

    fn list(&self, board: &AnalysisBoard, context: &Context) -> Option<ChoiceList> {
        match self.activity {
            Activity::InList(ref list) => Some(list.widget(commands(board, context))),
            Activity::ChoosingOpponent(selected) => {
                let offered = Opponent::offered_in(board.game().variant()).into_iter();
                Some(ChoiceList::new(
                    offered.map(|it| Some(context.text.opponent(it))).collect(),
                    selected,
                ))
            }
            _ => None,
        }
    }

    fn status(&self, board: &AnalysisBoard, layout: &BoardLayout, context: &Context) -> StatusLine {
        let (text, game) = (context.text, board.game());
        let sentences = match (&self.activity, context.notice, board.fours()) {
            (Activity::Commenting(comment), ..) => {
                let label = tr!(text, "study-comment-prompt");
                let room = usize::from(layout.status.width).saturating_sub(width(label) + 2);
                let typed = escaped(&comment.replace('\n', " ")) + "_";
                return StatusLine::new(
                    format!("{label}{}", end_within(&typed, room)),
                    look::STRONG,
                );
            }
            (_, Some(notice @ Notice::Analysis(of_board)), _) => {
                use AnalysisNotice::{Deleted, MadeFirstBranch, MadeMain, NewStudy, Restored};
                let is_done = matches!(
                    of_board,
                    Deleted(_) | Restored(_) | MadeMain | MadeFirstBranch | NewStudy
                );
                return StatusLine::new(
                    text.notice(notice),
                    if is_done { Style::new() } else { look::BAD },
                );
            }
            (
                _,
                Some(notice @ (Notice::Refused(..) | Notice::Undone(_) | Notice::Redone(_))),
                _,
            ) => {
                return StatusLine::new(text.notice(notice), look::BAD);
            }
            (Activity::ChoosingOpponent(_), ..) => {
                vec![tr!(text, "analysis-choose-opponent").to_owned()]
            }
            (Activity::SettingUp, ..) => {
                vec![tr!(text, "study-setting-up").to_owned(), text.turn_or_result(game)]
            }
            (_, _, Some(fours)) => return StatusLine::new(text.fours(game, fours), look::STRONG),
            _ if layout.panel.is_none() => {
                let best = board.analysis().candidates.first().map(|best| text.candidate(best));
                [text.turn_or_result(game)].into_iter().chain(best).collect()
            }
            _ => {
                let remark = game.remarks().first().map(|&remark| text.remark(remark));
                let branch =
                    board.tree.leaves_main_line_at().map(|number| match board.is_of_a_study() {
                        true => tr!(text, "study-branch", number),
                        false => tr!(text, "analysis-branch", number),
                    });
                let proviso = game
                    .may_be_drawn_by_a_pass()
                    .then(|| tr!(text, "ending-second-pass-draws").to_owned());
                remark.or(branch).into_iter().chain(proviso).collect()
            }
        };
        StatusLine::new(text.prose(sentences), Style::new())
    }
}

/// Where the engine's sign stands on the first move of a branch, it is reversed.
fn labels(board: &AnalysisBoard, text: Texts) -> BTreeMap<Move, Label> {
    let ranked = board.analysis().candidates.iter().enumerate();
    let mut labels: BTreeMap<Move, Label> =
        ranked.map(|(rank, candidate)| (candidate.played, label(rank, candidate, text))).collect();
    let legal = board.game().legal_moves();
    for place in board.tree.branches() {
        let played = board.tree.nodes()[place].played;
        if legal.contains(&played) {
            labels
                .entry(played)
                .and_modify(|it| it.style = it.style.reversed())
                .or_insert_with(Label::branch);
        }
    }
    labels
}

fn about_setting_up(board: &AnalysisBoard, text: Texts, area: Rect) -> Panel {
    let mut panel = Panel::new(area.as_size());
    panel.paragraph(tr!(text, "menu-set-up"), look::STRONG);
    panel.separate_paragraph(
        &tr!(text, "study-how-to-set-up", x = Mark::X, o = Mark::O),
        Style::new(),
    );
    if !board.game().is_untouched() && !board.is_being_set_up() {
        panel.separate_paragraph(tr!(text, "study-set-up-starts-another"), Style::new());
    }
    panel
}
