//! What the players are called, and what passes between two of them.

use super::columns::cut_to;
use super::sentences::escaped;
use super::{Argument, Texts, tr};
use crate::controller::Receipt;
use crate::game::Mark;
use crate::play::{Name, Opponent, Person, Record, Rivals, Tally};

/// A user's text, safe to print. Only a record from elsewhere has a name that must be cut short.
pub(crate) fn shown_name(name: &str) -> String {
    let start: String = name.chars().take(4 * Name::MOST_COLUMNS).collect();
    escaped(&cut_to(&start, Name::MOST_COLUMNS))
}

impl Texts {
    pub(crate) fn player(self, record: &Record, mark: Mark) -> String {
        match (record.players.of(mark), record.name(mark)) {
            (Opponent::Human, None) if !record.players.are_people() => {
                tr!(self, "game-you").to_owned()
            }
            (Opponent::Human, _) => self.person(&record.person(mark)),
            (computer, _) => self.opponent(computer),
        }
    }

    pub(crate) fn person(self, person: &Person) -> String {
        match person {
            Person::You => tr!(self, "game-you").to_owned(),
            Person::Friend => tr!(self, "game-friend").to_owned(),
            Person::PlayerOne => tr!(self, "game-player-one").to_owned(),
            Person::Named(name) => shown_name(name),
            Person::PlayerTwo => tr!(self, "game-player-two").to_owned(),
        }
    }

    /// For the subject of a sentence. With no name, a mark is plainer than `Player 1`.
    pub(super) fn name_or_mark(self, record: &Record, mark: Mark) -> Argument<'static> {
        match record.person(mark) {
            Person::PlayerOne | Person::PlayerTwo => mark.into(),
            person => self.person(&person).into(),
        }
    }

    /// Between two people.
    pub(crate) fn whose_move(self, record: &Record, mark: Mark) -> String {
        match record.name(mark) {
            Some(name) => tr!(self, "game-name-to-move", name = shown_name(name), mark),
            None => tr!(self, "game-mark-to-move", mark),
        }
    }

    /// In a word or two, for tables.
    pub(crate) fn rivals(self, rivals: &Rivals) -> String {
        match rivals {
            Rivals::Computer(level) => tr!(self, "level-name", level = *level),
            Rivals::People(
                [Person::PlayerOne, Person::PlayerTwo] | [Person::You, Person::Friend],
            ) => tr!(self, "game-human").to_owned(),
            Rivals::People(people) => {
                people.each_ref().map(|person| self.person(person)).join(" - ")
            }
        }
    }

    /// The same for a record. A study goes by its title, its names or its first comment, if it has any.
    pub(crate) fn players_briefly(self, record: &Record) -> String {
        if !record.is_a_study() {
            return self.rivals(&record.rivals());
        }
        let of_start = record.tree.annotation_of(None);
        let title = of_start.and_then(|it| it.properties.get("GN")?.first().cloned());
        let names = Some(Vec::from_iter(record.names.iter().flatten().cloned()).join(" - "));
        let comment = record.tree.comment(0).and_then(|it| it.lines().next()).map(String::from);
        let known = [title, names, comment].into_iter().flatten().find(|words| !words.is_empty());
        known.map_or("-".to_owned(), |words| shown_name(&words))
    }

    pub(crate) fn tally(self, rivals: &Rivals, tally: Tally) -> String {
        let Tally { wins: won, draws: drawn, losses: lost, .. } = tally;
        match rivals {
            Rivals::People(people) => {
                let [first, second] = people.each_ref().map(|person| self.person(person));
                tr!(self, "game-tally-of-two", first, won, drawn, second, lost)
            }
            Rivals::Computer(_) => tr!(self, "game-tally", won, drawn, lost),
        }
    }

    pub(crate) fn ask_to_resign(self, record: &Record, loser: Mark) -> String {
        match record.players.are_people() && !record.is_remote() {
            true => tr!(self, "resign-question-of-two", player = self.name_or_mark(record, loser)),
            false => tr!(self, "resign-question").to_owned(),
        }
    }

    pub(crate) fn draw_offered(self, record: &Record, by: Mark) -> String {
        if record.is_by_message() {
            return tr!(self, "message-draw-question").to_owned();
        }
        let [player, other] = [by, by.other()].map(|mark| self.name_or_mark(record, mark));
        tr!(self, "draw-offered", player, other)
    }

    pub(super) fn receipt(self, receipt: &Receipt) -> String {
        match receipt {
            Receipt::NewGame => tr!(self, "message-new-game").to_owned(),
            Receipt::Added(moves) if moves.is_empty() => tr!(self, "message-taken").to_owned(),
            Receipt::Added(moves) => tr!(self, "message-adds", moves = self.list(moves)),
            Receipt::FinishedElsewhere => tr!(self, "message-finished-elsewhere").to_owned(),
            Receipt::NothingNew => tr!(self, "message-nothing-new").to_owned(),
            Receipt::LinkGivenUp => tr!(self, "message-in-place-of-link").to_owned(),
            Receipt::Differs => tr!(self, "message-differs").to_owned(),
        }
    }
}
