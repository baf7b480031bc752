//! A game that two people send each other as a line of text. Each line has the whole game and its id,
//! so it can be pasted anywhere in the program, and finds the saved game that it belongs to.

use super::active_game::ActiveGame;
use super::messages::Notice;
use super::mode::Mode;
use super::state::Controller;
use crate::game::{Move, Swap2, Swap2Step};
use crate::play::{Opponent, Players, Record, Round, Seat, Setup, Starter};
use crate::store::{StoreRequest, Stored};

/// What came of a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Receipt {
    NewGame,
    /// It is a finished game that was not played here.
    FinishedElsewhere,
    /// There are no moves if it only brought a choice or a result.
    Added(Vec<Move>),
    NothingNew,
    /// It is of a game between two machines, which now goes on by message.
    LinkGivenUp,
    /// It does not go on from the saved game, and so became another.
    Differs,
}

impl Controller {
    /// The player starts, since it is they who have to send the first line.
    pub(super) fn start_by_message(&mut self) {
        self.settings.setup.opponent = Opponent::Human;
        let setup = Setup { clock: None, ..self.settings.setup.started_by(Starter::You) };
        let record = self.next_record(setup, setup.variant().start());
        self.start_with_opening(Record { seat: Seat::ByMessage, ..record });
    }

    pub(super) fn look_for_game_of(&mut self, message: Record) {
        self.switch_to(Mode::Receiving(Box::new(message)));
        self.ask_store(StoreRequest::List);
    }

    /// Once the games have been listed.
    pub(super) fn receive(&mut self, message: Record) {
        let same_match = |stored: &&Stored| is_same_match(&stored.record, &message);
        let (counted, practice): (Vec<&Stored>, Vec<&Stored>) = self
            .listing
            .games
            .iter()
            .filter(same_match)
            .partition(|stored| !stored.record.practice);
        let begins =
            |whole: &Record, part: &Record| whole.game().moves().starts_with(part.game().moves());
        let earlier =
            counted.iter().find(|it| !it.record.is_over() && begins(&message, &it.record));
        let finished = practice.iter().filter(|it| it.record.is_over() && message.is_over());
        let later = counted.iter().chain(finished).find(|it| begins(&it.record, &message));
        let is_new = counted.is_empty();
        let receipt = match earlier.or(later).map(|&stored| stored.clone()) {
            Some(stored) if stored.record.link.is_some() => {
                self.go_on_without_link(stored, &message)
            }
            Some(stored) => {
                self.resume(stored);
                self.game_mut()
                    .map_or(Receipt::NothingNew, |game| catch_up(&mut game.round, &message))
            }
            None if message.is_over() => {
                let record = Record { seat: Seat::Here, ..message };
                self.open_new(ActiveGame::new(Round::finished_elsewhere(record)));
                if is_new { Receipt::FinishedElsewhere } else { Receipt::Differs }
            }
            None => {
                self.join_by_message(message);
                if is_new { Receipt::NewGame } else { Receipt::Differs }
            }
        };
        self.notify(Notice::Received(receipt));
    }

    /// Two whose machines no longer reach each other can go on by message. A line that neither adds
    /// anything nor lets the player move is no reason to.
    fn go_on_without_link(&mut self, stored: Stored, message: &Record) -> Receipt {
        let record = Record { seat: Seat::ByMessage, clock: None, ..stored.record.clone() };
        let mut round = Round::resume(record);
        round.set_link(None);
        if catch_up(&mut round, message) == Receipt::NothingNew && !round.is_humans_turn() {
            self.resume(stored);
            return Receipt::NothingNew;
        }
        self.resume_as(round, stored);
        Receipt::LinkGivenUp
    }

    /// The player takes the side whose turn it is.
    fn join_by_message(&mut self, message: Record) {
        let players = Players { own: message.to_act(), ..Players::PEOPLE };
        let set_out = Swap2Step::PlaceThree.stones();
        let opening =
            message.swap2.filter(|&swap2| swap2 != Swap2::ThreeStones).map_or(0, |_| set_out);
        let assisted = !message.game().start().is_usual();
        let record = Record {
            players,
            names: self.settings.names.of(players),
            opening,
            assisted,
            ..message
        };
        self.series.follow(&record, &mut self.settings.setup);
        self.open_new(ActiveGame::new(Round::start(record)));
    }
}

impl ActiveGame {
    /// Whoever gets a first line takes the side to move, so it must not go out on the player's turn.
    pub(crate) fn is_too_soon_to_send(&self) -> bool {
        let (round, record) = (&self.round, self.round.record());
        record.is_by_message()
            && round.is_humans_turn()
            && (record.swap2_step().is_some() || !round.is_under_way())
    }
}

fn is_same_match(saved: &Record, message: &Record) -> bool {
    saved.match_id() == message.match_id()
        && saved.players.are_people()
        && saved.game().rewound(0) == message.game().rewound(0)
}

/// Adds whatever the message has that the game lacks.
fn catch_up(round: &mut Round, message: &Record) -> Receipt {
    let before = round.record().clone();
    let (ours, theirs) = (before.game().moves(), message.game().moves());
    // A result can cross the player's last move on its way.
    let added = theirs.strip_prefix(ours).or(ours.starts_with(theirs).then_some(&[]));
    let Some(added) = added.filter(|_| !before.is_over()) else { return Receipt::NothingNew };
    match added {
        [] => {}
        // Any more than one move were not all the friend's to make.
        [_, _, ..] if before.swap2_step().is_none() => round.set_up(added),
        _ => round.take_moves(added),
    }
    if let Some(step) = round.record().swap2_step()
        && let Some(&made) = step.choices().iter().find(|&&it| step.after(it) == message.swap2)
    {
        round.choose(made);
    }
    if let Some(conclusion) = message.off_the_board {
        round.end(conclusion);
    }
    if *round.record() == before { Receipt::NothingNew } else { Receipt::Added(added.to_vec()) }
}
