//! The parser, on what we write and on whatever else may come.

use std::time::Duration;

use crate::game::notation::Named;
use crate::game::{GameKind, GomokuRule, MOST_MOVES, Rules, SeededRng, Variant};
use crate::link::message::GameState;
use crate::link::shared_game::MOST_ACTS_FOR_A_TAKEBACK;
use crate::link::{LinkEvent, LinkMessage, LinkState, MessageFault, Session};
use crate::play::{Act, Endpoint, LinkRole, Name, Offer, Terms, TimeControl};
use crate::testing::{invitation, position, rules, runs};

/// What the mutations put in, between the spaces.
const PIECES: &str = "\" \\ { } [ ] , : null true -1 0 3 20 21 1e99 18446744073709551615 \
    18446744073709551616 \\u0000 \\ud800 \u{1b}[2J 棋 a1 t20 z99 a1-a2 pass resign black two draw \
    time rematch host-resigns guest-takes-back ultimate sliding renju 1440+3600 hello offer game";

fn game(variant: Variant, dealt: &str, acts: &str) -> LinkMessage {
    let terms = Terms {
        seed: u64::MAX,
        dealt: position(variant, dealt),
        has_swap2: dealt.is_empty() && variant.has_swap2(),
        clock: TimeControl::read("0.35+2.5"),
        starter: LinkRole::Guest,
    };
    let (acts, time_left) = (Act::read_list(acts, variant).unwrap(), [Duration::from_secs(9); 2]);
    LinkMessage::Game(Box::new(GameState { terms, acts, time_left }))
}

fn examples() -> Vec<LinkMessage> {
    let five = |&rule| Variant::Classic(Rules::GOMOKU.under(rule).unwrap());
    let mut all = vec![
        LinkMessage::Hello(Name::new("小明 \"\u{1b}[2J").unwrap()),
        LinkMessage::Offer { offer: Offer::Takeback(LinkRole::Guest), after: 3 },
        LinkMessage::Decline { offer: Offer::Rematch, after: 0 },
        LinkMessage::Leaving,
        LinkMessage::Taken,
        LinkMessage::Refusal(MessageFault::OutOfTurn),
        game(Variant::Classic(rules(20, 3, 4)), "a1 t3", "b2 guest-takes-back c2 draw"),
        game(Variant::Sliding, "", "a3-a2 c1-c2 host-resigns"),
    ];
    all.extend(GameKind::ALL.iter().map(|kind| game(kind.on(Rules::CLASSIC), "", "")));
    all.extend(
        GomokuRule::ALL
            .iter()
            .map(five)
            .map(|it| game(it, "", "h8 h9 i8 two a1 a2 white j8 k8 time")),
    );
    all
}

#[test]
fn every_message_reads_back_as_it_was() {
    for message in examples() {
        assert_eq!(LinkMessage::read(&message.write()), Ok(message));
    }
}

#[test]
fn the_longest_game_fits_in_a_message() {
    let acts = "a3-a2 guest-takes-back ".repeat(MOST_ACTS_FOR_A_TAKEBACK / 2)
        + &"a3-a2 ".repeat(MOST_MOVES + 2);
    assert!(game(Variant::Sliding, "", &acts).write().len() <= LinkMessage::MOST_BYTES);
}

#[test]
fn a_host_cannot_deal_a_game_that_is_already_played() {
    for dealt in ["a1 a2 b1 b2 c3", "a1 pass b1"] {
        assert_eq!(
            LinkMessage::read(&game(Variant::DEFAULT, dealt, "").write()),
            Err(MessageFault::Unreadable)
        );
    }
}

fn mutated(mut bytes: Vec<u8>, rng: &mut SeededRng) -> Vec<u8> {
    let pieces: Vec<&str> = PIECES.split(' ').collect();
    for _ in 0..=rng.below(3) {
        let start = rng.below(bytes.len() + 1);
        let word = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        let piece = rng.pick(&pieces).unwrap();
        let (length, new) = match rng.below(6) {
            0 => (word.min(1), vec![rng.below(256) as u8]),
            1 => (rng.below(bytes.len() - start + 1), Vec::new()),
            2 => (0, format!(" {piece} ").into()),
            3 => (0, piece.repeat(rng.below(300)).into()),
            _ => (word, piece.into()),
        };
        bytes.splice(start..start + length, new);
    }
    bytes
}

#[test]
fn no_mutation_of_a_message_panics_the_parser_or_a_guest_who_gets_it() {
    let runs = runs(100_000);
    let (examples, mut readable, mut games) = (examples(), 0, 0);
    for seed in 0..runs {
        let rng = &mut SeededRng::new(seed);
        let Ok(message) =
            LinkMessage::read(&mutated(examples[rng.below(examples.len())].write(), rng))
        else {
            continue;
        };
        assert_eq!(LinkMessage::read(&message.write()).as_ref(), Ok(&message), "seed {seed}");
        let mut guest = Session::open(Endpoint::Guest(invitation()), Name::default());
        guest.handle(LinkEvent::Received(Ok(examples[0].clone())), None);
        let begun = guest.handle(LinkEvent::Received(Ok(message)), None);
        assert!(begun.is_none() || guest.state() == LinkState::Connected, "seed {seed}");
        (readable, games) = (readable + 1, games + u64::from(begun.is_some()));
    }
    assert!(
        readable > runs / 100 && games > runs / 200,
        "{readable} were read, with {games} games"
    );
}
