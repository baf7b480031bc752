//! Puts into words how far a player has come: at puzzles, and up the levels of a game.

use super::columns::align_columns;
use super::{Texts, tr};
use crate::controller::{Controller, Mode, OpenPuzzle, Puzzles};
use crate::engine::Level;
use crate::game::{AnyGame, Variant};
use crate::play::{NextStep, Opponent, Outcome, Players, Record};
use crate::puzzle::{DailyResult, Help, Progress, daily_number};
use crate::store::as_one_line;

impl Texts {
    /// A few words for each figure.
    pub(crate) fn progress(self, progress: &Progress, variant: Variant) -> Vec<String> {
        vec![
            tr!(self, "puzzle-rating", rating = progress.rating(variant).to_string()),
            tr!(self, "puzzle-solved-count", count = progress.total(|game| game.solved)),
            tr!(self, "puzzle-streak", count = progress.streak()),
        ]
    }

    /// The same for the open puzzle. That of a day also has the run of days.
    pub(crate) fn progress_beside(self, controller: &Controller, variant: Variant) -> Vec<String> {
        let progress = &controller.puzzles().progress;
        let days =
            controller.puzzle().and_then(OpenPuzzle::day).map(|day| progress.days_in_a_row(day));
        let run = days.map(|days| tr!(self, "puzzle-days-in-a-row", days));
        self.progress(progress, variant).into_iter().chain(run).collect()
    }

    /// `None` until a puzzle has been tried.
    pub(crate) fn puzzle_totals(self, progress: &Progress) -> Option<String> {
        let tried = Some(progress.total(|game| game.tried)).filter(|&tried| tried > 0)?;
        let solved = progress.total(|game| game.solved);
        let first = progress.total(|game| game.on_first_try);
        let second = progress.total(|game| game.on_second_try);
        Some(tr!(
            self,
            "puzzle-totals",
            tried,
            solved,
            first,
            second,
            helped = solved - first - second
        ))
    }

    /// A heading, then a line for each game.
    pub(crate) fn puzzle_table(self, progress: &Progress) -> Vec<String> {
        let heading = [
            tr!(self, "puzzle-menu-title"),
            tr!(self, "puzzle-column-tried"),
            tr!(self, "puzzle-column-solved"),
            tr!(self, "puzzle-column-first-try"),
            tr!(self, "puzzle-column-second-try"),
            tr!(self, "puzzle-column-rating"),
        ];
        let mut rows = vec![heading.map(String::from).to_vec()];
        for (&variant, game) in progress.figures() {
            let counts = [game.tried, game.solved, game.on_first_try, game.on_second_try];
            let figures = counts.iter().map(usize::to_string).chain([game.rating.to_string()]);
            rows.push([self.variant(variant)].into_iter().chain(figures).collect());
        }
        align_columns(&rows, 1)
    }

    pub(crate) fn about_todays_puzzle(self, Puzzles { progress, today, .. }: &Puzzles) -> String {
        let number = daily_number(*today);
        match progress.has_done(*today) {
            true => tr!(self, "puzzle-today-is-done", number),
            false => tr!(self, "puzzle-about-today", number),
        }
    }

    /// The line that a player shares.
    pub(crate) fn daily_result(self, result: DailyResult) -> String {
        let how = match result.help {
            Help::NONE => tr!(self, "puzzle-solved-at-once").to_owned(),
            help => self.solved(help),
        };
        let (number, days) = (daily_number(result.day), result.days_in_a_row);
        let heading = tr!(self, "puzzle-share", number, count = result.win_in);
        self.prose(
            [heading, how]
                .into_iter()
                .chain((days > 1).then(|| tr!(self, "puzzle-share-run", days))),
        )
    }

    /// The result of a day's puzzle once it is solved, and otherwise the game on the board.
    pub(crate) fn line_to_copy(self, controller: &Controller) -> Option<String> {
        let day = controller.puzzle().and_then(OpenPuzzle::day);
        if let Some(result) = day.and_then(|day| controller.puzzles().progress.daily_result(day)) {
            return Some(self.daily_result(result));
        }
        let of_position = |game: &AnyGame| Record {
            practice: true,
            ..Record::new(game.clone(), Players::PEOPLE, 0)
        };
        let record = match controller.mode() {
            Mode::Menu | Mode::Continuing | Mode::Receiving(_) | Mode::Lobby(_) => return None,
            Mode::Game(game) if game.is_too_soon_to_send() => return None,
            Mode::Game(game) => game.round.record(),
            Mode::Review { open, .. } => &open.record,
            Mode::Analysis { board, .. } => &of_position(board.game()),
            Mode::Puzzle(open) => &of_position(&open.solving()?.puzzle.game),
        };
        (!record.game().is_untouched() || record.is_over()).then(|| as_one_line(record))
    }

    pub(crate) fn about_opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(level) => {
                self.prose([tr!(self, "about-level", level), tr!(self, "about-friend").to_owned()])
            }
            Opponent::Human => tr!(self, "about-second-player").to_owned(),
        }
    }

    /// As the row of a menu.
    pub(crate) fn next_step(self, step: NextStep) -> String {
        match step {
            NextStep::Level(level) => tr!(self, "menu-play-level", level),
            NextStep::Game(family) => tr!(self, "menu-try-game", family),
        }
    }

    /// `None` unless this game has passed the highest level.
    pub(crate) fn top_reached(self, record: &Record) -> Option<String> {
        record.level_passed().filter(|&level| level == Level::Best)?;
        Some(match record.outcome()? {
            Outcome::Draw => tr!(self, "game-top-by-a-draw").to_owned(),
            _ => tr!(self, "game-top").to_owned(),
        })
    }
}
