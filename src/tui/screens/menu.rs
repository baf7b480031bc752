//! The main menu, and the three that it leads to.

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use super::context::{Context, Destination, Response};
use super::header_and_footer::{HeaderAndFooter, LEAST_BODY, Shortcut};
use super::menu_items::{Menu, MenuRow, is_for_two};
use super::menu_ladder::draw_ladder;
use super::menu_settings::Setting;
use super::name_field::NameField;
use crate::controller::{Notice, PuzzleKind, Request};
use crate::play::{Choice, Language};
use crate::puzzle::Recipe;
use crate::text::{cut_to, pad, tr, width};
use crate::tui::keys::{self, Action, Direction, Input};
use crate::tui::widgets::{Banner, CentredWords, ChoiceList, ClickMap, Preview, centred, columns};

const LIST_WIDTH: u16 = 35;
const LEAST_PREVIEW_WIDTH: u16 = 24;
const LEAST_PREVIEW_HEIGHT: u16 = 20;
const LABEL_WIDTH: usize = 11;
const BANNER_ROWS: u16 = 4;
/// The longest menu with its gaps. The top stays put when rows come and go.
const LIST_ROWS: u16 = 12;
/// That of the menu for two people, which has more.
const LIST_ROWS_FOR_TWO: u16 = 16;
const HELP_ROWS: u16 = 2;

pub(crate) struct MenuScreen {
    menu: Menu,
    /// `None` stands for the first row, whichever that is.
    selected: Option<MenuRow>,
    /// Whether the player has asked for a board with sides of their own.
    wants_custom: bool,
    /// While the name in the selected row is being typed.
    name_field: Option<NameField>,
}

impl MenuScreen {
    pub(super) fn new(menu: Menu) -> Self {
        Self { menu, selected: None, wants_custom: false, name_field: None }
    }

    pub(super) fn menu(&self) -> Menu {
        self.menu
    }

    pub(super) fn type_in(&mut self, input: &Input) -> bool {
        self.name_field.as_mut().is_some_and(|field| field.type_in(input))
    }

    pub(super) fn handle(&mut self, action: Action, context: &Context) -> Option<Response> {
        // Esc gives a name up, and anything else keeps it.
        if let Some(field) = self.name_field.take() {
            let choice = if self.selected == Some(MenuRow::OwnName) {
                Choice::OwnName
            } else {
                Choice::FriendsName
            };
            return (action != Action::Back).then(|| Request::Choose(choice(field.name())).into());
        }
        let rows = self.rows(context);
        let current = self.index_in(&rows);
        let index = match action {
            Action::Go(direction @ (Direction::Up | Direction::Down)) => {
                direction.cycle(current, rows.len())
            }
            Action::Scroll(direction) => direction.step(current, rows.len()),
            Action::Row(index) | Action::Turn(index, _) => index,
            Action::Back if self.menu != Menu::Main => return Some(Response::Close),
            Action::Back => rows.len() - 1,
            _ => current,
        };
        let row = *self.selected.insert(*rows.get(index)?);
        match (action, row) {
            (
                Action::Go(direction @ (Direction::Left | Direction::Right))
                | Action::Turn(_, direction),
                MenuRow::Setting(setting),
            ) => self.turn(setting, direction, context),
            (Action::Confirm | Action::Row(_), _) => self.choose(row, context),
            (Action::New, _) if self.menu == Menu::Puzzles => {
                self.choose(MenuRow::NewPuzzle, context)
            }
            (Action::New, _) => self.choose(MenuRow::Play, context),
            _ => None,
        }
    }

    fn choose(&mut self, row: MenuRow, context: &Context) -> Option<Response> {
        let variant = self.menu.variant(context.controller.settings());
        let open = |menu| Response::Open(Destination::Menu(menu));
        Some(match row {
            MenuRow::Continue => Request::Continue.into(),
            MenuRow::Play => Request::NewGame.into(),
            MenuRow::Setting(Setting::Game) if self.menu == Menu::Main => open(Menu::Game),
            MenuRow::Setting(Setting::Opponent) if is_for_two(context) => open(Menu::Game),
            MenuRow::Setting(setting) => self.turn(setting, Direction::Right, context)?,
            MenuRow::TodaysPuzzle => Request::Puzzle(PuzzleKind::Today).into(),
            MenuRow::Puzzles => open(Menu::Puzzles),
            MenuRow::NewPuzzle => Request::Puzzle(PuzzleKind::New(variant, None)).into(),
            MenuRow::MissedWins => Request::Puzzle(PuzzleKind::FromGames).into(),
            MenuRow::Host => Request::Host(None).into(),
            MenuRow::Join => Response::Open(Destination::Join),
            MenuRow::PlayByMessage => Request::NewGameByMessage.into(),
            MenuRow::OwnName | MenuRow::FriendsName => {
                self.name_field = row.saved_name(context).map(NameField::new);
                return None;
            }
            MenuRow::History => Response::Open(Destination::History),
            MenuRow::Settings => open(Menu::Settings),
            MenuRow::Back => Response::Close,
            MenuRow::Quit => Response::Act(Action::Quit),
        })
    }

    fn turn(
        &mut self,
        setting: Setting,
        direction: Direction,
        context: &Context,
    ) -> Option<Response> {
        let choice =
            setting.turned(direction, self.menu, self.wants_custom, context.controller.settings());
        match setting {
            Setting::Game | Setting::Board => self.wants_custom = choice.is_none(),
            // The rows must stay while the sides pass through those of a square board.
            Setting::Width | Setting::Height => self.wants_custom = true,
            _ => {}
        }
        Some(Request::Choose(choice?).into())
    }

    fn rows(&self, context: &Context) -> Vec<MenuRow> {
        self.menu.groups(context, self.wants_custom).concat()
    }

    fn index_in(&self, rows: &[MenuRow]) -> usize {
        rows.iter().position(|&row| Some(row) == self.selected).unwrap_or(0)
    }

    pub(super) fn draw(&self, frame: &mut Frame, context: &Context, clicks: &mut ClickMap) {
        let (text, rows) = (context.text, self.rows(context));
        let current = rows[self.index_in(&rows)];
        let window = context.window;
        let has_banner =
            window.width >= LIST_WIDTH && window.height >= BANNER_ROWS + LIST_ROWS + HELP_ROWS + 2;
        let subtitle = match self.menu {
            Menu::Puzzles => {
                let variant = self.menu.variant(context.controller.settings());
                text.progress(&context.controller.puzzles().progress, variant).join("   ")
            }
            _ => String::new(),
        };
        let edges = HeaderAndFooter {
            title: self.title(context, has_banner),
            subtitle: &subtitle,
            shortcuts: &self.shortcuts(current, context),
            least_body: LEAST_BODY,
        };
        let Some(body) = edges.draw(frame, context, clicks) else { return };
        let help_rows =
            if body.height >= LEAST_BODY.height + 2 * HELP_ROWS { HELP_ROWS } else { 0 };
        let is_long = self.menu == Menu::Game && is_for_two(context);
        let list_rows = if is_long { LIST_ROWS_FOR_TWO } else { LIST_ROWS };
        let list_height = list_rows + if has_banner { BANNER_ROWS } else { 0 };
        let (mut list, side) = split(Rect { height: body.height - help_rows, ..body }, list_height);
        let help = Rect { y: side.unwrap_or(list).bottom(), height: help_rows, ..body };
        frame.render_widget(CentredWords(&current.about(self.menu, context)), help);

        if has_banner {
            let banner;
            [banner, list] = Layout::vertical([Length(BANNER_ROWS), Fill(1)]).areas(list);
            frame.render_widget(Banner(context.look), banner);
        }
        self.draw_list(frame, context, list, clicks);
        match (side, current) {
            (Some(area), MenuRow::Setting(Setting::Opponent)) => draw_ladder(frame, context, area),
            (Some(area), _) => self.draw_preview(frame, context, current, area),
            (None, _) => {}
        }
    }

    fn title(&self, context: &Context, has_banner: bool) -> &'static str {
        let (text, language) = (context.text, context.controller.settings().language);
        match self.menu {
            _ if context.notice == Some(&Notice::NothingToResume) => {
                tr!(text, "menu-nothing-to-resume")
            }
            Menu::Main if has_banner && language.unwrap_or_default() == Language::ENGLISH => "",
            Menu::Main => tr!(text, "title"),
            Menu::Game if is_for_two(context) => tr!(text, "menu-friend"),
            Menu::Game => tr!(text, "menu-game"),
            Menu::Puzzles => tr!(text, "puzzle-menu-title"),
            Menu::Settings => tr!(text, "menu-settings"),
        }
    }

    fn shortcuts(&self, current: MenuRow, context: &Context) -> Vec<Shortcut> {
        let (text, is_main) = (context.text, self.menu == Menu::Main);
        if self.name_field.is_some() {
            return vec![
                (&keys::ENTER, tr!(text, "key-keep-name")),
                (&keys::ESC, tr!(text, "key-cancel")),
            ];
        }
        let enter = match current {
            MenuRow::Setting(Setting::Game) if is_main => tr!(text, "key-options"),
            MenuRow::Setting(Setting::Opponent) if is_for_two(context) => {
                tr!(text, "key-options-for-two")
            }
            MenuRow::Setting(_) | MenuRow::OwnName | MenuRow::FriendsName => {
                tr!(text, "key-change")
            }
            _ => tr!(text, "key-confirm"),
        };
        keys::applying([
            (&keys::ARROWS, tr!(text, "key-choose"), true),
            (&keys::ENTER, enter, true),
            (&keys::HELP, tr!(text, "key-help"), true),
            (&keys::QUIT, tr!(text, "key-quit"), is_main),
            (&keys::ESC, tr!(text, "key-back"), !is_main),
        ])
    }

    fn draw_preview(&self, frame: &mut Frame, context: &Context, current: MenuRow, area: Rect) {
        let controller = context.controller;
        let example = match current {
            MenuRow::TodaysPuzzle => Recipe::daily(controller.puzzles().today).variant.example(),
            MenuRow::Puzzles => Menu::Puzzles.variant(controller.settings()).example(),
            _ => self.menu.variant(controller.settings()).example(),
        };
        let resumable = controller.resumable().filter(|_| current == MenuRow::Continue);
        let game = resumable.map_or(&example, |record| record.game());
        let caption = context.text.variant(game.variant());
        frame.render_widget(Preview { game, caption, look: context.look }, area);
    }

    fn draw_list(&self, frame: &mut Frame, context: &Context, area: Rect, clicks: &mut ClickMap) {
        let (groups, rows) = (self.menu.groups(context, self.wants_custom), self.rows(context));
        let labels_of = |group: &Vec<MenuRow>| -> Vec<_> {
            group.iter().map(|&row| Some(self.label(row, context, area.width))).collect()
        };
        let labels: Vec<_> = groups.iter().map(labels_of).collect();
        let has_room_for_gaps = rows.len() + labels.len() - 1 <= area.height.into();
        let labels = if has_room_for_gaps { labels.join(&None) } else { labels.concat() };
        frame.render_stateful_widget(ChoiceList::new(labels, self.index_in(&rows)), area, clicks);

        for index in (0..rows.len()).filter(|&index| matches!(rows[index], MenuRow::Setting(_))) {
            let Some(row) = clicks.area_of(Action::Row(index)) else { continue };
            let arrow = |x| Rect { x, width: 3, ..row };
            clicks
                .add(arrow(row.x + columns(LABEL_WIDTH) + 1), Action::Turn(index, Direction::Left));
            clicks.add(arrow(row.right() - 3), Action::Turn(index, Direction::Right));
        }
    }

    fn label(&self, row: MenuRow, context: &Context, row_width: u16) -> String {
        // The pointer takes two columns, and one is left free at the right.
        let (name, room) = (row.name(context.text), usize::from(row_width).saturating_sub(3));
        if let MenuRow::Setting(setting) = row {
            let (value, room) = (
                setting.value(self.menu, self.wants_custom, context),
                room.saturating_sub(LABEL_WIDTH + 3),
            );
            let value = if setting == Setting::Starter {
                cut_to(&value, room.saturating_sub(1))
            } else {
                value
            };
            let centred = pad("", room.saturating_sub(width(&value)) / 2) + &value;
            return format!("{}‹ {}›", pad(name, LABEL_WIDTH), pad(&centred, room));
        }
        let beside = room.saturating_sub(width(name) + 1);
        let detail = match (&self.name_field, row.saved_name(context)) {
            (Some(field), _) if self.selected == Some(row) => Some(field.shown(beside)),
            (_, Some(_)) => row.detail(context).map(|name| cut_to(&name, beside)),
            _ => row.detail(context),
        };
        match detail.filter(|detail| width(detail) <= beside) {
            Some(detail) => pad(name, room - width(&detail)) + &detail,
            None => name.to_owned(),
        }
    }
}

/// The list's place, and one beside it for a preview if there is room.
fn split(body: Rect, list_height: u16) -> (Rect, Option<Rect>) {
    let height = (body.height * 3 / 4).max(LEAST_PREVIEW_HEIGHT).min(body.height);
    let gap = (body.width / 10).saturating_sub(6).max(2);
    let spare = body.width.saturating_sub(LIST_WIDTH + gap + 2).min(2 * height);
    let list_in = |area| centred(area, Size::new(LIST_WIDTH, list_height));
    if spare < LEAST_PREVIEW_WIDTH {
        return (list_in(body), None);
    }
    let both = centred(body, Size::new(LIST_WIDTH + gap + spare, height));
    let [left, preview] =
        Layout::horizontal([Length(LIST_WIDTH), Fill(1)]).spacing(gap).areas(both);
    (list_in(left), Some(preview))
}
