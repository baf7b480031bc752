use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::engine::Level;
use crate::game::Family;
use crate::game::notation::{Named, write_list};
use crate::game::{Mark, MoveError, Variant};
use crate::testing::{AGAINST_RANDOM, any_game, as_any, place, position, record, rules, seeded};

const X_WINS: &str = "a1 a2 b1 b2 c1";
const O_WINS: &str = "a1 a2 b1 b2 c3 c2";
const DRAW: &str = "a1 b1 c1 b2 a2 c2 b3 a3 c3";

fn round(players: Players, moves: &str) -> Round {
    let mut round = Round::start(Record::new(Variant::DEFAULT.start(), players, 1));
    moves.split_whitespace().for_each(|name| round.play(place(name)).unwrap());
    round
}

fn moves(round: &Round) -> String {
    write_list(round.game().moves())
}

fn computer_marks(series: &mut Series, setup: Setup, games: usize) -> Vec<Mark> {
    let mark = |record: Record| Mark::BOTH.into_iter().find(|&mark| !record.players.is_human(mark));
    (0..games).filter_map(|_| mark(series.next_record(setup, setup.variant().start()))).collect()
}

#[test]
fn turns_pass_between_the_player_and_the_computer() {
    assert_eq!(round(AGAINST_RANDOM, "").turn(), Turn::Human(Mark::X));
    assert_eq!(round(AGAINST_RANDOM, "a1").turn(), Turn::Computer(Level::Random));
    assert_eq!(round(Players::PEOPLE, "a1").turn(), Turn::Human(Mark::O));
    assert_eq!(round(AGAINST_RANDOM, X_WINS).turn(), Turn::Over);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut round = round(Players::PEOPLE, "a1 b2");
    round.undo();
    round.take_unsaved();
    assert_eq!(round.play(place("a1")), Err(MoveError::Taken));
    assert_eq!((round.can_redo(), round.take_unsaved()), (true, None));
}

#[test]
fn undo_goes_back_to_the_players_previous_turn() {
    for (played, left) in [("a1 b2 c3 c1", "a1 b2"), ("a1 b2 c3", "a1 b2"), (X_WINS, "a1 a2 b1 b2")]
    {
        let mut round = round(AGAINST_RANDOM, played);
        assert!(round.can_undo() && !round.can_redo());
        let taken_back = round.undo();
        assert_eq!(moves(&round), left);
        assert_eq!(round.redo(), taken_back);
        assert_eq!(moves(&round), played);
    }
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut round = round(Players::against(Level::Random, Mark::O), "b2");
    assert!(!round.can_undo());
    assert_eq!((round.undo(), round.redo(), round.record().assisted), (None, None, false));
}

#[test]
fn only_a_different_move_forgets_what_was_undone() {
    let mut round = round(Players::PEOPLE, "a1 b2 c3");
    round.rewind(0);
    round.play(place("a1")).unwrap();
    assert!(round.can_redo());
    round.play(place("b1")).unwrap();
    assert!(!round.can_redo());
}

#[test]
fn a_game_is_under_way_from_its_first_move_to_its_first_result() {
    assert!(!round(AGAINST_RANDOM, "").is_under_way());
    assert!(round(AGAINST_RANDOM, "a1").is_under_way());
    let mut won = round(AGAINST_RANDOM, X_WINS);
    assert!(!won.is_under_way());
    won.undo();
    assert!(!won.is_under_way());
}

#[test]
fn an_undo_or_a_set_up_position_marks_a_game_assisted() {
    assert_eq!(round(AGAINST_RANDOM, "").take_unsaved(), None);
    let mut round = round(AGAINST_RANDOM, "a1 b2");
    assert!(!round.take_unsaved().unwrap().assisted);
    round.undo();
    assert!(round.take_unsaved().unwrap().assisted);

    let mut set_up =
        Round::start(Record::new(position(Variant::DEFAULT, "a1 b2"), AGAINST_RANDOM, 1));
    assert!(set_up.take_unsaved().unwrap().assisted);
}

#[test]
fn advice_marks_a_game_assisted_only_before_its_result() {
    let mut open = round(AGAINST_RANDOM, "a1 b2");
    open.note_advice();
    assert!(open.take_unsaved().unwrap().assisted);
    open.note_advice();
    assert_eq!(open.take_unsaved(), None);

    let mut won = round(AGAINST_RANDOM, X_WINS);
    won.note_advice();
    assert!(!won.take_unsaved().unwrap().assisted);
}

#[test]
fn practice_is_assisted_and_scores_nothing() {
    let practice = record(O_WINS).practice_from(position(Variant::DEFAULT, X_WINS));
    let mut scores = Scores::default();
    scores.count(&practice);
    assert_eq!((practice.assisted, scores.tally_for(&practice)), (true, Tally::default()));
}

#[test]
fn a_game_counts_once_with_its_first_result() {
    let mut scores = Scores::default();
    let mut round = round(AGAINST_RANDOM, O_WINS);
    scores.count(&round.take_unsaved().unwrap());
    round.undo();
    round.redo();
    round.undo();
    assert_eq!(round.take_unsaved(), None);

    round.play(place("c1")).unwrap();
    let second_try = round.take_unsaved().unwrap();
    assert!(second_try.practice && second_try.outcome() == Some(Outcome::Win));
    scores.count(&second_try);
    assert_eq!(scores.tally_for(&second_try), Tally { losses: 1, ..Tally::default() });
}

#[test]
fn a_finished_game_from_the_history_is_not_counted_again() {
    let mut round = Round::resume(record(O_WINS));
    round.undo();
    round.redo();
    assert_eq!(round.take_unsaved(), None);
}

#[test]
fn scores_are_kept_apart_by_board_and_opponent() {
    let mut scores = Scores::default();
    for moves in [X_WINS, DRAW, O_WINS, "a1", X_WINS, X_WINS] {
        scores.count(&record(moves));
    }
    let as_o = Players::against(Level::Random, Mark::O);
    scores.count(&Record::new(position(Variant::Classic(rules(4, 3, 3)), O_WINS), as_o, 1));
    scores.count(&Record { players: Players::PEOPLE, ..record(O_WINS) });

    let tally =
        |wins, draws, losses, assisted, streak| Tally { wins, draws, losses, assisted, streak };
    let (random, people) =
        (&Rivals::Computer(Level::Random), &Rivals::People([Person::PlayerOne, Person::PlayerTwo]));
    let expected = [
        (Variant::DEFAULT, random, tally(3, 1, 1, 0, 2)),
        (Variant::DEFAULT, people, tally(0, 0, 1, 0, 0)),
        (Variant::Classic(rules(4, 3, 3)), random, tally(1, 0, 0, 1, 1)),
    ];
    assert_eq!(scores.rows().collect::<Vec<_>>(), expected);
}

#[test]
fn the_highest_level_beaten_only_rises_and_practice_offers_no_next() {
    let win = |level| Record { players: Players::against(level, Mark::X), ..record(X_WINS) };
    let mut scores = Scores::default();
    for level in [Level::Easy, Level::Medium, Level::Random] {
        scores.count(&win(level));
    }
    assert_eq!(scores.highest_beaten()[&Variant::DEFAULT], Level::Medium);
    assert_eq!(scores.step_after(&win(Level::Easy)), Some(NextStep::Level(Level::Medium)));
    assert_eq!(scores.step_after(&Record { practice: true, ..win(Level::Easy) }), None);
    scores.count(&Record { assisted: true, ..win(Level::Hard) });
    let ticked =
        Level::ladder(Variant::DEFAULT).map(|level| scores.has_passed(Variant::DEFAULT, level));
    assert_eq!(Vec::from_iter(ticked), [true, true, true, false, false]);
}

#[test]
fn a_draw_is_the_top_only_against_best_in_a_drawn_game_and_leads_to_a_game_that_is_left() {
    let against = |level, variant, moves: &str| {
        let players = Players::against(level, Mark::X);
        Record {
            assisted: false,
            ..Record::new(crate::testing::position(variant, moves), players, 0)
        }
    };
    let drawn = |level| against(level, Variant::DEFAULT, "a1 b1 c1 b2 a2 c2 b3 a3 c3");
    let slid = against(Level::Best, Variant::Sliding, &"a3-a2 c1-c2 a2-a3 c2-c1 ".repeat(2));
    let vanished = against(Level::Best, Variant::Vanishing, "a1 a2 b1 b2 c1");
    let mut scores = Scores::default();
    assert_eq!(scores.step_after(&drawn(Level::Hard)), None);
    assert_eq!(scores.step_after(&drawn(Level::Best)), Some(NextStep::Game(Family::Vanishing)));
    for passed in [&slid, &vanished] {
        scores.count(passed);
    }
    assert_eq!(scores.step_after(&drawn(Level::Best)), Some(NextStep::Game(Family::Ultimate)));
}

#[test]
fn the_classic_game_and_five_in_a_row_each_keep_their_board() {
    let (mut settings, boards) = (Settings::default(), [rules(4, 4, 3), rules(19, 19, 5)]);
    for board in boards {
        settings.apply(Choice::Board(board));
    }
    for (family, board) in [Family::Classic, Family::FiveInARow].into_iter().zip(boards) {
        settings.apply(Choice::Game(Family::Ultimate));
        settings.apply(Choice::Game(family));
        assert_eq!(settings.setup.variant(), Variant::Classic(board));
    }
}

#[test]
fn a_record_continues_only_an_earlier_state_of_its_own_game() {
    assert!(record(X_WINS).continues(&record("a1 a2")));
    for (later, earlier) in [
        (Record { seed: 2, ..record(X_WINS) }, record("a1 a2")),
        (Record { assisted: true, ..record(X_WINS) }, record(X_WINS)),
        (record("a1 a2"), record("a1 a2")),
    ] {
        assert!(!later.continues(&earlier));
    }
}

#[test]
fn whoever_starts_is_x() {
    let setup = |starter| Setup { starter, ..Setup::default() };
    let mut series = Series::new(1);
    assert_eq!(computer_marks(&mut series, setup(Starter::Opponent), 2), [Mark::X, Mark::X]);
    assert_eq!(computer_marks(&mut series, setup(Starter::You), 2), [Mark::O, Mark::O]);
    series.restart_turns();
    assert_eq!(
        computer_marks(&mut series, setup(Starter::Alternate), 3),
        [Mark::O, Mark::X, Mark::O]
    );
}

#[test]
fn each_game_of_a_series_has_its_own_seed() {
    let mut series = Series::new(7);
    let seeds =
        [(); 3].map(|()| series.next_record(Setup::default(), Variant::DEFAULT.start()).seed);
    assert!(seeds[0] == 7 && seeds[1] != 7 && seeds[2] != seeds[1]);
}

#[test]
fn a_rematch_follows_a_resumed_game() {
    let players = Players::against(Level::Random, Mark::O);
    let stored = Record::new(position(Variant::Classic(rules(4, 4, 4)), "a1"), players, 1);
    for (starter, next) in [(Starter::You, Mark::X), (Starter::Alternate, Mark::O)] {
        let mut setup = Setup { starter, opponent: Opponent::Human, ..Setup::default() };
        let mut series = Series::new(1);
        series.follow(&stored, &mut setup);
        assert_eq!(setup.variant(), stored.game().variant());
        assert_eq!(computer_marks(&mut series, setup, 1), [next]);
    }
}

#[test]
fn names_ignore_case_and_width() {
    assert_eq!(Opponent::from_name(" ＨＵＭＡＮ "), Some(Opponent::Human));
    assert_eq!(Starter::from_name("Alternate"), Some(Starter::Alternate));
    assert_eq!(Starter::from_name("me"), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn undo_then_redo_equals_a_fresh_replay(game in any_game(8), undos in 0..70usize, humans: bool) {
        let game = as_any(&game);
        let players = if humans { Players::PEOPLE } else { AGAINST_RANDOM };
        let mut round = Round::resume(Record::new(game.clone(), players, 1));
        let undone = (0..undos).filter(|_| round.undo().is_some()).count();
        let redone = std::iter::from_fn(|| round.redo()).count();
        prop_assert_eq!((round.game(), redone), (&game, undone));
    }
}

#[test]
fn two_people_have_one_tally_whatever_their_marks_seats_and_spelling() {
    let between = |names: [&str; 2], own, moves| Record {
        players: Players { own, ..Players::PEOPLE },
        names: names.map(|name| Some(name.to_owned())),
        ..record(moves)
    };
    let games = [
        between(["Bo", "Ann"], Mark::X, O_WINS),
        between(["ann", "BO"], Mark::O, X_WINS),
        between(["Ann", "Cy"], Mark::X, X_WINS),
        between(["Bo", "Ann"], Mark::O, X_WINS),
    ];
    let mut scores = Scores::default();
    games.iter().for_each(|game| scores.count(game));
    let rows: Vec<_> = scores
        .rows()
        .map(|(_, rivals, tally)| (rivals.clone(), tally.wins, tally.losses))
        .collect();
    let pair = |names: [&str; 2]| Rivals::People(names.map(|name| Person::Named(name.to_owned())));
    assert_eq!(rows, [(pair(["Ann", "Bo"]), 2, 1), (pair(["Ann", "Cy"]), 1, 0)]);
    assert_eq!(scores.by_marks(Variant::DEFAULT).wins, 3);
}

#[test]
fn two_people_take_turns_to_start_and_the_first_turn_is_not_the_computers_to_pass_on() {
    let (mut series, usual) = (Series::new(1), Setup::default());
    let people = Setup { opponent: Opponent::Human, ..usual };
    let setups = [usual, people, people, people, people.started_by(Starter::You), usual];
    let marks = setups.map(|setup| series.next_record(setup, setup.variant().start()).players.own);
    assert_eq!(marks, [Mark::X, Mark::X, Mark::O, Mark::X, Mark::X, Mark::X]);
}

#[test]
fn a_name_has_up_to_24_columns_and_no_spare_spaces() {
    assert_eq!(Name::new(" Ann \u{3000}Lee\r\n").unwrap().given(), Some("Ann Lee"));
    assert_eq!(Name::new("  ").unwrap().given(), None);
    for (letter, most) in [("a", 24), ("明", 12), ("\u{301}", 128)] {
        assert!(
            Name::new(&letter.repeat(most)).is_some()
                && Name::new(&letter.repeat(most + 1)).is_none()
        );
    }
}

#[test]
fn a_time_control_is_read_as_people_type_it_and_written_so_that_it_reads_back() {
    let read = |text| TimeControl::read(text).map(|control| control.to_string());
    for text in ["5+3", " 5 + 3 ", "５＋３", "5|3", "5.0+3"] {
        assert_eq!(read(text).as_deref(), Some("5+3"), "{text}");
    }
    assert_eq!(
        (read("10").unwrap(), read("0。5+0.25").unwrap()),
        ("10+0".to_owned(), "0.5+0.25".to_owned())
    );
    for text in ["", "0+3", "-1+0", "5+-1", "5+", "1441", "1+3601", "nan", "inf+1", "5+3+1", "1e-9"]
    {
        assert_eq!(read(text), None, "{text}");
    }
    for milliseconds in (1..100_000).step_by(37) {
        let time = Duration::from_millis(milliseconds);
        let control = TimeControl { whole: time, increment: time };
        assert_eq!(TimeControl::read(&control.to_string()), Some(control));
    }
}

#[test]
fn a_clock_shows_zero_only_once_its_flag_has_fallen() {
    let reading = |milliseconds| {
        let left = [Duration::from_millis(milliseconds); 2];
        Clock { left, ..Clock::new(TimeControl::new(1, 0)) }.reading(Mark::X)
    };
    let readings = [0, 1, 9_400, 10_000, 59_001, 5_400_000].map(reading);
    assert_eq!(readings, ["0:00.0", "0:00.1", "0:09.4", "0:10", "1:00", "1:30:00"]);
}

#[test]
fn practice_that_leaves_an_opening_has_none() {
    let mut round = Round::resume(Record { opening: 2, ..record(X_WINS) });
    round.rewind(0);
    round.play(place("b2")).unwrap();
    assert_eq!(round.take_unsaved().unwrap().opening, 0);
}
