//! Picks the phrase for each situation, in the same way for every language and front end.

use std::time::Duration;

use super::columns::align_columns;
use super::phrases::Phrases;
use crate::controller::Notice;
use crate::game::notation::ListError;
use crate::game::{Mark, Refusal, Remark, Rules, Status, Variant};
use crate::play::{Opponent, Outcome, Players, Record, Scores, Tally};
use crate::store::{Listing, Stored};

/// Control and direction characters, which a terminal would act on.
pub(crate) fn is_unsafe_to_print(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, with what is unsafe to print spelled out.
pub(crate) fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if is_unsafe_to_print(c) { c.escape_default().to_string() } else { c.into() })
        .collect()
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

impl Phrases {
    /// Freestyle goes without saying.
    pub(crate) fn variant(&self, variant: Variant) -> String {
        match variant {
            Variant::Classic(rules) if rules.is_freestyle() => {
                (self.game.rules)(&size(rules), rules.run())
            }
            Variant::Classic(rules) => {
                format!("{} {}", size(rules), (self.rules.name)(rules.rule()))
            }
            _ => (self.variants.name)(variant.kind()).to_owned(),
        }
    }

    /// The same, but five in a row always names its rule.
    pub(crate) fn variant_and_rule(&self, variant: Variant) -> String {
        let grid = variant.grid();
        if !grid.is_five_in_a_row() {
            return self.variant(variant);
        }
        [&(self.game.rules)(&size(grid), grid.run()), (self.rules.name)(grid.rule())]
            .join(self.comma)
    }

    /// For a table. A run is only given where it is not the usual one for the board.
    pub(crate) fn variant_briefly(&self, variant: Variant) -> String {
        match variant {
            Variant::Classic(rules) if !rules.is_freestyle() => self.variant(variant),
            Variant::Classic(rules) if rules.has_usual_run() => size(rules),
            Variant::Classic(rules) => format!("{}/{}", size(rules), rules.run()),
            _ => self.variant(variant),
        }
    }

    /// The name of a game, and what else its screen's heading should say.
    pub(crate) fn heading(&self, variant: Variant) -> [String; 2] {
        match (variant, self.does_name_tell_the_run) {
            (Variant::Classic(rules), true) if rules.is_five_in_a_row() => [
                (self.game.name)(rules.run()),
                format!("{} {}", size(rules), (self.rules.name)(rules.rule())),
            ],
            (Variant::Classic(rules), true) => [(self.game.name)(rules.run()), size(rules)],
            (Variant::Classic(rules), false) => {
                [(self.game.name)(rules.run()), self.variant_and_rule(variant)]
            }
            (_, true) => [self.variant(variant), String::new()],
            (_, false) => [self.title.to_owned(), self.variant(variant)],
        }
    }

    pub(crate) fn opponent(&self, opponent: Opponent) -> String {
        match opponent {
            Opponent::Computer(level) => (self.game.computer_at)((self.game.level)(level)),
            Opponent::Human => self.game.second_player.to_owned(),
        }
    }

    /// An opponent in a word, for tables.
    pub(crate) fn opponent_briefly(&self, opponent: Opponent) -> &'static str {
        match opponent {
            Opponent::Computer(level) => (self.game.level)(level),
            Opponent::Human => self.game.human,
        }
    }

    pub(crate) fn player(&self, record: &Record, mark: Mark) -> String {
        let (players, name) = (record.players, record.names[mark as usize].as_deref());
        match players {
            Players::Humans => name.map_or(self.game.player[mark as usize].to_owned(), quoted),
            _ if players.is_human(mark) => self.game.you.to_owned(),
            _ => self.opponent(players.opponent()),
        }
    }

    pub(crate) fn result(&self, record: &Record) -> Option<String> {
        Some(match (record.outcome()?, record.players, record.status()) {
            (_, Players::Humans, Status::Win(mark)) => (self.game.mark_wins)(mark),
            (Outcome::Win, ..) => self.game.you_win.to_owned(),
            (Outcome::Loss, ..) => self.game.computer_wins.to_owned(),
            (Outcome::Draw, ..) => self.game.draw.to_owned(),
        })
    }

    pub(crate) fn tally(&self, opponent: Opponent, tally: Tally) -> String {
        let phrase =
            if opponent == Opponent::Human { self.game.tally_of_two } else { self.game.tally };
        phrase(tally.wins, tally.draws, tally.losses)
    }

    pub(crate) fn refusal(&self, variant: Variant, refusal: &Refusal) -> String {
        let (refused, variants, grid) = (&self.refused, &self.variants, variant.grid());
        match refusal {
            Refusal::Unreadable(typed) if variant.has_slides() => {
                (variants.not_a_slide)(&quoted(typed))
            }
            Refusal::Unreadable(typed) => (refused.unreadable)(&quoted(typed)),
            Refusal::TooLong => refused.line_too_long.to_owned(),
            Refusal::Zero => refused.zero.to_owned(),
            Refusal::OffBoard(typed) => {
                (refused.off_board)(&quoted(typed), grid.cell(grid.area() - 1))
            }
            Refusal::Taken(cell) => (refused.taken)(*cell),
            Refusal::GameOver => refused.game_over.to_owned(),
            Refusal::NoPassing => refused.no_passing.to_owned(),
            Refusal::Forbidden(cell, foul) => self.remark(Remark::Forbidden(*cell, *foul)),
            Refusal::NotGoneYet(cell) => (variants.not_gone_yet)(*cell),
            Refusal::NoPiece(cell) => (variants.no_piece)(*cell),
            Refusal::OpponentsPiece(cell) => (variants.opponents_piece)(*cell),
            Refusal::Stuck(cell) => (variants.stuck)(*cell),
            Refusal::NoDestination(cell) => (variants.no_destination)(*cell),
            Refusal::NoLine { from, to } => (variants.no_line)(*from, *to),
            Refusal::MustPlayIn(board) => self.about_board(variants.must_play_in, *board),
            Refusal::ClosedBoard(board) => (variants.closed_board)(self.board(*board)),
        }
    }

    pub(crate) fn notice(&self, notice: &Notice) -> String {
        match notice {
            Notice::Refused(variant, refusal) => self.refusal(*variant, refusal),
            Notice::Undone(Some(played)) => (self.game.undone)(*played),
            Notice::Undone(None) => self.game.nothing_to_undo.to_owned(),
            Notice::Redone(Some(played)) => (self.game.redone)(*played),
            Notice::Redone(None) => self.game.nothing_to_redo.to_owned(),
            Notice::NotPasted(None) => self.refused.no_pasted_moves.to_owned(),
            Notice::NotPasted(Some(error)) => (self.refused.not_pasted)(&self.file_error(error)),
            Notice::Pasted { caveats, is_finished } => {
                let words = |caveat| self.caveat(caveat, self.records.rule_by_menu);
                // A small window shows only the beginning, so what was assumed comes last.
                let offer = is_finished.then(|| self.records.press_v.to_owned());
                self.prose(offer.into_iter().chain(caveats.iter().map(words)))
            }
            Notice::NoOpeningFound => self.rules.no_opening_found.to_owned(),
            Notice::NothingToResume => self.menu.nothing_to_resume.to_owned(),
        }
    }

    pub(crate) fn list_error(&self, variant: Variant, error: &ListError) -> String {
        let cause = match &error.refusal {
            Refusal::Unreadable(typed) if !variant.has_slides() => {
                (self.refused.not_a_cell)(&quoted(typed))
            }
            refusal => self.refusal(variant, refusal),
        };
        (self.refused.in_move)(error.move_number, &cause)
    }

    /// Cells or moves, with commas between.
    pub(crate) fn list(&self, items: &[impl ToString]) -> String {
        items.iter().map(ToString::to_string).collect::<Vec<_>>().join(self.comma)
    }

    /// Sentences one after another.
    pub(crate) fn prose(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(self.between_sentences)
    }

    pub(crate) fn age(&self, age: Option<Duration>) -> String {
        let Some(age) = age else { return "?".to_owned() };
        match age.as_secs() / 60 {
            0 => self.history.just_now.to_owned(),
            minutes @ ..60 => (self.history.minutes_ago)(minutes),
            minutes @ ..1440 => (self.history.hours_ago)(minutes / 60),
            minutes => (self.history.days_ago)(minutes / 1440),
        }
    }

    /// A heading, then a line for each board and opponent.
    pub(crate) fn score_table(&self, scores: &Scores) -> Vec<String> {
        let mut rows = vec![self.scores.columns.map(String::from).to_vec()];
        for (variant, opponent, tally) in scores.rows() {
            let names = [self.variant(variant), self.opponent_briefly(opponent).to_owned()];
            let counts = [tally.wins, tally.draws, tally.losses, tally.streak, tally.assisted];
            rows.push(names.into_iter().chain(counts.map(|count| count.to_string())).collect());
        }
        align_columns(&rows, 2)
    }

    /// A heading, then a line for each game. It is empty until the computer has been beaten.
    pub(crate) fn highest_beaten(&self, scores: &Scores) -> Vec<String> {
        let row =
            |(&variant, &level)| vec![self.variant(variant), (self.game.level)(level).to_owned()];
        let rows: Vec<_> = scores.highest_beaten().iter().map(row).collect();
        let heading = (!rows.is_empty()).then(|| self.scores.highest_beaten.to_owned());
        heading.into_iter().chain(align_columns(&rows, 2)).collect()
    }

    /// A heading, then a line for each saved game. Practice is in brackets, because it does not count.
    pub(crate) fn history_table(&self, listing: &Listing) -> Vec<String> {
        if listing.games.is_empty() {
            return vec![self.history.empty.to_owned()];
        }
        let heading =
            self.history.columns.into_iter().chain([self.records.file]).map(String::from).collect();
        let row = |stored: &Stored| {
            let record = &stored.record;
            let result = self.result(record).unwrap_or_else(|| self.history.unfinished.to_owned());
            vec![
                if record.practice { format!("({result})") } else { result },
                with_plain_x(&self.variant_briefly(record.game().variant())),
                self.opponent_briefly(record.players.opponent()).to_owned(),
                record.game().moves().len().to_string(),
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
    pub(crate) fn score_notes(
        &self,
        scores: &Scores,
    ) -> impl Iterator<Item = &'static str> + use<> {
        let has_humans = scores.rows().any(|(_, opponent, _)| opponent == Opponent::Human);
        [self.scores.note].into_iter().chain(has_humans.then_some(self.scores.note_on_humans))
    }
}

/// For output that is not the full screen. Any terminal shows an x, and any screen reader says it.
pub(crate) fn with_plain_x(text: &str) -> String {
    text.replace('×', "x")
}
