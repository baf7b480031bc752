//! The controller alone, with no front end and no disk.

mod advice;
mod by_message;
mod clock;
mod endings;
mod games;
mod modes;
mod pasting;
mod puzzles;
mod remote;
mod swap2;
mod thinking;

use super::*;
use crate::engine::{Level, SearchControl};
use crate::game::Variant;
use crate::game::notation::write_list;
use crate::play::{Opponent, Record, Settings, Setup};
use crate::store::{Listing, SaveQueue, Store, StoreReply, StoreRequest, Stored};
use crate::testing::{place, position, record, rules};

const EASY: Opponent = Opponent::Computer(Level::Easy);
/// X's third move, b1, loses it.
const LOST: &str = "b3 c3 a1 b2 b1 c1 a3 c2";

fn set_up(opponent: Opponent, moves: &str) -> Controller {
    set_up_on(Variant::DEFAULT, opponent, moves)
}

fn set_up_on(variant: Variant, opponent: Opponent, moves: &str) -> Controller {
    launch(
        Request::SetUp(crate::testing::set_up(variant, moves)),
        Setup { opponent, ..Setup::default() },
        1,
    )
}

fn launch(first_request: Request, setup: Setup, seed: u64) -> Controller {
    Controller::new(Launch {
        first_request,
        settings: Settings { setup, ..Settings::default() },
        choices: Vec::new(),
        usual_opponent: Some(EASY),
        seed,
        thinking_time: ThinkingTime::default(),
        warning: None,
    })
}

/// Runs every job, and returns what the store is asked for meanwhile.
fn run(
    controller: &mut Controller,
    requests: impl IntoIterator<Item = Request>,
) -> Vec<StoreRequest> {
    let (mut asked, mut requests) = (Vec::new(), requests.into_iter());
    loop {
        let effects = controller.take_effects();
        if effects.is_empty() {
            let Some(request) = requests.next() else { return asked };
            controller.request(request);
        }
        for effect in effects {
            match effect {
                Effect::Store(request) if *request == StoreRequest::FindUnfinished => {
                    controller.accept_reply(StoreReply::LatestUnfinished(None))
                }
                Effect::Store(request) => asked.push(*request),
                Effect::Think(id, job) => {
                    let accept = |answer| controller.accept_answer(id, answer);
                    Thinker::new(ThinkingTime::default()).run(
                        &job,
                        &SearchControl::default(),
                        accept,
                    );
                }
                Effect::StopThinking | Effect::Link(_) => {}
            }
        }
    }
}

fn saves(asked: &[StoreRequest]) -> Vec<&Record> {
    asked
        .iter()
        .filter_map(
            |request| if let StoreRequest::Save(record) = request { Some(record) } else { None },
        )
        .collect()
}

fn play(name: &str) -> Request {
    Request::Play(place(name))
}

/// The request that opens the analysis board on the game or the puzzle.
fn analyze(controller: &Controller) -> Request {
    Request::Analyze(controller.mode().analysis_start().unwrap())
}

fn moves(controller: &Controller) -> String {
    write_list(controller.game().unwrap().round.game().moves())
}

fn in_play(controller: &Controller) -> &Record {
    controller.game().unwrap().round.record()
}

fn wants_thought(controller: &mut Controller) -> bool {
    controller.take_effects().iter().any(|effect| matches!(effect, Effect::Think(..)))
}

/// A store with no folder keeps its games in memory.
fn listing_of(records: impl IntoIterator<Item = Record>) -> Listing {
    let mut queue = SaveQueue::new(Store::new(None));
    for record in records {
        queue.handle(StoreRequest::Save(record));
        queue.handle(StoreRequest::SwitchTo(None));
    }
    match queue.handle(StoreRequest::List).pop() {
        Some(StoreReply::Listed(listing)) => listing,
        other => panic!("{other:?}"),
    }
}

fn stored(record: Record) -> Stored {
    listing_of([record]).games.remove(0)
}
