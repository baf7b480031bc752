//! The stored games, with a preview of the one that is selected and the scores.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding, TableState};

use super::context::{Context, Destination, Page, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY};
use super::history_tables as tables;
use crate::controller::{AnalysisStart, Request};
use crate::store::Stored;
use crate::text::{Texts, tr};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{
    ButtonRow, CentredWords, ClickMap, Preview, centred, columns, look, render_lines, row_of,
    visible_rows,
};

/// A smaller window has only the table of games.
const LEAST_FOR_ALL: Size = Size::new(76, 16);
const LARGEST: Size = Size::new(130, 44);
/// The tables take half of the width, or this much if that is more.
const LEAST_TABLES: u16 = 47;

#[derive(Default)]
pub(crate) struct HistoryScreen {
    row: usize,
    /// What the analysis board was opened on. Saving a study moves it, and adds to the rows.
    analysed: Option<Box<Stored>>,
    button: usize,
    is_asking_to_delete: bool,
}

#[derive(Clone, Copy)]
enum Button {
    Open,
    Review,
    AskToDelete,
    Scores,
    Keep,
    Delete,
}

impl HistoryScreen {
    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let games = &context.controller.listing().games;
        let row = self.selected_row(games);
        match action {
            Action::Go(direction @ (Direction::Up | Direction::Down))
            | Action::Scroll(direction) => {
                self.select(direction.step(row, games.len()));
            }
            Action::Go(direction) => {
                self.button = direction.step(self.button, self.buttons().len())
            }
            Action::Row(clicked) if clicked != row => self.select(clicked),
            Action::Row(_) => return self.press(0, games),
            Action::Button(button) => return self.press(button, games),
            Action::Confirm => return self.press(self.button, games),
            Action::Review => {
                return Some(Request::ReviewStored(games.get(row)?.clone()).into());
            }
            Action::Analyze => {
                return Some(self.analyze(games.get(row)?.clone()));
            }
            Action::Back if self.is_asking_to_delete => self.select(row),
            Action::Back => return Some(Response::Close),
            _ => {}
        }
        None
    }

    fn press(&mut self, button: usize, games: &[Stored]) -> Option<Response> {
        let (button, row) = (self.buttons().get(button)?, self.selected_row(games));
        let Some(stored) = games.get(row).cloned() else {
            return Some(Response::Open(Destination::Page(Page::Scores)));
        };
        self.select(row);
        self.is_asking_to_delete = matches!(button, Button::AskToDelete);
        match button {
            Button::Open if stored.record.is_a_study() => Some(self.analyze(stored)),
            Button::Open => Some(Response::Open(Destination::Replay(Box::new(stored)))),
            Button::Review => Some(Request::ReviewStored(stored).into()),
            Button::Scores => Some(Response::Open(Destination::Page(Page::Scores))),
            Button::Delete => Some(Request::Delete(stored).into()),
            Button::AskToDelete | Button::Keep => None,
        }
    }

    fn analyze(&mut self, stored: Stored) -> Response {
        self.analysed = Some(Box::new(stored.clone()));
        Request::Analyze(AnalysisStart::stored(stored)).into()
    }

    pub(super) fn selected<'a>(&self, context: &Context<'a>) -> Option<&'a Stored> {
        let games = &context.controller.listing().games;
        games.get(self.selected_row(games))
    }

    /// Deleting a game can leave the row past the end.
    fn selected_row(&self, games: &[Stored]) -> usize {
        let followed = |opened: &Stored| games.iter().position(|game| game.is_same_file_as(opened));
        self.analysed
            .as_deref()
            .and_then(followed)
            .unwrap_or(self.row.min(games.len().saturating_sub(1)))
    }

    fn select(&mut self, row: usize) {
        *self = Self { row, ..Self::default() };
    }

    fn buttons(&self) -> &'static [Button] {
        if self.is_asking_to_delete {
            &[Button::Keep, Button::Delete]
        } else {
            &[Button::Open, Button::Review, Button::AskToDelete, Button::Scores]
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, games) = (context.text, &context.controller.listing().games);
        let row = self.selected_row(games);
        let has_games = !games.is_empty();
        let shortcuts = &keys::applying([
            (&keys::ARROWS, tr!(text, "key-choose"), has_games),
            (&keys::ENTER, tr!(text, "key-confirm"), has_games),
            (&keys::ENTER, tr!(text, "key-scores"), !has_games),
            (&keys::ANALYZE, tr!(text, "key-analyze"), has_games),
            (&keys::COPY, tr!(text, "key-copy"), has_games),
            (&keys::ESC, tr!(text, "key-back"), true),
        ]);
        let more = if context.controller.listing().is_partial { "+" } else { "" };
        let subtitle =
            if has_games { format!("{}/{}{more}", row + 1, games.len()) } else { String::new() };
        let edges = HeaderAndFooter {
            title: tr!(text, "menu-history"),
            subtitle: &subtitle,
            shortcuts,
            least_body: LEAST_BODY,
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let puzzles = text.puzzle_totals(&context.controller.puzzles().progress);
        let Some(selected) = games.get(row) else {
            let words =
                text.prose([tr!(text, "history-empty").to_owned()].into_iter().chain(puzzles));
            return frame.render_widget(CentredWords(&words), body);
        };

        let [mut games_area, question_area, buttons_area] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(centred(body, LARGEST));
        if body.width >= LEAST_FOR_ALL.width && body.height >= LEAST_FOR_ALL.height {
            games_area = draw_panes(frame, context, selected, games_area);
        }
        let shown = visible_rows(games.len(), row, games_area.height - 1);
        let mut state = TableState::new().with_selected(row - shown.start);
        let table = tables::games(context, shown.clone(), games_area.width);
        frame.render_stateful_widget(table, games_area, &mut state);
        for (line, index) in (1..).zip(shown) {
            clicks.add(row_of(games_area, line), Action::Row(index));
        }
        if self.is_asking_to_delete {
            let question = Line::styled(tr!(text, "history-ask-delete"), look::BAD).centered();
            render_lines([question], question_area, frame.buffer_mut());
        } else if let Some(line) =
            puzzles.map(Line::raw).filter(|line| line.width() <= question_area.width.into())
        {
            render_lines([line.centered()], question_area, frame.buffer_mut());
        }
        frame.render_stateful_widget(
            self.button_row(text, buttons_area.width),
            buttons_area,
            clicks,
        );
    }

    /// A narrow window shows the buttons around the chosen one.
    fn button_row(&self, text: Texts, room: u16) -> ButtonRow {
        let labelled = |(index, button): (usize, &Button)| {
            let label = if index == self.button {
                Line::styled(format!("[{}]", button.name(text)), look::SELECTED)
            } else {
                Line::raw(format!(" {} ", button.name(text)))
            };
            (label, Some(Action::Button(index)))
        };
        let buttons = self.buttons().iter().enumerate().map(labelled).collect();
        let (mut row, mut chosen) = (ButtonRow { buttons, gap: 0 }, self.button);
        while row.width() > room && row.buttons.len() > 1 {
            let is_nearer_the_end = 2 * chosen >= row.buttons.len();
            row.buttons.remove(if is_nearer_the_end { 0 } else { row.buttons.len() - 1 });
            chosen -= usize::from(is_nearer_the_end);
        }
        row
    }
}

/// Draws the scores and the preview, and gives the place that is left for the games.
fn draw_panes(frame: &mut Frame, context: &Context, selected: &Stored, area: Rect) -> Rect {
    let (text, record) = (context.text, &selected.record);
    let all = context.controller.scores().rows().len();
    let score_rows = columns(all).min(area.height / 5);
    let scores_title = match usize::from(score_rows) {
        shown if shown < all => tr!(text, "scores-some", shown, all),
        _ => tr!(text, "menu-scores").to_owned(),
    };
    let [left, right] =
        Layout::horizontal([Length((area.width / 2).max(LEAST_TABLES)), Fill(1)]).areas(area);
    let [games, scores] = Layout::vertical([Fill(1), Length(score_rows + 3)]).areas(left);
    let mut pane = |title: &str, area: Rect, margin| {
        let title = if title.is_empty() {
            Line::default()
        } else {
            Line::styled(format!(" {title} "), look::STROKE)
        };
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(look::GRID);
        let block = block.title(title).padding(Padding::right(margin));
        frame.render_widget(&block, area);
        block.inner(area)
    };
    let practice =
        if record.practice && !record.is_a_study() { tr!(text, "game-practice") } else { "" };
    let (games, scores, right) =
        (pane("", games, 1), pane(&scores_title, scores, 1), pane(practice, right, 0));
    frame.render_widget(tables::scores(context, record, score_rows, scores.width), scores);
    let (game, caption) = (record.game(), text.variant(record.game().variant()));
    frame.render_widget(Preview { game, caption, look: context.look }, right);
    games
}

impl Button {
    fn name(self, text: Texts) -> &'static str {
        match self {
            Self::Open => tr!(text, "history-open"),
            Self::Review => tr!(text, "menu-review"),
            Self::AskToDelete | Self::Delete => tr!(text, "history-delete"),
            Self::Scores => tr!(text, "menu-scores"),
            Self::Keep => tr!(text, "history-keep"),
        }
    }
}
