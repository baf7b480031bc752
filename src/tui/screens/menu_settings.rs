//! The rows of a menu that hold a value: what each shows, and what turning it chooses.

use std::ops::RangeInclusive;

use super::context::Context;
use super::menu_items::{Menu, ticked_if};
use crate::game::notation::Named;
use crate::game::{Family, GomokuRule, Mark, Rules, Variant};
use crate::play::{Choice, Opening, Opponent, Settings, Starter, TimeControl};
use crate::text::{Texts, size, tr};
use crate::tui::keys::Direction;

/// The sides of the square boards that the Board row offers.
const SMALL_SIDES: [usize; 4] = [3, 4, 5, 6];
const SIDES_FOR_FIVE: [usize; 4] = [10, 15, 19, 20];
const CLOCKS: [Option<TimeControl>; 7] = [
    None,
    Some(TimeControl::new(1, 0)),
    Some(TimeControl::new(3, 2)),
    Some(TimeControl::new(5, 3)),
    Some(TimeControl::new(10, 5)),
    Some(TimeControl::new(15, 10)),
    Some(TimeControl::new(30, 30)),
];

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
    Clock,
    Language,
    Look,
    Motion,
}

fn preset_sides(rules: Rules) -> &'static [usize] {
    if rules.is_five_in_a_row() { &SIDES_FOR_FIVE } else { &SMALL_SIDES }
}

pub(super) fn preset_of(rules: Rules) -> Option<usize> {
    preset_sides(rules).iter().position(|&side| (side, side) == (rules.width(), rules.height()))
}

impl Setting {
    pub(super) fn name(self, text: Texts) -> &'static str {
        match self {
            Self::Game => tr!(text, "menu-game"),
            Self::Board => tr!(text, "menu-board"),
            Self::Width => tr!(text, "menu-width"),
            Self::Height => tr!(text, "menu-height"),
            Self::Run => tr!(text, "menu-run"),
            Self::Rule => tr!(text, "menu-rule"),
            Self::Opening => tr!(text, "menu-opening"),
            Self::Opponent => tr!(text, "menu-opponent"),
            Self::Starter => tr!(text, "menu-first"),
            Self::Clock => tr!(text, "menu-clock"),
            Self::Language => tr!(text, "menu-language"),
            Self::Look => tr!(text, "menu-look"),
            Self::Motion => tr!(text, "menu-motion"),
        }
    }

    pub(super) fn value(self, menu: Menu, wants_custom: bool, context: &Context) -> String {
        let (text, settings) = (context.text, context.controller.settings());
        let (setup, variant) = (settings.setup, menu.variant(settings));
        let rules = variant.grid();
        match self {
            Self::Game => tr!(text, "family-name", family = Family::of(variant)),
            Self::Board if wants_custom || preset_of(rules).is_none() => {
                tr!(text, "menu-custom").to_owned()
            }
            Self::Board => size(rules),
            Self::Width => rules.width().to_string(),
            Self::Height => rules.height().to_string(),
            Self::Run => rules.run().to_string(),
            Self::Rule => tr!(text, "rule-name", rule = rules.rule()),
            Self::Opening => tr!(text, "opening-name", opening = setup.opening),
            Self::Opponent => match setup.opponent {
                Opponent::Computer(level) => {
                    let is_passed = context.controller.scores().has_passed(variant, level);
                    ticked_if(is_passed, tr!(text, "level-name", level))
                }
                Opponent::Human => text.opponent(Opponent::Human),
            },
            Self::Starter => match (setup.opponent, setup.who_starts(), settings.names.people()) {
                (Opponent::Human, Starter::You, [person, _])
                | (Opponent::Human, Starter::Opponent, [_, person]) => text.person(&person),
                (_, starter, _) => tr!(text, "starter-name", starter),
            },
            Self::Clock => {
                setup.clock.map_or(tr!(text, "menu-off").to_owned(), |control| control.to_string())
            }
            Self::Language => settings.language.unwrap_or_default().own_name().to_owned(),
            Self::Look if settings.ascii => tr!(text, "menu-ascii").to_owned(),
            Self::Look => tr!(text, "menu-unicode").to_owned(),
            Self::Motion if settings.still => tr!(text, "menu-off").to_owned(),
            Self::Motion => tr!(text, "menu-on").to_owned(),
        }
    }

    pub(super) fn about(self, menu: Menu, context: &Context) -> String {
        let settings = context.controller.settings();
        let variant = menu.variant(settings);
        let text = context.text.for_board_of(variant);
        match self {
            Self::Game | Self::Rule => text.summary(variant),
            Self::Board => tr!(text, "about-board").to_owned(),
            Self::Width => tr!(text, "about-width").to_owned(),
            Self::Height => tr!(text, "about-height").to_owned(),
            Self::Run => tr!(text, "about-run").to_owned(),
            Self::Opening if settings.setup.opening == Opening::Swap2 => {
                tr!(text, "swap2-about").to_owned()
            }
            Self::Opening => tr!(text, "rule-about-opening").to_owned(),
            Self::Opponent => text.about_opponent(settings.setup.opponent),
            Self::Starter if settings.setup.opening == Opening::Swap2 => {
                tr!(text, "swap2-about-starter").to_owned()
            }
            Self::Starter => tr!(text, "about-starter", mark = Mark::X),
            Self::Clock => text.about_clock(settings.setup.clock),
            Self::Language => tr!(text, "about-language").to_owned(),
            Self::Look => tr!(text, "about-look").to_owned(),
            Self::Motion => tr!(text, "about-motion").to_owned(),
        }
    }

    /// The setting's next value, or the one before. `None` stands for a custom board, which is
    /// no choice yet and only shows more rows.
    pub(super) fn turned(
        self,
        direction: Direction,
        menu: Menu,
        wants_custom: bool,
        settings: &Settings,
    ) -> Option<Choice> {
        let (setup, variant) = (settings.setup, menu.variant(settings));
        let (rules, family) = (variant.grid(), next(Family::of(variant), direction));
        // A board keeps the rule for as long as its run is five.
        let board = |board: Rules| match (menu, board.under(rules.rule()).unwrap_or(board)) {
            (Menu::Puzzles, board) => Choice::PuzzleGame(Variant::Classic(board)),
            (_, board) => Choice::Board(board),
        };
        Some(match self {
            Self::Game if menu == Menu::Puzzles => Choice::PuzzleGame(family.usual_variant()),
            Self::Game => Choice::Game(family),
            Self::Board => {
                let sides = preset_sides(rules);
                let current = preset_of(rules).filter(|_| !wants_custom).unwrap_or(sides.len());
                let &side = sides.get(direction.cycle(current, sides.len() + 1))?;
                board(Rules::usual(side, side).ok()?)
            }
            Self::Width | Self::Height | Self::Run => board(self.resize(rules, direction)),
            Self::Rule => {
                let ruled = rules.under(next(rules.rule(), direction))?;
                match menu {
                    Menu::Puzzles => Choice::PuzzleGame(Variant::Classic(ruled)),
                    _ => Choice::Board(ruled),
                }
            }
            Self::Opening => Choice::Opening(next_offered(setup.opening, direction, |it| {
                it.is_offered_in(variant)
            })?),
            Self::Opponent => {
                let offered = Opponent::offered_in(variant);
                Choice::Opponent(next_offered(setup.opponent, direction, |it| {
                    offered.contains(it)
                })?)
            }
            Self::Starter if setup.opponent == Opponent::Human => {
                Choice::StarterOfTwo(next(setup.starter_of_two, direction))
            }
            Self::Starter => Choice::Starter(next(setup.starter, direction)),
            Self::Clock => {
                let index = CLOCKS.iter().position(|&clock| clock == setup.clock).unwrap_or(0);
                Choice::Clock(CLOCKS[direction.cycle(index, CLOCKS.len())])
            }
            Self::Language => {
                Choice::Language(next(settings.language.unwrap_or_default(), direction))
            }
            Self::Look => Choice::Ascii(!settings.ascii),
            Self::Motion => Choice::Still(!settings.still),
        })
    }

    /// The next board that is of the same game. A run that no longer fits shrinks with the board.
    fn resize(self, rules: Rules, direction: Direction) -> Rules {
        let new_value = |setting, value: usize, range: RangeInclusive<usize>| {
            let (least, most) = range.into_inner();
            if self == setting {
                least + direction.cycle(value - least, most - least + 1)
            } else {
                value.min(most)
            }
        };
        let (mut width, mut height, mut run) = (rules.width(), rules.height(), rules.run());
        loop {
            width = new_value(Self::Width, width, Rules::SIDES);
            height = new_value(Self::Height, height, Rules::SIDES);
            let from = if self == Self::Run { run } else { rules.run() };
            run = new_value(Self::Run, from, Rules::runs_for(width, height));
            if (run == GomokuRule::RUN) == rules.is_five_in_a_row() {
                return Rules::new(width, height, run).unwrap_or(rules);
            }
        }
    }
}

fn next<T: Named + PartialEq>(current: T, direction: Direction) -> T {
    let index = T::ALL.iter().position(|&choice| choice == current).unwrap_or(0);
    T::ALL[direction.cycle(index, T::ALL.len())]
}

fn next_offered<T: Named + PartialEq>(
    current: T,
    direction: Direction,
    is_offered: impl Fn(&T) -> bool,
) -> Option<T> {
    let all = std::iter::successors(Some(current), |&last| Some(next(last, direction)));
    all.skip(1).take(T::ALL.len()).find(is_offered)
}
