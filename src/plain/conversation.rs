//! Saying a line at a time, and turning the controller's updates into sentences.

use std::io::{self, Write};
use std::ops::ControlFlow;

use super::diagram::{diagram, holdings};
use super::driver::Driver;
use super::keyboard::Keyboard;
use crate::controller::{ActiveGame, Mode, Notice, OpenReview, PuzzleChange, Request, Update};
use crate::game::{AnyGame, Mark, Swap2Choice};
use crate::play::{Offer, Record, Turn};
use crate::text::{Texts, tr, with_plain_x};

pub(super) struct Conversation<'a> {
    pub(super) driver: Driver,
    pub(super) text: Texts,
    pub(super) keyboard: Keyboard,
    pub(super) output: &'a mut dyn Write,
    /// A screen reader would read out every empty cell of it, after every move.
    pub(super) draws_the_grid: bool,
}

/// `Break` means that the player has left.
pub(super) type Flow = io::Result<ControlFlow<()>>;

impl Conversation<'_> {
    pub(super) fn describe(&mut self, game: &AnyGame) -> io::Result<()> {
        self.show(game)?;
        self.say(&holdings(game, self.text).join("\n"))
    }

    pub(super) fn toggle_grid(&mut self) -> io::Result<()> {
        self.draws_the_grid = !self.draws_the_grid;
        self.say(match self.draws_the_grid {
            true => tr!(self.text, "plain-grid-is-on"),
            false => tr!(self.text, "plain-grid-is-off"),
        })
    }

    pub(super) fn show(&mut self, game: &AnyGame) -> io::Result<()> {
        if self.draws_the_grid {
            self.say(&diagram(game))?;
        }
        game.remarks().into_iter().try_for_each(|remark| self.say(&self.text.remark(remark)))
    }

    pub(super) fn send(&mut self, request: Request) -> io::Result<()> {
        self.driver.controller.request(request);
        self.finish_work()
    }

    /// Saves, tells and thinks, in that order, until it is the player's turn to speak.
    pub(super) fn finish_work(&mut self) -> io::Result<()> {
        loop {
            self.driver.save();
            for update in self.driver.controller.take_updates() {
                if let Some(words) = self.words_for(&update) {
                    self.say(&words)?;
                }
            }
            let Some((id, job)) = self.driver.job.take() else { return Ok(()) };
            // A review is printed as it comes, and an error waits until its job has ended.
            let (text, output, mut printed) = (self.text, &mut *self.output, Ok(()));
            self.driver.think(id, &job, |open, note| {
                if printed.is_ok() {
                    printed =
                        writeln!(output, "{}", text.review_lines(&open.record, &open.review, note));
                }
            });
            printed?;
        }
    }

    fn words_for(&self, update: &Update) -> Option<String> {
        let text = self.text;
        match update {
            Update::GameOpened if self.game()?.round.turn() == Turn::Opening => None,
            Update::GameOpened | Update::OpeningDealt => {
                let record = self.record()?;
                let [x, o] = Mark::BOTH.map(|mark| text.player(&record, mark));
                let description = text.variant(record.game().variant());
                let introduction = match record.swap2_step() {
                    Some(_) => {
                        tr!(text, "plain-swap2-introduction", description, opener = x, other = o)
                    }
                    None => tr!(text, "plain-introduction", description, x, o),
                };
                let (variant, kind) = (record.game().variant(), record.game().variant().kind());
                let rules = variant.has_unusual_rules().then(|| text.how_to_play(variant));
                let how_to_move = text.how_to_move(kind).to_owned();
                let lines = [introduction].into_iter().chain(rules).chain([how_to_move]);
                Some(lines.chain(self.marks_set_up(record.game())).collect::<Vec<_>>().join("\n"))
            }
            Update::ComputerMoved(_) => text.computers_move(self.game()?),
            Update::FriendMoved(played) => {
                let (record, game) = (self.record()?, self.game()?.round.game());
                let board = text.board_just_won(game).filter(|_| game.last_move() == Some(*played));
                Some(text.prose([text.friend_plays(&record, *played)].into_iter().chain(board)))
            }
            Update::PlayerOffered(offer) => Some(text.own_offer(*offer).to_owned()),
            Update::FriendOffered(offer) => {
                let how = match offer {
                    Offer::Rematch => tr!(text, "plain-how-to-accept-a-rematch"),
                    _ => tr!(text, "plain-how-to-answer"),
                };
                Some(text.prose([text.friends_offer(&self.record()?, *offer), how.to_owned()]))
            }
            Update::LobbyOpened | Update::LinkChanged => self.link_news(),
            Update::StonesPlaced(stones) => Some(text.stones_placed(stones)),
            Update::ChosenInSwap2(Swap2Choice::Take(_)) => text.colours_chosen(&self.record()?),
            Update::DrawOffered => {
                let offer = text.draw_offered(&self.record()?, self.game()?.draw_offer()?);
                Some(text.prose([offer, tr!(text, "plain-how-to-accept").to_owned()]))
            }
            Update::HintReady => {
                let (game, hint) = (self.game()?.round.game(), self.game()?.hint()?);
                let cells = text.marks_to_look_at(game, &hint.idea.other_cells());
                Some(text.prose(text.hint(game, hint).into_iter().chain(cells)))
            }
            Update::PersonMoved(played) => {
                let game = self.game()?.round.game();
                let plays = text.plays(game.to_move().other(), *played);
                Some(text.prose([plays, text.board_just_won(game)?]))
            }
            Update::Notice(notice @ Notice::Redone(Some(played))) => {
                let game = self.game()?.round.game();
                let reply = game.last_move().filter(|last| last != played);
                let reply = reply.map(|reply| text.plays(game.to_move().other(), reply));
                let board = text.board_just_won(game).filter(|_| reply.is_some());
                Some(text.prose([text.notice(notice)].into_iter().chain(reply).chain(board)))
            }
            // What follows a result says how to review it here.
            Update::Notice(Notice::Pasted { caveats, .. }) => {
                let notice = Notice::Pasted { caveats: caveats.clone(), is_finished: false };
                (!caveats.is_empty()).then(|| text.notice(&notice))
            }
            // That is on the standard error already.
            Update::Notice(Notice::ReadFromFile(_)) => None,
            Update::Notice(notice) => Some(text.notice(notice)),
            Update::ReviewOpened => {
                let OpenReview { record, review } = self.driver.controller.review()?;
                let heading = text.review_heading(record);
                let old = review
                    .notes
                    .iter()
                    .filter(|_| review.is_finished())
                    .map(|note| text.review_lines(record, review, note));
                let nothing =
                    review.notes.is_empty().then(|| tr!(text, "coach-no-moves").to_owned());
                Some(
                    [heading]
                        .into_iter()
                        .chain(text.first_lesson(review))
                        .chain(old)
                        .chain(nothing)
                        .collect::<Vec<_>>()
                        .join("\n"),
                )
            }
            Update::AnalysisOpened => Some(tr!(text, "analysis-how-to-analyze").to_owned()),
            Update::PuzzleWanted => Some(tr!(text, "puzzle-searching").to_owned()),
            Update::Puzzle(PuzzleChange::Set) => {
                let open = self.driver.controller.puzzle()?;
                let variant = open.variant()?;
                let heading = text.list(&[text.puzzle_title(open), text.variant_and_rule(variant)]);
                let mut lines = vec![heading];
                if variant.has_unusual_rules() {
                    lines.extend([
                        text.how_to_play(variant),
                        text.how_to_move(variant.kind()).to_owned(),
                    ]);
                }
                lines.push(tr!(text, "puzzle-how-to-solve").to_owned());
                Some(
                    [&lines[..], &self.marks_set_up(&open.solving()?.position)].concat().join("\n"),
                )
            }
            Update::ChosenInSwap2(_)
            | Update::Ended
            | Update::AnalysisMoved
            | Update::Puzzle(_) => None,
        }
    }

    /// The marks that a position starts with, which no move has announced.
    fn marks_set_up(&self, game: &AnyGame) -> Vec<String> {
        let is_empty = game.grid().cells().all(|cell| game.mark_at(cell).is_none());
        if is_empty { Vec::new() } else { holdings(game, self.text) }
    }

    /// The game that the player is at, and not one that they have left or are analysing.
    pub(super) fn game(&self) -> Option<&ActiveGame> {
        if let Mode::Game(game) = self.driver.controller.mode() { Some(game) } else { None }
    }

    pub(super) fn record(&self) -> Option<Record> {
        self.game().map(|game| game.round.record().clone())
    }

    pub(super) fn say(&mut self, words: &str) -> io::Result<()> {
        writeln!(self.output, "{}", with_plain_x(words))
    }
}
