//! The menus' rows: which there are, what each says, and what turning a setting chooses.

use std::ops::RangeInclusive;

use super::context::Context;
use crate::game::notation::Named;
use crate::game::{GameKind, Rules};
use crate::play::{Choice, Opponent, Settings};
use crate::text::{Texts, size, tr};
use crate::tui::keys::Direction;

const PRESET_SIDES: [usize; 4] = [3, 4, 10, 15];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Menu {
    Main,
    Puzzles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuRow {
    Continue,
    Play,
    Puzzles,
    NewPuzzle,
    TodaysPuzzle,
    MissedWins,
    Back,
    Setting(Setting),
    History,
    Scores,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Game,
    Board,
    Width,
    Height,
    Run,
    Rule,
    Opening,
    Opponent,
    Starter,
    Language,
    Look,
    Motion,
}

/// The items, in the groups that blank lines separate.
pub(super) fn groups(menu: Menu, context: &Context, is_custom: bool) -> [Vec<MenuRow>; 3] {
    let start = context
        .controller
        .resumable()
        .map(|_| MenuRow::Continue)
        .into_iter()
        .chain([MenuRow::Play, MenuRow::Puzzles]);
    let setup = context.controller.settings().setup;
    let mut settings = vec![Setting::Game];
    if setup.kind == GameKind::Classic {
        settings.push(Setting::Board);
        settings.extend(
            [Setting::Width, Setting::Height, Setting::Run].into_iter().filter(|_| is_custom),
        );
        settings.extend(
            [Setting::Rule, Setting::Opening]
                .into_iter()
                .filter(|_| setup.rules.is_five_in_a_row()),
        );
    }
    if menu == Menu::Puzzles {
        settings.retain(|&setting| setting != Setting::Opening);
        let kinds = vec![MenuRow::NewPuzzle, MenuRow::TodaysPuzzle, MenuRow::MissedWins];
        return [kinds, settings.into_iter().map(MenuRow::Setting).collect(), vec![MenuRow::Back]];
    }
    settings.push(Setting::Opponent);
    if setup.opponent != Opponent::Human {
        settings.push(Setting::Starter);
    }
    settings.extend([Setting::Language, Setting::Look, Setting::Motion]);
    let others = vec![MenuRow::History, MenuRow::Scores, MenuRow::Help, MenuRow::Quit];
    [start.collect(), settings.into_iter().map(MenuRow::Setting).collect(), others]
}

pub(super) fn preset_of(rules: Rules) -> Option<usize> {
    PRESET_SIDES
        .iter()
        .position(|&side| (side, side) == (rules.width(), rules.height()) && rules.has_usual_run())
}

impl MenuRow {
    pub(super) fn name(self, text: Texts) -> &'static str {
        match self {
            Self::Continue => tr!(text, "menu-resume"),
            Self::Play => tr!(text, "menu-play"),
            Self::Puzzles => tr!(text, "puzzle-menu-title"),
            Self::NewPuzzle => tr!(text, "puzzle-new"),
            Self::TodaysPuzzle => tr!(text, "puzzle-today"),
            Self::MissedWins => tr!(text, "puzzle-from-games"),
            Self::Back => tr!(text, "menu-main-menu"),
            Self::Setting(Setting::Game) => tr!(text, "menu-game"),
            Self::Setting(Setting::Board) => tr!(text, "menu-board"),
            Self::Setting(Setting::Width) => tr!(text, "menu-width"),
            Self::Setting(Setting::Height) => tr!(text, "menu-height"),
            Self::Setting(Setting::Run) => tr!(text, "menu-run"),
            Self::Setting(Setting::Rule) => tr!(text, "menu-rule"),
            Self::Setting(Setting::Opening) => tr!(text, "menu-opening"),
            Self::Setting(Setting::Opponent) => tr!(text, "menu-opponent"),
            Self::Setting(Setting::Starter) => tr!(text, "menu-first"),
            Self::Setting(Setting::Language) => tr!(text, "menu-language"),
            Self::Setting(Setting::Look) => tr!(text, "menu-look"),
            Self::Setting(Setting::Motion) => tr!(text, "menu-motion"),
            Self::History => tr!(text, "menu-history"),
            Self::Scores => tr!(text, "menu-scores"),
            Self::Help => tr!(text, "menu-help"),
            Self::Quit => tr!(text, "menu-quit"),
        }
    }

    /// A line of explanation, for the items that need one of their own.
    pub(super) fn about(self, context: &Context) -> Option<&'static str> {
        let (text, puzzles) = (context.text, context.controller.puzzles());
        Some(match self {
            Self::Setting(Setting::Opening) => tr!(text, "rule-about-opening"),
            Self::Puzzles => tr!(text, "puzzle-about-puzzles"),
            Self::NewPuzzle => tr!(text, "puzzle-about-new"),
            Self::TodaysPuzzle if puzzles.progress.has_done(puzzles.today) => {
                tr!(text, "puzzle-today-is-done")
            }
            Self::TodaysPuzzle => tr!(text, "puzzle-about-today"),
            Self::MissedWins => tr!(text, "puzzle-about-from-games"),
            _ => return None,
        })
    }
}

impl Setting {
    pub(super) fn value(self, settings: Settings, is_custom: bool, text: Texts) -> String {
        let (setup, rules) = (settings.setup, settings.setup.rules);
        match self {
            Self::Game => tr!(text, "variant-name", game = setup.kind),
            Self::Board if is_custom => tr!(text, "menu-custom").to_owned(),
            Self::Board => size(rules),
            Self::Width => rules.width().to_string(),
            Self::Height => rules.height().to_string(),
            Self::Run => rules.run().to_string(),
            Self::Rule => tr!(text, "rule-name", rule = rules.rule()),
            Self::Opening => tr!(text, "opening-name", opening = setup.opening),
            Self::Opponent => text.opponent(setup.opponent),
            Self::Starter => tr!(text, "starter-name", starter = setup.starter),
            Self::Language => settings.language.unwrap_or_default().own_name().to_owned(),
            Self::Look if settings.ascii => tr!(text, "menu-ascii").to_owned(),
            Self::Look => tr!(text, "menu-unicode").to_owned(),
            Self::Motion if settings.still => tr!(text, "menu-off").to_owned(),
            Self::Motion => tr!(text, "menu-on").to_owned(),
        }
    }

    /// The setting's next value, or the one before. `None` stands for a custom board, which is
    /// no choice yet and only shows more rows.
    pub(super) fn turned(
        self,
        direction: Direction,
        settings: Settings,
        is_custom: bool,
    ) -> Option<Choice> {
        let (setup, rules) = (settings.setup, settings.setup.rules);
        // A board keeps the rule for as long as its run is five.
        let board = |board: Rules| Choice::Board(board.under(rules.rule()).unwrap_or(board));
        Some(match self {
            Self::Rule => Choice::Board(rules.under(next(rules.rule(), direction))?),
            Self::Opening => Choice::Opening(next(setup.opening, direction)),
            Self::Game => Choice::Game(next(setup.kind, direction)),
            Self::Board => {
                let custom = PRESET_SIDES.len();
                let current = preset_of(rules).filter(|_| !is_custom).unwrap_or(custom);
                let &side = PRESET_SIDES.get(direction.cycle(current, custom + 1))?;
                board(Rules::usual(side, side).ok()?)
            }
            Self::Width | Self::Height | Self::Run => board(self.resize(rules, direction)),
            Self::Opponent => {
                let offered = Opponent::offered_in(setup.variant());
                let all = std::iter::successors(Some(setup.opponent), |&last| {
                    Some(next(last, direction))
                });
                Choice::Opponent(all.skip(1).find(|opponent| offered.contains(opponent))?)
            }
            Self::Starter => Choice::Starter(next(setup.starter, direction)),
            Self::Language => {
                Choice::Language(next(settings.language.unwrap_or_default(), direction))
            }
            Self::Look => Choice::Ascii(!settings.ascii),
            Self::Motion => Choice::Still(!settings.still),
        })
    }

    /// A run that no longer fits the board shrinks with it.
    fn resize(self, rules: Rules, direction: Direction) -> Rules {
        let new_value = |setting, value: usize, range: RangeInclusive<usize>| {
            let (least, most) = range.into_inner();
            if self == setting {
                least + direction.cycle(value - least, most - least + 1)
            } else {
                value.min(most)
            }
        };
        let width = new_value(Self::Width, rules.width(), Rules::SIDES);
        let height = new_value(Self::Height, rules.height(), Rules::SIDES);
        let run = new_value(Self::Run, rules.run(), Rules::runs_for(width, height));
        Rules::new(width, height, run).unwrap_or(rules)
    }
}

fn next<T: Named + PartialEq>(current: T, direction: Direction) -> T {
    let index = T::ALL.iter().position(|&choice| choice == current).unwrap_or(0);
    T::ALL[direction.cycle(index, T::ALL.len())]
}
