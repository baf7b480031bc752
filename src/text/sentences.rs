//! Picks the phrase for each situation, in the same way for every language and front end.

use std::time::Duration;

use super::columns::align_columns;
use super::{Texts, tr};
use crate::controller::{Difficulty, Notice};
use crate::game::{Rules, Status, Variant};
use crate::play::{Opponent, Outcome, Person, Record, RecordKind, Scores};
use crate::store::{Listing, Stored};

/// Control and direction characters, which a terminal would act on.
fn is_unsafe_to_print(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, with what is unsafe to print spelled out.
pub(crate) fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if is_unsafe_to_print(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
}

/// JSON lets some of those characters stand in a string, so they get its own escapes.
pub(crate) fn escaped_json(json: &str) -> String {
    let escape = |c: char| format!("\\u{:04x}", u32::from(c));
    json.chars().map(|c| if is_unsafe_to_print(c) { escape(c) } else { c.into() }).collect()
}

/// A user's text, safe to print and short enough to quote in a sentence.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(20) {
        Some((end, _)) => escaped(&text[..end]) + "...",
        None => escaped(text),
    }
}

pub(crate) fn size(rules: Rules) -> String {
    format!("{}×{}", rules.width(), rules.height())
}

impl Texts {
    /// Freestyle goes without saying.
    pub(crate) fn variant(self, variant: Variant) -> String {
        match variant {
            Variant::Classic(rules) if rules.is_freestyle() => {
                tr!(self, "classic-board", size = size(rules), run = rules.run())
            }
            Variant::Classic(rules) => {
                format!("{} {}", size(rules), tr!(self, "rule-name", rule = rules.rule()))
            }
            _ => tr!(self, "variant-name", game = variant.kind()),
        }
    }

    /// The same, but five in a row always names its rule.
    pub(crate) fn variant_and_rule(self, variant: Variant) -> String {
        let grid = variant.grid();
        if !grid.is_five_in_a_row() {
            return self.variant(variant);
        }
        [
            tr!(self, "classic-board", size = size(grid), run = grid.run()),
            tr!(self, "rule-name", rule = grid.rule()),
        ]
        .join(tr!(self, "list-separator"))
    }

    /// For a table. A run is only given where it is not the usual one for the board.
    pub(crate) fn variant_briefly(self, variant: Variant) -> String {
        match variant {
            Variant::Classic(rules) if !rules.is_freestyle() => self.variant(variant),
            Variant::Classic(rules) if rules.has_usual_run() => size(rules),
            Variant::Classic(rules) => format!("{}/{}", size(rules), rules.run()),
            _ => self.variant(variant),
        }
    }

    /// The name of a game, and what else its screen's heading should say.
    pub(crate) fn heading(self, variant: Variant) -> [String; 2] {
        let name_tells_the_run = tr!(self, "classic-name-tells-the-run") == "yes";
        match (variant, name_tells_the_run) {
            (Variant::Classic(rules), true) if rules.is_five_in_a_row() => [
                tr!(self, "classic-name", run = rules.run()),
                format!("{} {}", size(rules), tr!(self, "rule-name", rule = rules.rule())),
            ],
            (Variant::Classic(rules), true) => {
                [tr!(self, "classic-name", run = rules.run()), size(rules)]
            }
            (Variant::Classic(rules), false) => {
                [tr!(self, "classic-name", run = rules.run()), self.variant_and_rule(variant)]
            }
            (_, true) => [self.variant(variant), String::new()],
            (_, false) => [tr!(self, "title").to_owned(), self.variant(variant)],
        }
    }

    pub(crate) fn opponent(self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(level) => tr!(self, "game-computer-at", level),
            Opponent::Human => tr!(self, "game-second-player").to_owned(),
        }
    }

    pub(crate) fn result(self, record: &Record) -> Option<String> {
        Some(match (record.outcome()?, record.players.opponent, record.status()) {
            (_, Opponent::Human, Status::Win(winner)) if record.person(winner) != Person::You => {
                tr!(self, "game-mark-wins", mark = self.name_or_mark(record, winner))
            }
            (Outcome::Win, ..) => tr!(self, "game-you-win").to_owned(),
            (Outcome::Loss, ..) => tr!(self, "game-computer-wins").to_owned(),
            (Outcome::Draw, ..) => tr!(self, "game-draw").to_owned(),
        })
    }

    pub(crate) fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Refused(variant, refusal) => self.bad_move(*variant, refusal),
            Notice::Undone(Some(played)) => tr!(self, "game-undone", played = *played),
            Notice::Undone(None) => tr!(self, "game-nothing-to-undo").to_owned(),
            Notice::Redone(Some(played)) => tr!(self, "game-redone", played = *played),
            Notice::Redone(None) => tr!(self, "game-nothing-to-redo").to_owned(),
            Notice::NotPasted(None) => tr!(self, "refused-no-pasted-moves").to_owned(),
            Notice::NotPasted(Some(error)) => {
                tr!(self, "refused-not-pasted", cause = self.file_error(error))
            }
            Notice::Pasted { caveats, is_finished } => {
                let words = |caveat| self.caveat(caveat, tr!(self, "record-rule-by-menu"));
                // A small window shows only the beginning, so what was assumed comes last.
                let offer = is_finished.then(|| tr!(self, "record-press-v").to_owned());
                self.prose(offer.into_iter().chain(caveats.iter().map(words)))
            }
            Notice::ReadFromFile(caveats) => self.prose(self.caveats(caveats)),
            Notice::Received(receipt) => self.receipt(receipt),
            Notice::Analysis(notice) => self.analysis_notice(*notice),
            Notice::FriendsTurn => tr!(self, "message-friends-turn").to_owned(),
            Notice::NotYourTurn => tr!(self, "link-not-your-turn").to_owned(),
            Notice::NoLink => tr!(self, "link-is-needed").to_owned(),
            Notice::CoachIsOff => tr!(self, "link-coach-is-off").to_owned(),
            Notice::RematchMustWait => tr!(self, "link-rematch-must-wait").to_owned(),
            Notice::GameIsOver => tr!(self, "link-game-is-over").to_owned(),
            Notice::TakenBack => tr!(self, "link-taken-back").to_owned(),
            Notice::Declined(offer) => self.offer_declined(*offer).to_owned(),
            Notice::BadInvitation(error) => self.bad_invitation(*error),
            Notice::LeaveFirst => tr!(self, "link-leave-first").to_owned(),
            Notice::OwnInvitation => tr!(self, "link-own-invitation").to_owned(),
            Notice::InvitationCopied => tr!(self, "link-invitation-copied").to_owned(),
            Notice::NothingOffered => tr!(self, "answer-to-nothing").to_owned(),
            Notice::DrawDeclined => tr!(self, "draw-declined").to_owned(),
            Notice::StillInOpening => tr!(self, "swap2-not-yet").to_owned(),
            Notice::Copied(line) => tr!(self, "game-copied", line = line.as_str()),
            Notice::NoSuchPuzzles(Difficulty::Easier) => tr!(self, "puzzle-none-easier").to_owned(),
            Notice::NoSuchPuzzles(Difficulty::Harder) => tr!(self, "puzzle-none-harder").to_owned(),
            Notice::NoOpeningFound => tr!(self, "rule-no-opening-found").to_owned(),
            Notice::NothingToResume => tr!(self, "menu-nothing-to-resume").to_owned(),
        }
    }

    /// Cells or moves, with commas between.
    pub(crate) fn list(self, items: &[impl ToString]) -> String {
        items.iter().map(ToString::to_string).collect::<Vec<_>>().join(tr!(self, "list-separator"))
    }

    /// Sentences one after another.
    pub(crate) fn prose(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(tr!(self, "sentence-separator"))
    }

    pub(crate) fn age(self, age: Option<Duration>) -> String {
        let Some(age) = age else { return "?".to_owned() };
        match age.as_secs() / 60 {
            0 => tr!(self, "history-just-now").to_owned(),
            minutes @ ..60 => tr!(self, "history-minutes-ago", minutes),
            minutes @ ..1440 => tr!(self, "history-hours-ago", hours = minutes / 60),
            minutes => tr!(self, "history-days-ago", days = minutes / 1440),
        }
    }

    pub(crate) fn score_columns(self) -> [&'static str; 7] {
        [
            tr!(self, "scores-column-game"),
            tr!(self, "scores-column-opponent"),
            tr!(self, "scores-column-won"),
            tr!(self, "scores-column-drawn"),
            tr!(self, "scores-column-lost"),
            tr!(self, "scores-column-streak"),
            tr!(self, "scores-column-assisted"),
        ]
    }

    pub(crate) fn history_columns(self) -> [&'static str; 5] {
        [
            tr!(self, "history-column-result"),
            tr!(self, "history-column-game"),
            tr!(self, "history-column-opponent"),
            tr!(self, "history-column-moves"),
            tr!(self, "history-column-age"),
        ]
    }

    /// A heading, then a line for each board and opponent.
    pub(crate) fn score_table(self, scores: &Scores) -> Vec<String> {
        let mut rows = vec![self.score_columns().map(String::from).to_vec()];
        for (variant, rivals, tally) in scores.rows() {
            let names = [self.variant(variant), self.rivals(rivals)];
            let counts = [tally.wins, tally.draws, tally.losses, tally.streak, tally.assisted];
            rows.push(names.into_iter().chain(counts.map(|count| count.to_string())).collect());
        }
        align_columns(&rows, 2)
    }

    /// A heading, then a line for each game. It is empty until the computer has been beaten.
    pub(crate) fn highest_beaten(self, scores: &Scores) -> Vec<String> {
        let row = |(&variant, &level)| vec![self.variant(variant), tr!(self, "level-name", level)];
        let rows: Vec<_> = scores.highest_beaten().iter().map(row).collect();
        let heading = (!rows.is_empty()).then(|| tr!(self, "scores-highest-beaten").to_owned());
        heading.into_iter().chain(align_columns(&rows, 2)).collect()
    }

    /// A heading, then a line for each saved game. Practice is in brackets, because it does not count.
    pub(crate) fn history_table(self, listing: &Listing) -> Vec<String> {
        if listing.games.is_empty() {
            return vec![tr!(self, "history-empty").to_owned()];
        }
        let heading = self
            .history_columns()
            .into_iter()
            .chain([tr!(self, "history-column-file")])
            .map(String::from)
            .collect();
        let row = |stored: &Stored| {
            let record = &stored.record;
            let result =
                self.result(record).unwrap_or_else(|| tr!(self, "history-unfinished").to_owned());
            vec![
                match record.kind {
                    RecordKind::Study => tr!(self, "history-study").to_owned(),
                    RecordKind::Game if record.practice => format!("({result})"),
                    RecordKind::Game => result,
                },
                with_plain_x(&self.variant_briefly(record.game().variant())),
                self.players_briefly(record),
                record.move_count().to_string(),
                self.age(listing.age_of(stored)),
                escaped(&stored.file()),
            ]
        };
        align_columns(
            &[heading].into_iter().chain(listing.games.iter().map(row)).collect::<Vec<_>>(),
            6,
        )
    }

    /// What a reader of the table of scores needs to be told.
    pub(crate) fn score_notes(self, scores: &Scores) -> impl Iterator<Item = &'static str> + use<> {
        let has_humans = scores.rows().any(|(_, rivals, _)| rivals.opponent() == Opponent::Human);
        [tr!(self, "scores-note")]
            .into_iter()
            .chain(has_humans.then_some(tr!(self, "scores-note-on-humans")))
    }
}

/// For output that is not the full screen. Any terminal shows an x, and any screen reader says it.
pub(crate) fn with_plain_x(text: &str) -> String {
    text.replace('×', "x")
}
