//! The main menu, and the menu of puzzles.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Line;

use super::context::{Context, Destination, Page, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY};
use super::help::HelpTopic;
use super::menu_items::{Menu, MenuRow, Setting, groups, preset_of};
use crate::controller::{Controller, Notice, PuzzleKind, Request};
use crate::play::Language;
use crate::puzzle::Recipe;
use crate::text::{pad, tr, width};
use crate::tui::keys::{self, Action, Direction};
use crate::tui::widgets::{Banner, ChoiceList, ClickMap, Preview, centred, columns, render_lines};

const LIST_WIDTH: u16 = 35;
const LEAST_PREVIEW_WIDTH: u16 = 24;
const LABEL_WIDTH: usize = 11;
/// The banner and the longest menu. The top stays put when items come and go.
const FULL_HEIGHT: u16 = 21;
const SHORT_LIST: usize = 14;
const BANNER_ROWS: u16 = 4;

pub(crate) struct MenuScreen {
    menu: Menu,
    /// `None` stands for the first item, whichever that is.
    selected: Option<MenuRow>,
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

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        let items = groups(self.menu, context, self.is_custom).concat();
        let current = self.index_in(&items);
        let index = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down)) => {
                direction.cycle(current, items.len())
            }
            Action::Scroll(direction) => direction.step(current, items.len()),
            Action::Row(index) | Action::RowBack(index) => index,
            Action::Back if self.menu == Menu::Puzzles => return Some(Response::Close),
            Action::Back => items.len() - 1,
            _ => current,
        };
        let item = *self.selected.insert(*items.get(index)?);
        match (action, item) {
            (Action::Go(Direction::Left) | Action::RowBack(_), MenuRow::Setting(setting)) => {
                self.turn(setting, Direction::Left, context)
            }
            (Action::Go(Direction::Right), MenuRow::Setting(_))
            | (Action::Confirm | Action::Row(_), _) => self.choose(item, context),
            (Action::NewGame, _) => self.choose(
                if self.menu == Menu::Main { MenuRow::Play } else { MenuRow::NewPuzzle },
                context,
            ),
            _ => None,
        }
    }

    fn choose(&mut self, item: MenuRow, context: &Context) -> Option<Response> {
        let variant = context.controller.settings().setup.variant();
        Some(match item {
            MenuRow::Continue => Request::Continue.into(),
            MenuRow::Play => Request::NewGame.into(),
            MenuRow::Setting(setting) => self.turn(setting, Direction::Right, context)?,
            MenuRow::Puzzles => Response::Open(Destination::PuzzleMenu),
            MenuRow::NewPuzzle => Request::Puzzle(PuzzleKind::New(variant, None)).into(),
            MenuRow::TodaysPuzzle => Request::Puzzle(PuzzleKind::Today).into(),
            MenuRow::MissedWins => Request::Puzzle(PuzzleKind::FromGames).into(),
            MenuRow::Back => Response::Close,
            MenuRow::History => Response::Open(Destination::History),
            MenuRow::Scores => Response::Open(Destination::Page(Page::Scores)),
            MenuRow::Help => {
                Response::Open(Destination::Page(Page::Help(variant, HelpTopic::Game)))
            }
            MenuRow::Quit => Response::Act(Action::Quit),
        })
    }

    fn turn(
        &mut self,
        setting: Setting,
        direction: Direction,
        context: &Context,
    ) -> Option<Response> {
        let choice = setting.turned(direction, context.controller.settings(), self.is_custom);
        if setting == Setting::Board {
            self.is_custom = choice.is_none();
        }
        Some(Request::Choose(choice?).into())
    }

    fn index_in(&self, items: &[MenuRow]) -> usize {
        items.iter().position(|&item| Some(item) == self.selected).unwrap_or(0)
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let area = frame.area();
        let (text, settings) = (context.text, context.controller.settings());
        let items = groups(self.menu, context, self.is_custom).concat();
        let current = items[self.index_in(&items)];
        let has_banner = area.width >= LIST_WIDTH && area.height >= FULL_HEIGHT + 2;
        let is_setting = matches!(current, MenuRow::Setting(_));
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
        let edges =
            HeaderAndFooter { title, subtitle, shortcuts: &shortcuts, least_body: LEAST_BODY };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        // The summary goes under the list, and a short list can spare a blank row under that.
        let has_summary = body.height > FULL_HEIGHT;
        let rows_below = u16::from(has_summary) * (2 - u16::from(items.len() > SHORT_LIST));
        let (mut list, preview) = split(Rect { height: body.height - rows_below, ..body });
        let example = match current {
            MenuRow::TodaysPuzzle => Recipe::daily(puzzles.today).variant.example(),
            _ => settings.setup.variant().example(),
        };
        let resumable = context.controller.resumable().filter(|_| current == MenuRow::Continue);
        let game = resumable.map_or(&example, |record| record.game());
        let summary = Line::raw(
            current.about(context).map_or_else(|| text.summary(game.variant()), String::from),
        )
        .centered();
        if has_summary && summary.width() <= body.width.into() {
            let below = preview.unwrap_or(list).bottom().max(list.bottom());
            render_lines([summary], Rect { y: below, height: 1, ..body }, frame.buffer_mut());
        }

        if has_banner {
            let banner;
            [banner, list] = Layout::vertical([Length(BANNER_ROWS), Fill(1)]).areas(list);
            frame.render_widget(Banner(context.look), banner);
        }
        self.draw_list(frame, context, list, clicks);
        if let Some(area) = preview {
            let caption = text.variant(game.variant());
            frame.render_widget(Preview { game, caption, look: context.look }, area);
        }
    }

    fn draw_list(&self, frame: &mut Frame, context: &Context, area: Rect, clicks: &mut ClickMap) {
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
        frame.render_stateful_widget(ChoiceList::new(rows, self.index_in(&items)), area, clicks);

        for (index, _) in
            items.iter().enumerate().filter(|(_, item)| matches!(item, MenuRow::Setting(_)))
        {
            if let Some(row) = clicks.area_of(Action::Row(index)) {
                let left_arrow = Rect { x: row.x + columns(LABEL_WIDTH) + 1, width: 3, ..row };
                clicks.add(left_arrow, Action::RowBack(index));
            }
        }
    }

    fn label(&self, item: MenuRow, context: &Context, row_width: u16) -> String {
        let name = item.name(context.text);
        let MenuRow::Setting(setting) = item else { return name.to_owned() };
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
    let list_in = |area| centred(area, Size::new(LIST_WIDTH, FULL_HEIGHT));
    if spare < LEAST_PREVIEW_WIDTH {
        return (list_in(centred(body, Size::new(LIST_WIDTH, height))), None);
    }
    let both = centred(body, Size::new(LIST_WIDTH + gap + spare, height));
    let [left, preview] =
        Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(gap).areas(both);
    (list_in(left), Some(preview))
}
