//! The main menu, and the menu of puzzles.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::context::{Command, Context, Destination, Page};
use super::menu_items::{Item, Menu, Setting, groups, preset_of};
use super::surround::{LEAST_BODY, Surround};
use crate::controller::{Controller, Notice, Request, Wanted};
use crate::game::Mark;
use crate::play::Language;
use crate::puzzle::Recipe;
use crate::text::{pad, tr, width};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{ChoiceList, ClickMap, Preview, centred, columns, look, render_lines};

const BANNER: &str = include_str!("../../../assets/banner.txt");
const ASCII_BANNER: &str = include_str!("../../../assets/banner-ascii.txt");
const LIST_WIDTH: u16 = 35;
const LABEL_WIDTH: usize = 11;
/// The banner and the longest menu. The top stays put when items come and go.
const FULL_HEIGHT: u16 = 21;
const SHORT_LIST: usize = 14;
const BANNER_ROWS: u16 = 4;

pub(crate) struct MenuScreen {
    menu: Menu,
    /// `None` stands for the first item, whichever that is.
    selected: Option<Item>,
    /// Whether the board's width, height and run have rows of their own.
    is_custom: bool,
}

impl MenuScreen {
    pub(super) fn new(menu: Menu, controller: &Controller) -> Self {
        Self {
            menu,
            selected: None,
            is_custom: preset_of(controller.settings().setup.rules).is_none(),
        }
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Command> {
        let items = groups(self.menu, context, self.is_custom).concat();
        let current = self.index_in(&items);
        let index = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down)) => {
                direction.cycle(current, items.len())
            }
            Action::Scroll(direction) => direction.step(current, items.len()),
            Action::Row(index) | Action::RowBack(index) => index,
            Action::Back if self.menu == Menu::Puzzles => return Some(Command::Close),
            Action::Back => items.len() - 1,
            _ => current,
        };
        let item = *self.selected.insert(*items.get(index)?);
        match (action, item) {
            (Action::Go(Direction::Left) | Action::RowBack(_), Item::Setting(setting)) => {
                self.turn(setting, Direction::Left, context)
            }
            (Action::Go(Direction::Right), Item::Setting(_))
            | (Action::Confirm | Action::Row(_), _) => self.choose(item, context),
            (Action::Request(Request::NewGame), _) => self.choose(
                if self.menu == Menu::Main { Item::Play } else { Item::NewPuzzle },
                context,
            ),
            _ => None,
        }
    }

    fn choose(&mut self, item: Item, context: &Context) -> Option<Command> {
        let variant = context.controller.settings().setup.variant();
        Some(match item {
            Item::Continue => Request::Continue.into(),
            Item::Play => Request::NewGame.into(),
            Item::Setting(setting) => self.turn(setting, Direction::Right, context)?,
            Item::Puzzles => Command::Open(Destination::PuzzleMenu),
            Item::NewPuzzle => Request::Puzzle(Wanted::New(variant, None)).into(),
            Item::TodaysPuzzle => Request::Puzzle(Wanted::Today).into(),
            Item::MissedWins => Request::Puzzle(Wanted::FromGames).into(),
            Item::Back => Command::Close,
            Item::History => Command::Open(Destination::History),
            Item::Scores => Command::Open(Destination::Page(Page::Scores)),
            Item::Help => Command::Open(Destination::Page(Page::Help(variant))),
            Item::Quit => Command::Quit,
        })
    }

    fn turn(
        &mut self,
        setting: Setting,
        direction: Direction,
        context: &Context,
    ) -> Option<Command> {
        let choice = setting.turned(direction, context.controller.settings(), self.is_custom);
        if setting == Setting::Board {
            self.is_custom = choice.is_none();
        }
        Some(Request::Choose(choice?).into())
    }

    fn index_in(&self, items: &[Item]) -> usize {
        items.iter().position(|&item| Some(item) == self.selected).unwrap_or(0)
    }

    pub(super) fn render(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) -> Option<()> {
        let (text, settings) = (context.text, context.controller.settings());
        let items = groups(self.menu, context, self.is_custom).concat();
        let current = items[self.index_in(&items)];
        let has_banner = area.width >= LIST_WIDTH && area.height >= FULL_HEIGHT + 2;
        let is_setting = matches!(current, Item::Setting(_));
        let shortcuts = [
            (&keys::ARROWS, tr!(text, "key-choose")),
            (
                &keys::ENTER,
                if is_setting { tr!(text, "key-change") } else { tr!(text, "key-confirm") },
            ),
            (&keys::HELP, tr!(text, "key-help")),
            if self.menu == Menu::Main {
                (&keys::QUIT, tr!(text, "key-quit"))
            } else {
                (&keys::ESC, tr!(text, "key-back"))
            },
        ];
        let title = match (context.notice, settings.language.unwrap_or_default()) {
            (Some(Notice::NothingToResume), _) => tr!(text, "menu-nothing-to-resume"),
            _ if self.menu == Menu::Puzzles => tr!(text, "puzzle-menu-title"),
            (_, language) if language == Language::ENGLISH && has_banner => "",
            _ => tr!(text, "title"),
        };
        let puzzles = context.controller.puzzles();
        let subtitle = &if self.menu == Menu::Puzzles {
            text.progress(puzzles).join("   ")
        } else {
            String::new()
        };
        let surround = Surround { title, subtitle, shortcuts: &shortcuts, least_body: LEAST_BODY };
        let body = surround.render(context, area, buffer, clicks)?;
        // The summary goes under the list, and a short list can spare a blank row under that.
        let has_summary = body.height > FULL_HEIGHT;
        let rows_below = u16::from(has_summary) * (2 - u16::from(items.len() > SHORT_LIST));
        let (mut list, preview) = split(Rect { height: body.height - rows_below, ..body });
        let example = match current {
            Item::TodaysPuzzle => Recipe::daily(puzzles.today).variant.example(),
            _ => settings.setup.variant().example(),
        };
        let resumable = context.controller.resumable().filter(|_| current == Item::Continue);
        let game = resumable.map_or(&example, |record| record.game());
        let summary = Line::raw(
            current.about(context).map_or_else(|| text.summary(game.variant()), String::from),
        )
        .centered();
        if has_summary && summary.width() <= body.width.into() {
            let below = preview.unwrap_or(list).bottom().max(list.bottom());
            render_lines([summary], Rect { y: below, height: 1, ..body }, buffer);
        }

        if has_banner {
            render_banner(context, list, buffer);
            list = Rect {
                y: list.y + BANNER_ROWS,
                height: list.height.saturating_sub(BANNER_ROWS),
                ..list
            };
        }
        self.render_list(context, list, buffer, clicks);

        Preview { game, caption: text.variant(game.variant()), look: context.look }
            .render(preview?, buffer);
        Some(())
    }

    fn render_list(
        &self,
        context: &Context,
        area: Rect,
        buffer: &mut Buffer,
        clicks: &mut ClickMap,
    ) {
        let groups = groups(self.menu, context, self.is_custom);
        let items = groups.concat();
        let labels = groups.map(|group| {
            group
                .iter()
                .map(|&item| Some(self.label(item, context, area.width)))
                .collect::<Vec<_>>()
        });
        let has_room_for_gaps = items.len() + labels.len() - 1 <= area.height.into();
        let rows = if has_room_for_gaps { labels.join(&None) } else { labels.concat() };
        ChoiceList::new(rows, self.index_in(&items)).render(area, buffer, clicks);

        for (index, _) in
            items.iter().enumerate().filter(|(_, item)| matches!(item, Item::Setting(_)))
        {
            if let Some(row) = clicks.area_of(Action::Row(index)) {
                let left_arrow = Rect { x: row.x + columns(LABEL_WIDTH) + 1, width: 3, ..row };
                clicks.add(left_arrow, Action::RowBack(index));
            }
        }
    }

    fn label(&self, item: Item, context: &Context, row_width: u16) -> String {
        let name = item.name(context.text);
        let Item::Setting(setting) = item else { return name.to_owned() };
        let room = usize::from(row_width).saturating_sub(LABEL_WIDTH + 6);
        let value = setting.value(context.controller.settings(), self.is_custom, context.text);
        let centred = pad("", room.saturating_sub(width(&value)) / 2) + &value;
        format!("{}‹ {}›", pad(name, LABEL_WIDTH), pad(&centred, room))
    }
}

/// The list's place, and the preview's beside it if there is room.
fn split(body: Rect) -> (Rect, Option<Rect>) {
    let height = (body.height * 3 / 4).max(FULL_HEIGHT).min(body.height);
    let gap = (body.width / 10).saturating_sub(6).max(2);
    let spare = body.width.saturating_sub(LIST_WIDTH + gap + 2).min(2 * height);
    let has_preview = spare >= 24;
    let both =
        centred(body, Size::new(LIST_WIDTH + if has_preview { gap + spare } else { 0 }, height));
    let left = Rect { width: both.width.min(LIST_WIDTH), ..both };
    let preview = has_preview.then(|| Rect { x: both.right() - spare, width: spare, ..both });
    (centred(left, Size::new(LIST_WIDTH, FULL_HEIGHT)), preview)
}

/// The three words take the colours of the marks in turn.
fn render_banner(context: &Context, area: Rect, buffer: &mut Buffer) {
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
    let banner = if context.look.ascii { ASCII_BANNER } else { BANNER };
    render_lines(banner.lines().map(coloured), area, buffer);
}
