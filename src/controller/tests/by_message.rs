//! Two controllers with a store each, which have nothing in common but the lines that pass.

use super::swap2::swap2;
use super::*;
use crate::game::notation::Named;
use crate::game::{Family, Mark, Swap2Choice};
use crate::play::Outcome;
use crate::store::as_one_line;

struct Correspondent {
    controller: Controller,
    /// With no folder, it keeps its games in memory.
    saves: SaveQueue,
}

impl Correspondent {
    fn new(setup: Setup, seed: u64) -> Self {
        Self {
            controller: launch(Request::OpenMenu, setup, seed),
            saves: SaveQueue::new(Store::new(None)),
        }
    }

    fn send(&mut self, request: Request) -> &mut Self {
        self.controller.request(request);
        while let effects = self.controller.take_effects()
            && !effects.is_empty()
        {
            for effect in effects {
                let Effect::Store(request) = effect else {
                    panic!("the computer has no part in it")
                };
                self.saves
                    .handle(*request)
                    .into_iter()
                    .for_each(|reply| self.controller.accept_reply(reply));
            }
        }
        self
    }

    fn line(&self) -> String {
        as_one_line(in_play(&self.controller))
    }

    fn receive(&mut self, line: &str) -> Receipt {
        match self.send(Request::Paste(line.to_owned())).controller.take_updates().pop() {
            Some(Update::Notice(Notice::Received(receipt))) => receipt,
            other => panic!("{other:?} for {line}"),
        }
    }

    fn games(&mut self) -> Vec<Record> {
        let listing = self.send(Request::CountScores).controller.listing();
        listing.games.iter().map(|stored| stored.record.clone()).collect()
    }
}

#[test]
fn each_side_ends_with_one_game_that_counts_in_every_game_whatever_its_menu_has() {
    for &family in Family::ALL {
        let mut sides = [
            Correspondent::new(Setup::default().with(family.usual_variant()), 1),
            Correspondent::new(swap2(EASY), 2),
        ];
        sides[0].send(Request::NewGameByMessage);
        for turn in 0..5 {
            let mover = &mut sides[turn % 2];
            let chosen = in_play(&mover.controller).game().legal_moves()[0];
            let line =
                mover.send(if turn < 4 { Request::Play(chosen) } else { Request::Resign }).line();
            if turn > 1 {
                sides[1 - turn % 2].send(Request::OpenMenu);
            }
            sides[1 - turn % 2].receive(&line);
        }
        for (side, outcome) in sides.iter_mut().zip([Outcome::Loss, Outcome::Win]) {
            let [game] = &side.games()[..] else { panic!("{family:?}") };
            assert_eq!(
                (game.game().variant(), game.game().moves().len()),
                (family.usual_variant(), 4)
            );
            assert!(game.outcome() == Some(outcome) && !game.practice && !game.assisted);
        }
    }
}

#[test]
fn a_line_finds_its_own_game_and_neither_an_old_nor_a_changed_one_spoils_it() {
    let mut side = Correspondent::new(Setup::default(), 1);
    let [first, second] =
        [(); 2].map(|()| side.send(Request::NewGameByMessage).send(play("b2")).line());
    assert_eq!(side.receive(&format!("{first} a1")), Receipt::Added(vec![place("a1")]));
    assert_eq!(side.receive(&first), Receipt::NothingNew);
    assert_eq!(
        side.receive(&format!("{second} c3 ").to_uppercase()),
        Receipt::Added(vec![place("c3")])
    );
    assert_eq!(side.games().len(), 2);
    assert_eq!(side.receive(&format!("{first} a2")), Receipt::Differs);
    let mut games: Vec<String> =
        side.games().iter().map(|game| write_list(game.game().moves())).collect();
    games.sort();
    assert_eq!(games, ["b2 a1", "b2 a2", "b2 c3"]);
}

#[test]
fn the_friends_move_is_not_the_players_to_make_and_undo_steps_over_it() {
    let mut side = Correspondent::new(Setup::default(), 1);
    let line = side.send(Request::NewGameByMessage).send(play("b2")).send(play("a1")).line();
    assert_eq!(side.controller.take_updates().pop(), Some(Update::Notice(Notice::FriendsTurn)));
    side.receive(&format!("{line} c3"));
    assert_eq!(moves(&side.send(Request::Undo).controller), "");
    assert_eq!(moves(&side.send(Request::Redo).controller), "b2 c3");
}

#[test]
fn a_line_is_found_however_a_chat_has_wrapped_it() {
    let line = "[Game \"classic\"] [Board \"3x3\"] [Match \"0000abcd\"] b2";
    let mangled = [
        line.replace(' ', "\r\n"),
        line.replace(' ', "\n> "),
        format!("Ann: {line}"),
        format!("```\n{line}\n```"),
        format!("{line}\nI nearly played a1.\n"),
        format!("{line}\r\n\r\n该你了"),
        format!("{line}\n\n-- \nAnn\n\nOn Monday Bo wrote:\n> {line} a1"),
    ];
    for text in mangled {
        let mut side = Correspondent::new(Setup::default(), 1);
        assert_eq!((side.receive(&text), side.line()), (Receipt::NewGame, line.to_owned()));
    }
}

#[test]
fn words_that_may_hide_a_move_refuse_a_line_and_a_wrapped_result_stands() {
    let line = "[Game \"classic\"] [Board \"3x3\"] [Match \"0000abcd\"] b2";
    for ending in [" then a1", "\na1 is next", "\n1 a1"] {
        let mut side = Correspondent::new(Setup::default(), 1);
        assert_eq!(side.send(Request::Paste(format!("{line}{ending}"))).games(), [], "{ending}");
    }
    for ending in ["\nresign", "\nblack\nresigns", "\n1/2-1/2", "\npass\npass"] {
        let mut side = Correspondent::new(Setup::default(), 1);
        side.receive(&format!("{line}{ending}\nGood game"));
        assert!(in_play(&side.controller).is_over(), "{ending}");
    }
}

#[test]
fn a_finished_line_that_is_not_the_saved_game_says_so_and_is_kept_once() {
    let mut side = Correspondent::new(Setup::default(), 1);
    let won = side
        .send(Request::NewGameByMessage)
        .send(play("b2"))
        .line()
        .replace("] b2", "] a1 a2 b1 b2 c1");
    assert_eq!([side.receive(&won), side.receive(&won)], [Receipt::Differs, Receipt::NothingNew]);
    assert_eq!(side.games().iter().map(|game| game.practice).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_friend_cannot_win_a_game_that_counts_by_moving_for_both() {
    let mut side = Correspondent::new(Setup::default(), 1);
    let line = side.send(Request::NewGameByMessage).send(play("b2")).line();
    side.receive(&format!("{line} a1 c3 a2 c2 a3"));
    assert!(side.games()[0].is_over() && side.games()[0].practice);
}

#[test]
fn swap2_goes_by_message_too() {
    for (two_more, taken) in [(false, Mark::X), (false, Mark::O), (true, Mark::X), (true, Mark::O)]
    {
        let (mut ann, mut bo) =
            (Correspondent::new(swap2(EASY), 1), Correspondent::new(Setup::default(), 2));
        ann.send(Request::NewGameByMessage).send(play("h8")).send(play("i9")).send(play("j7"));
        assert_eq!(bo.receive(&ann.line()), Receipt::NewGame);
        if two_more {
            bo.send(Request::ChooseInSwap2(Swap2Choice::PlaceTwo))
                .send(play("a1"))
                .send(play("b2"));
            ann.receive(&bo.line());
            (ann, bo) = (bo, ann);
        }
        bo.send(Request::ChooseInSwap2(Swap2Choice::Take(taken)));
        if taken == Mark::O {
            bo.send(play("c3"));
        }
        ann.receive(&bo.line());
        assert_eq!(ann.line(), bo.line());
        assert_eq!(
            [&ann, &bo].map(|side| in_play(&side.controller).players.own),
            [taken.other(), taken]
        );
    }
}

#[test]
fn a_resignation_counts_though_it_has_crossed_a_move() {
    let mut side = Correspondent::new(Setup::default(), 1);
    let answer = side.send(Request::NewGameByMessage).send(play("b2")).line() + " a1";
    side.receive(&answer);
    side.send(play("c3"));
    assert_eq!(side.receive(&format!("{answer} white resigns")), Receipt::Added(Vec::new()));
    let [game] = &side.games()[..] else { panic!("it is still one game") };
    assert_eq!((game.game().moves().len(), game.outcome()), (3, Some(crate::play::Outcome::Win)));
}
