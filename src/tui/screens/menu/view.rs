//! Draws the main menu.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::{Item, Setting, draw_preview, groups, preview, resumable, selected};
use crate::game::Mark;
use crate::text::{Language, pad, size, width};
use crate::tui::app::App;
use crate::tui::keys::{self, Action};
use crate::tui::screens::frame::{Frame, LEAST_BODY};
use crate::tui::widgets::{Canvas, centred, columns, list, look, row_of};

const BANNER: &str = include_str!("../../../../assets/banner.txt");
const ASCII_BANNER: &str = include_str!("../../../../assets/banner-ascii.txt");
const LIST_WIDTH: u16 = 35;
const LABEL_WIDTH: usize = 11;
/// The banner and the longest menu. The top stays put when items come and go.
const FULL_HEIGHT: u16 = 21;
const BANNER_ROWS: u16 = 4;

pub(in crate::tui::screens) fn draw(app: &App, canvas: &mut Canvas) {
    let text = app.text();
    let groups = groups(app);
    let items = groups.concat();
    let current = items[selected(app, &items)];
    let has_banner = app.size.width >= LIST_WIDTH && app.size.height >= FULL_HEIGHT + 2;
    let is_setting = matches!(current, Item::Setting(_));
    let shortcuts = [
        (&keys::ARROWS, text.keys.choose),
        (&keys::ENTER, if is_setting { text.keys.change } else { text.keys.confirm }),
        (&keys::HELP, text.keys.help),
        (&keys::QUIT, text.keys.quit),
    ];
    let title = match app.language {
        _ if app.menu.nothing_to_resume => text.menu.nothing_to_resume,
        Language::English if has_banner => "",
        _ => text.title,
    };
    let frame = Frame { title, subtitle: "", shortcuts: &shortcuts, least_body: LEAST_BODY };
    let Some(body) = frame.draw(app, canvas) else { return };

    let preview_height = (body.height * 3 / 4).max(FULL_HEIGHT + 1).min(body.height);
    let gap = (body.width / 10).saturating_sub(6).max(2);
    let spare = body.width.saturating_sub(LIST_WIDTH + gap + 2).min(2 * preview_height);
    let beside = if spare >= 24 { gap + spare } else { 0 };
    let both = centred(body, Size::new(LIST_WIDTH + beside, preview_height));
    let mut list = centred(
        Rect { width: both.width.min(LIST_WIDTH), ..both },
        Size::new(LIST_WIDTH, FULL_HEIGHT),
    );
    if has_banner {
        let air = u16::from(!app.menu.is_custom && list.height == FULL_HEIGHT);
        draw_banner(app, canvas, Rect { y: list.y + air, ..list });
        list = Rect {
            y: list.y + air + BANNER_ROWS,
            height: list.height.saturating_sub(air + BANNER_ROWS),
            ..list
        };
    }
    draw_list(app, canvas, list, &groups, current);

    if beside > 0 {
        let area = Rect { x: both.right() - spare, width: spare, ..both };
        match resumable(app).filter(|_| current == Item::Continue) {
            Some(record) => draw_preview(app, canvas, area, &record.game),
            None => draw_preview(app, canvas, area, &preview::example(app.series.setup().rules)),
        }
    }
}

/// The three words take the colours of the marks in turn.
fn draw_banner(app: &App, canvas: &mut Canvas, area: Rect) {
    let coloured = |row: &'static str| {
        let from = |column| row.char_indices().nth(column).map_or(row.len(), |(byte, _)| byte);
        let words = [&row[..from(10)], &row[from(10)..from(23)], &row[from(23)..]];
        let styles = [Mark::X, Mark::O, Mark::X].map(look::of_mark);
        words
            .into_iter()
            .zip(styles)
            .map(|(word, style)| Span::styled(word, style))
            .collect::<Line>()
    };
    canvas.lines(if app.look.ascii { ASCII_BANNER } else { BANNER }.lines().map(coloured), area);
}

fn draw_list(app: &App, canvas: &mut Canvas, area: Rect, groups: &[Vec<Item>], current: Item) {
    let items = groups.concat();
    let has_gaps = items.len() + groups.len() - 1 <= area.height.into();
    let shown = list::window(items.len(), selected(app, &items), area.height);
    for (place, index) in shown.enumerate() {
        let item = items[index];
        let gaps = groups.iter().position(|group| group.contains(&item)).filter(|_| has_gaps);
        let row = row_of(area, place + gaps.unwrap_or(0));
        let mut label = name(app, item).to_owned();
        if let Item::Setting(setting) = item {
            let room = usize::from(row.width).saturating_sub(LABEL_WIDTH + 6);
            let value = value(app, setting);
            let centred = pad("", room.saturating_sub(width(&value)) / 2) + &value;
            label = format!("{}‹ {}›", pad(&label, LABEL_WIDTH), pad(&centred, room));
        }
        list::row(canvas, row, &label, index, item == current);
        if matches!(item, Item::Setting(_)) {
            let arrow = Rect { x: row.x + columns(LABEL_WIDTH) + 1, width: 3, ..row };
            canvas.button(arrow, Action::RowBack(index));
        }
    }
}

fn name(app: &App, item: Item) -> &'static str {
    let menu = &app.text().menu;
    match item {
        Item::Continue => menu.resume,
        Item::Play => menu.play,
        Item::Setting(Setting::Board) => menu.board,
        Item::Setting(Setting::Width) => menu.width,
        Item::Setting(Setting::Height) => menu.height,
        Item::Setting(Setting::Run) => menu.run,
        Item::Setting(Setting::Opponent) => menu.opponent,
        Item::Setting(Setting::Starter) => menu.first,
        Item::Setting(Setting::Language) => menu.language,
        Item::Setting(Setting::Look) => menu.look,
        Item::History => menu.history,
        Item::Scores => menu.scores,
        Item::Help => menu.help,
        Item::Quit => menu.quit,
    }
}

fn value(app: &App, setting: Setting) -> String {
    let (text, setup) = (app.text(), app.series.setup());
    match setting {
        Setting::Board if app.menu.is_custom => text.menu.custom.to_owned(),
        Setting::Board => size(setup.rules),
        Setting::Width => setup.rules.width().to_string(),
        Setting::Height => setup.rules.height().to_string(),
        Setting::Run => setup.rules.run().to_string(),
        Setting::Opponent => text.opponent(setup.opponent),
        Setting::Starter => (text.menu.starter)(setup.starter).to_owned(),
        Setting::Language => text.language_name.to_owned(),
        Setting::Look if app.look.ascii => text.menu.ascii.to_owned(),
        Setting::Look => text.menu.unicode.to_owned(),
    }
}
