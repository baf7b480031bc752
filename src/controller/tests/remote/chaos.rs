//! Seeded runs in which messages are late, cross and get lost, and either program is killed.

use std::collections::BTreeMap;

use tempfile::TempDir;

use super::SECOND;
use super::pair::Pair;
use crate::controller::{Mode, Notice, Request, Update};
use crate::game::notation::Named;
use crate::game::{AnyGame, Ending, GameKind, SeededRng};
use crate::link::{Cause, LinkState};
use crate::play::LinkRole::{self, Guest, Host};
use crate::play::{Opening, Record, Setup, Starter, TimeControl};
use crate::store::Store;
use crate::testing::{invitation, rules, runs};

fn any_setup(rng: &mut SeededRng) -> Setup {
    let usual = Setup {
        clock: TimeControl::read("0.025+0.2").filter(|_| rng.below(2) == 0),
        starter_of_two: rng.pick(Starter::ALL).unwrap(),
        ..Setup::default()
    };
    match rng.below(4) {
        0 => Setup { rules: rules(7, 7, 5), opening: Opening::Swap2, ..usual },
        1 => Setup { opening: Opening::Fair, ..usual },
        _ => Setup { kind: rng.pick(GameKind::ALL).unwrap(), ..usual },
    }
}

fn any_request(pair: &Pair, role: LinkRole, rng: &mut SeededRng) -> Option<Request> {
    let Mode::Game(game) = pair.controller(role).mode() else { return None };
    Some(match rng.below(60) {
        0 => Request::Resign,
        1 | 2 => Request::OfferADraw,
        3..=7 => Request::Undo,
        8..=14 => Request::Accept,
        15..=19 => Request::Decline,
        _ if game.round.is_over() => Request::NewGame,
        _ => match rng.pick(game.round.choices()) {
            Some(choice) => Request::ChooseInSwap2(choice),
            None => Request::Play(rng.pick(&game.round.game().legal_moves())?),
        },
    })
}

/// Returns the games, and counts the takebacks.
fn run(seed: u64, takebacks: &mut usize) -> Vec<Record> {
    let (rng, folders) = (&mut SeededRng::new(seed), [(); 2].map(|()| TempDir::new().unwrap()));
    // A disk is slow, so few runs have one.
    let stores = folders.each_ref().map(|it| Store::new((seed < 8).then(|| it.path().to_owned())));
    let mut pair = Pair::apart(any_setup(rng), stores);
    let mut shown: Vec<(u64, AnyGame)> = Vec::new();
    for _ in 0..600 {
        let role = rng.pick(LinkRole::ALL).unwrap();
        let latest = pair.controller(role).resumable().map(|record| record.is_settled());
        match rng.below(100) {
            0 => drop(pair.cut()),
            1 if role == Guest => drop(pair.restart(Guest, Request::Join(invitation()))),
            1 | 2
                if latest == Some(false)
                    && pair.history(role).iter().any(|it| !it.is_settled()) =>
            {
                pair.restart(role, Request::Continue);
            }
            3..=12 => pair.notice_any_cut(role).connect_if_possible(),
            13..=18 => drop(pair.pass_time(role, SECOND)),
            19..=64 => drop(pair.deliver_to(role)),
            _ => any_request(&pair, role, rng).into_iter().for_each(|it| {
                pair.request(role, it);
            }),
        }
        for update in pair.take_updates(role) {
            *takebacks += usize::from(update == Update::Notice(Notice::TakenBack));
            if let Update::PersonMoved(_) | Update::FriendMoved(_) = update {
                shown.push((pair.record(role).seed, pair.record(role).game().clone()));
            }
        }
        if let LinkState::Waiting(Some(cause)) | LinkState::Closed(cause) = pair.state(role) {
            assert_eq!(cause, Cause::Lost, "seed {seed}");
        }
    }

    pair.mend().request(Guest, Request::TryAgain);
    let [hosts, guests] = [Host, Guest].map(|role| {
        let mut games = pair.mend().history(role);
        games.sort_by_key(|record| record.seed);
        games
    });
    assert_eq!(hosts.len(), guests.len(), "seed {seed}");
    for (host, guest) in hosts.iter().zip(&guests) {
        let essence =
            |it: &Record| (it.seed, it.tree.clone(), it.conclusion(), it.swap2, it.assisted);
        assert_eq!(essence(host), essence(guest), "seed {seed}");
        assert_eq!(host.players.own, guest.players.own.other(), "seed {seed}");
        assert!([host, guest].iter().all(|it| it.is_settled() == it.is_over()), "seed {seed}");
    }
    for (id, game) in shown {
        let mut with_it = hosts.iter().filter(|record| record.seed == id);
        assert!(with_it.next().unwrap().tree.includes(&game.into()), "seed {seed}");
        assert_eq!(with_it.next(), None, "seed {seed}");
    }
    hosts
}

#[test]
fn both_sides_end_with_the_same_games_and_every_move_that_either_saw() {
    let (mut endings, mut takebacks) = (BTreeMap::new(), 0);
    for record in (0..runs(1_000)).flat_map(|seed| run(seed, &mut takebacks)) {
        *endings.entry(record.conclusion().map(|it| it.ending.name())).or_insert(0) += 1;
    }
    for ending in [Ending::Line, Ending::Resignation, Ending::Agreement, Ending::Time] {
        assert!(endings[&Some(ending.name())] > 20, "too few to prove much: {endings:?}");
    }
    assert!(takebacks > 100, "{takebacks}");
}
