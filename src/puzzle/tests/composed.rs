//! The puzzles of five in a row.

use super::*;

/// Tries every four and every answer to it, and asks nothing but the rules.
fn wins_by_fours(game: &AnyGame, moves: u8) -> bool {
    let is_too_strong = |four: Move| {
        let next = game.after(four);
        let is_answered = |block| !wins_by_fours(&next.after(block), moves - 1);
        next.wins_at_once().is_empty() && !next.safe_moves().into_iter().any(is_answered)
    };
    let is_a_four = |&first: &Move| !game.after(first).threats_faced().is_empty();
    !game.wins_at_once().is_empty()
        || (moves > 1 && game.attacking_moves().into_iter().filter(is_a_four).any(is_too_strong))
}

/// Whether, as the judge defends, the last four cannot be blocked because that would be a foul.
fn ends_in_a_foul(Puzzle { game, win_in, solutions, .. }: &Puzzle) -> bool {
    let (mut game, mut attack) = (game.clone(), solutions[0]);
    for left in (3..=*win_in).rev() {
        let verdict =
            thinking(game.variant(), |engine, budget| judge(engine, &game, left, attack, budget));
        let Ok(Verdict::InTime { defence, next_solution }) = verdict else { panic!("{game:?}") };
        (game, attack) = (game.after_all(&[attack, defence]), next_solution);
    }
    let last = game.after(attack);
    matches!(last.threats_faced()[..], [Move::Place(cell)] if last.forbidden().contains(&cell))
}

#[test]
fn a_puzzle_is_a_legal_game_of_few_stones_with_one_first_move_and_a_true_theme() {
    let renju = Variant::Classic(Rules::GOMOKU.under(GomokuRule::Renju).unwrap());
    let every_rule =
        five_in_a_row(15).zip(1..).map(|(rules, moves)| (Variant::Classic(rules), moves, 0));
    let mut themes = BTreeSet::new();
    for (variant, moves, seed) in every_rule.chain((0..5).map(|seed| (renju, 3, seed))) {
        let puzzle = generated(variant, moves, seed);
        let (game, theme) = (&puzzle.game, puzzle.theme.unwrap());
        assert_eq!(position(variant, &write_list(game.moves())), *game);
        assert!(game.moves().len() <= 24 && puzzle.solutions.len() == 1, "{puzzle:?}");
        let expected = match wins_by_fours(game, moves) {
            _ if moves > 1 && ends_in_a_foul(&puzzle) => Theme::Foul,
            true => Theme::Fours,
            false => Theme::Threats,
        };
        assert_eq!(theme, expected, "{puzzle:?}");
        themes.insert(theme.name());
    }
    assert_eq!(themes.len(), Theme::ALL.len());
}

#[test]
fn a_win_in_eight_can_be_made() {
    let Puzzle { game, .. } = generated(GOMOKU, 8, 0);
    assert!(wins_by_fours(&game, 8) && !wins_by_fours(&game, 7), "{game:?}");
}

#[test]
fn other_games_have_no_theme() {
    for variant in [Variant::DEFAULT, Variant::Ultimate, Variant::Classic(rules(9, 9, 6))] {
        assert_eq!(generated(variant, 2, 0).theme, None);
    }
}
