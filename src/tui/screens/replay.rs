//! Stepping through a stored game.

use ratatui::style::Style;

use super::frame::Frame;
use super::history;
use crate::game::notation::write_list;
use crate::play::Record;
use crate::text::width;
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::widgets::board::Board;
use crate::tui::widgets::panel::Panel;
use crate::tui::widgets::stage::Stage;
use crate::tui::widgets::{Canvas, look};

pub(in crate::tui) struct Replay {
    pub(in crate::tui) record: Record,
    /// How many of its moves are on the board.
    shown: usize,
}

impl Replay {
    pub(in crate::tui) fn new(record: Record) -> Self {
        Self { shown: record.game.moves().len(), record }
    }
}

pub(super) fn act(app: &mut App, action: Action) {
    let replay = &mut app.replay;
    match action {
        Action::Go(direction) | Action::Scroll(direction) => {
            replay.shown = direction.step(replay.shown, replay.record.game.moves().len() + 1);
        }
        Action::Confirm => {
            // An unfinished game goes on from its end, so that looking back costs it no moves.
            let from = replay.record.game.is_over().then_some(replay.shown);
            if let Some(stored) = app.history.selected(&app.listing).cloned() {
                app.resume(stored);
                from.into_iter().for_each(|moves| app.table.round.rewind(moves));
            }
        }
        Action::Review => history::act(app, action),
        Action::Back => app.close(),
        _ => {}
    }
}

pub(super) fn draw(app: &App, canvas: &mut Canvas) {
    let (text, Replay { record, shown }) = (app.text(), &app.replay);
    let (rules, moves) = (record.game.rules(), record.game.moves());
    let enter = if record.game.is_over() { text.keys.from_here } else { text.keys.carry_on };
    let frame = Frame {
        title: text.menu.history,
        subtitle: &text.rules(rules),
        shortcuts: &[
            (&keys::ARROWS, text.keys.step),
            (&keys::ENTER, enter),
            (&keys::REVIEW, text.keys.review),
            (&keys::ESC, text.keys.back),
        ],
        least_body: Stage::least_size(rules),
    };
    let Some(stage) = frame.draw(app, canvas).and_then(|body| Stage::new(rules, body)) else {
        return;
    };

    let game = record.game.rewound(*shown);
    Board::new(&game, stage.grid, app.look).draw(canvas);
    if let Some(area) = stage.panel {
        let mut panel = Panel::new(area);
        panel.players(text, record.players, &game);
        panel.paragraph(
            &text.result(record).unwrap_or_else(|| text.history.unfinished.to_owned()),
            look::STRONG,
        );
        panel.gap();
        panel.moves(text, moves, *shown);
        panel.draw(canvas);
    }
    let position = (text.history.position)(*shown, moves.len());
    let with_list = format!("{position}   --moves \"{}\"", write_list(moves));
    let has_room = width(&with_list) <= stage.status.width.into();
    stage.say(canvas, if has_room { &with_list } else { &position }, Style::new());
}
