//! The menus' rows: which there are, and what each says.

use super::context::Context;
use super::menu_settings::{Setting, preset_of};
use crate::game::{Family, Rules, Variant};
use crate::play::{Name, Opponent, Settings};
use crate::text::{Texts, tr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Menu {
    Main,
    /// The board, the rule and the like, for the game that Play starts. Two people find their names here.
    Game,
    Puzzles,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MenuRow {
    Continue,
    Play,
    Setting(Setting),
    TodaysPuzzle,
    Puzzles,
    NewPuzzle,
    MissedWins,
    Host,
    Join,
    PlayByMessage,
    OwnName,
    FriendsName,
    History,
    Settings,
    Back,
    Quit,
}

impl Menu {
    /// The game that its rows show and change.
    pub(super) fn variant(self, settings: &Settings) -> Variant {
        if self == Self::Puzzles { settings.puzzle_variant() } else { settings.setup.variant() }
    }

    /// Its rows, in the groups that blank lines separate. A custom board has rows for its sides.
    pub(super) fn groups(self, context: &Context, wants_custom: bool) -> Vec<Vec<MenuRow>> {
        use MenuRow::{
            Back, Continue, FriendsName, History, Host, Join, MissedWins, NewPuzzle, OwnName, Play,
            PlayByMessage, Puzzles, Quit, TodaysPuzzle,
        };
        let (controller, settings) = (context.controller, context.controller.settings());
        let rows = |settings: &[Setting]| settings.iter().copied().map(MenuRow::Setting).collect();
        let mut of_the_game = settings_of(self.variant(settings), wants_custom);
        if self == Self::Game {
            of_the_game.extend(
                self.variant(settings).grid().is_five_in_a_row().then_some(Setting::Opening),
            );
            of_the_game.extend([Setting::Starter, Setting::Clock]);
        }
        match self {
            Self::Main => vec![
                controller.resumable().map(|_| Continue).into_iter().chain([Play]).collect(),
                rows(&[Setting::Game, Setting::Opponent]),
                vec![TodaysPuzzle, Puzzles],
                vec![History, MenuRow::Settings, Quit],
            ],
            Self::Game if is_for_two(context) => {
                let chosen = [vec![OwnName, FriendsName], rows(&of_the_game)].concat();
                vec![vec![Play, Host, Join, PlayByMessage], chosen, vec![Back]]
            }
            Self::Game => vec![vec![Play], rows(&of_the_game), vec![Back]],
            Self::Puzzles => vec![vec![NewPuzzle, MissedWins], rows(&of_the_game), vec![Back]],
            Self::Settings => {
                vec![rows(&[Setting::Language, Setting::Look, Setting::Motion]), vec![Back]]
            }
        }
    }
}

pub(super) fn is_for_two(context: &Context) -> bool {
    context.controller.settings().setup.opponent == Opponent::Human
}

/// Those that apply to this game.
fn settings_of(variant: Variant, wants_custom: bool) -> Vec<Setting> {
    let Variant::Classic(rules) = variant else { return vec![Setting::Game] };
    let is_custom = wants_custom || preset_of(rules).is_none();
    let is_five = Family::of(variant) == Family::FiveInARow;
    let has_runs = Rules::runs_for(rules.width(), rules.height()).count() > 1;
    let all = [
        (Setting::Game, true),
        (Setting::Board, true),
        (Setting::Width, is_custom),
        (Setting::Height, is_custom),
        (Setting::Run, has_runs && !is_five),
        (Setting::Rule, is_five),
    ];
    all.into_iter().filter_map(|(setting, applies)| applies.then_some(setting)).collect()
}

impl MenuRow {
    pub(super) fn name(self, text: Texts) -> &'static str {
        match self {
            Self::Continue => tr!(text, "menu-resume"),
            Self::Play => tr!(text, "menu-play"),
            Self::Setting(setting) => setting.name(text),
            Self::TodaysPuzzle => tr!(text, "puzzle-today"),
            Self::Puzzles => tr!(text, "puzzle-menu-title"),
            Self::NewPuzzle => tr!(text, "puzzle-new"),
            Self::MissedWins => tr!(text, "puzzle-from-games"),
            Self::Host => tr!(text, "menu-host"),
            Self::Join => tr!(text, "menu-join"),
            Self::PlayByMessage => tr!(text, "menu-by-message"),
            Self::OwnName => tr!(text, "menu-own-name"),
            Self::FriendsName => tr!(text, "menu-friends-name"),
            Self::History => tr!(text, "menu-history"),
            Self::Settings => tr!(text, "menu-settings"),
            Self::Back => tr!(text, "menu-main-menu"),
            Self::Quit => tr!(text, "menu-quit"),
        }
    }

    /// The name that it holds, if it is the row of one.
    pub(super) fn saved_name<'a>(self, context: &Context<'a>) -> Option<&'a Name> {
        let names = &context.controller.settings().names;
        match self {
            Self::OwnName => Some(&names.own),
            Self::FriendsName => Some(&names.friend),
            _ => None,
        }
    }

    /// What stands at the right of its name, if it is no setting.
    pub(super) fn detail(self, context: &Context) -> Option<String> {
        let (text, controller) = (context.text, context.controller);
        match self {
            Self::Continue => Some(text.variant(controller.resumable()?.game().variant())),
            Self::OwnName => Some(text.person(&controller.settings().names.people()[0])),
            Self::FriendsName => Some(text.person(&controller.settings().names.people()[1])),
            Self::TodaysPuzzle => {
                let (progress, today) =
                    (&controller.puzzles().progress, controller.puzzles().today);
                let days = Some(progress.days_in_a_row(today)).filter(|&days| days > 0)?;
                Some(ticked_if(progress.has_done(today), tr!(text, "puzzle-days-briefly", days)))
            }
            _ => None,
        }
    }

    /// Its line of help.
    pub(super) fn about(self, menu: Menu, context: &Context) -> String {
        let (text, controller) = (context.text, context.controller);
        let settings = controller.settings();
        match self {
            Self::Continue => controller.resumable().map_or_else(String::new, |record| {
                if record.is_over() {
                    return tr!(text, "about-send-the-result", player = text.friend(record));
                } else if record.is_remote() {
                    return tr!(text, "about-continue-remotely", player = text.friend(record));
                }
                let opponent = text.opponent(record.players.opponent);
                tr!(text, "about-continue", opponent, number = record.game().moves().len() + 1)
            }),
            Self::Play => {
                let opponent = text.opponent(settings.setup.opponent);
                let game = tr!(
                    text,
                    "about-play",
                    description = text.variant(menu.variant(settings)),
                    opponent
                );
                let clock = settings.setup.clock.map(|control| {
                    tr!(text, "about-play-with-clock", control = control.to_string())
                });
                text.prose([game].into_iter().chain(clock))
            }
            Self::Setting(setting) => setting.about(menu, context),
            Self::TodaysPuzzle => text.about_todays_puzzle(controller.puzzles()),
            Self::Puzzles => tr!(text, "puzzle-about-puzzles").to_owned(),
            Self::NewPuzzle => tr!(text, "puzzle-about-new").to_owned(),
            Self::MissedWins => tr!(text, "puzzle-about-from-games").to_owned(),
            Self::Host => tr!(text, "about-host").to_owned(),
            Self::Join => tr!(text, "about-join").to_owned(),
            Self::PlayByMessage => tr!(text, "about-by-message").to_owned(),
            Self::OwnName | Self::FriendsName => {
                tr!(text, "about-name", count = Name::MOST_COLUMNS)
            }
            Self::History => tr!(text, "about-history").to_owned(),
            Self::Settings => tr!(text, "about-settings").to_owned(),
            Self::Back => tr!(text, "about-back").to_owned(),
            Self::Quit => tr!(text, "about-quit").to_owned(),
        }
    }
}

pub(super) fn ticked_if(is_done: bool, words: String) -> String {
    if is_done { words + " ✓" } else { words }
}
