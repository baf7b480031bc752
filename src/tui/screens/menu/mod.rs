//! The main menu: what it offers, and what choosing each item does.

mod preview;
mod view;

pub(super) use preview::draw_preview;
pub(super) use view::draw;

use super::{Page, Screen};
use crate::game::Rules;
use crate::game::notation::Named;
use crate::play::{Opponent, Record, Setup};
use crate::tui::app::App;
use crate::tui::event::Errand;
use crate::tui::keys::{Action, Direction};

const PRESET_SIDES: [usize; 4] = [3, 4, 10, 15];

pub(in crate::tui) struct Menu {
    /// `None` stands for the first item, whichever that is.
    selected: Option<Item>,
    is_custom: bool,
    pub(super) nothing_to_resume: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue,
    Play,
    Setting(Setting),
    History,
    Scores,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Setting {
    Board,
    Width,
    Height,
    Run,
    Opponent,
    Starter,
    Language,
    Look,
}

impl Menu {
    pub(in crate::tui) fn new(setup: Setup) -> Self {
        Self {
            selected: None,
            is_custom: preset_of(setup.rules).is_none(),
            nothing_to_resume: false,
        }
    }
}

fn preset_of(rules: Rules) -> Option<usize> {
    PRESET_SIDES.iter().position(|&side| Rules::usual(side, side) == Ok(rules))
}

/// The game that Continue would go on with.
fn resumable(app: &App) -> Option<&Record> {
    let on_the_table = app.table.round.is_under_way().then(|| app.table.round.record());
    on_the_table.or(app.latest_unfinished.as_ref().map(|stored| &stored.record))
}

/// The items, in the groups that blank lines part.
fn groups(app: &App) -> [Vec<Item>; 3] {
    let start = resumable(app).map(|_| Item::Continue).into_iter().chain([Item::Play]);
    let mut settings = vec![Setting::Board];
    if app.menu.is_custom {
        settings.extend([Setting::Width, Setting::Height, Setting::Run]);
    }
    settings.push(Setting::Opponent);
    settings.extend((app.series.setup().opponent != Opponent::Human).then_some(Setting::Starter));
    settings.extend([Setting::Language, Setting::Look]);
    let others = vec![Item::History, Item::Scores, Item::Help, Item::Quit];
    [start.collect(), settings.into_iter().map(Item::Setting).collect(), others]
}

fn selected(app: &App, items: &[Item]) -> usize {
    items.iter().position(|&item| Some(item) == app.menu.selected).unwrap_or(0)
}

pub(super) fn act(app: &mut App, action: Action) {
    let items = groups(app).concat();
    let current = selected(app, &items);
    let index = match action {
        Action::Go(direction @ (Direction::Up | Direction::Down)) => {
            direction.cycle(current, items.len())
        }
        Action::Scroll(direction) => direction.step(current, items.len()),
        Action::Row(index) | Action::RowBack(index) => index,
        Action::Back => items.len() - 1,
        _ => current,
    };
    let Some(&item) = items.get(index) else { return };
    app.menu.selected = Some(item);
    app.menu.nothing_to_resume = false;
    match (action, item) {
        (Action::Go(Direction::Left) | Action::RowBack(_), Item::Setting(setting)) => {
            turn(app, setting, Direction::Left);
        }
        (Action::Go(Direction::Right), Item::Setting(_))
        | (Action::Confirm | Action::Row(_), _) => choose(app, item),
        (Action::NewGame, _) => app.start_game(),
        _ => {}
    }
}

fn choose(app: &mut App, item: Item) {
    match item {
        Item::Continue => app.continue_game(),
        Item::Play => app.start_game(),
        Item::Setting(setting) => turn(app, setting, Direction::Right),
        Item::History => app.open(Screen::History),
        Item::Scores => app.open(Screen::Page(Page::Scores)),
        Item::Help => app.act(Action::Help),
        Item::Quit => app.act(Action::Quit),
    }
}

/// Moves a setting on to its next value, or back.
fn turn(app: &mut App, setting: Setting, direction: Direction) {
    let mut setup = app.series.setup();
    match setting {
        Setting::Board => {
            let custom = PRESET_SIDES.len();
            let current = preset_of(setup.rules).filter(|_| !app.menu.is_custom).unwrap_or(custom);
            let side = PRESET_SIDES.get(direction.cycle(current, custom + 1));
            app.menu.is_custom = side.is_none();
            setup.rules =
                side.and_then(|&side| Rules::usual(side, side).ok()).unwrap_or(setup.rules);
        }
        Setting::Width | Setting::Height | Setting::Run => {
            setup.rules = resized(setup.rules, setting, direction)
        }
        Setting::Opponent => setup.opponent = next(setup.opponent, direction),
        Setting::Starter => setup.starter = next(setup.starter, direction),
        Setting::Language => {
            app.language = next(app.language, direction);
            app.settings.language = Some(app.language);
        }
        Setting::Look => {
            app.look.ascii = !app.look.ascii;
            app.settings.ascii = app.look.ascii;
        }
    }
    if !matches!(setting, Setting::Language | Setting::Look) {
        app.series.change_to(setup);
        app.settings.setup = setup;
    }
    app.errand(Errand::SaveSettings(app.settings));
}

fn next<T: Named + PartialEq>(current: T, direction: Direction) -> T {
    let index = T::ALL.iter().position(|&choice| choice == current).unwrap_or(0);
    T::ALL[direction.cycle(index, T::ALL.len())]
}

/// A run that no longer fits the board shrinks with it.
fn resized(rules: Rules, setting: Setting, direction: Direction) -> Rules {
    let turned = |changing, value: usize, range: std::ops::RangeInclusive<usize>| {
        let (least, count) = (*range.start(), range.count());
        if setting == changing {
            least + direction.cycle(value - least, count)
        } else {
            value.min(least + count - 1)
        }
    };
    let width = turned(Setting::Width, rules.width(), Rules::SIDES);
    let height = turned(Setting::Height, rules.height(), Rules::SIDES);
    let run = turned(Setting::Run, rules.run(), Rules::runs_for(width, height));
    Rules::new(width, height, run).unwrap_or(rules)
}
