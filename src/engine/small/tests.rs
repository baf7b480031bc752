//! The ends that neither sliding nor vanishing has: a full board, and a move that loses.

use std::sync::LazyLock;

use super::{Graph, SmallGameEngine};
use crate::engine::{Budget, Engine, Limit, SearchControl, Value};
use crate::game::small::{History, SmallGame};
use crate::game::{AnyGame, Mark, Move, MoveError, Place, Places, Start, Status, Variant};

/// Marks stay where they are put, and a line either wins or loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Filling<const LINE_WINS: bool>([Places; 2], Mark);

impl<const LINE_WINS: bool> SmallGame for Filling<LINE_WINS> {
    const START: Self = Self([Places::NONE; 2], Mark::X);

    fn key(self) -> u32 {
        u32::from(self.0[0].bits()) << 9 | u32::from(self.0[1].bits())
    }

    fn to_move(self) -> Mark {
        self.1
    }

    fn marks(self, mark: Mark) -> Places {
        self.0[mark as usize]
    }

    fn winner_by_a_line(self) -> Mark {
        if LINE_WINS { self.1.other() } else { self.1 }
    }

    fn after(mut self, played: Move) -> Self {
        self.0[self.1 as usize] =
            self.marks(self.1) | Places::only(Place::of(played.target().unwrap()));
        self.passed()
    }

    fn passed(self) -> Self {
        Self(self.0, self.1.other())
    }
}

fn naive_value(game: &AnyGame) -> Value {
    let values = game.legal_moves().into_iter().map(|legal| -naive_value(&game.after(legal)));
    Value::at_end(game).or_else(|| values.max()).unwrap()
}

/// Plays the best first move each time, and checks its value on the way.
fn play_well<B: SmallGame>(graph: &'static LazyLock<Graph<B>>, opening: [usize; 2]) -> Status {
    let mut game = AnyGame::new(Variant::DEFAULT, Start::USUAL, Box::new(History::<B>::START));
    for index in opening {
        game.play(game.legal_moves()[index]).unwrap();
    }
    let taken = game.moves()[0];
    assert_eq!(game.play(taken), Err(MoveError::Taken));

    let (mut engine, control) = (SmallGameEngine::new(graph), SearchControl::default());
    while let Some(proof) = engine.solve(&game, &mut Budget::start(Limit::None, &control)) {
        assert_eq!(proof.value, naive_value(&game), "{game:?}");
        for winning in game.winning_moves(game.to_move()) {
            assert_eq!(game.after(winning).status(), Status::Win(game.to_move()));
        }
        game.play(proof.best).unwrap();
    }
    assert_eq!(game.remarks(), []);
    game.status()
}

#[test]
fn a_full_board_is_a_draw_and_a_line_may_win_or_lose() {
    static WINNING: LazyLock<Graph<Filling<true>>> = LazyLock::new(Graph::new);
    static LOSING: LazyLock<Graph<Filling<false>>> = LazyLock::new(Graph::new);
    assert_eq!(WINNING.totals()[..2], [5_478, 626 + 316]);

    let results = [[4, 0], [0, 0]].map(|opening| play_well(&WINNING, opening));
    assert_eq!(results, [Status::Draw, Status::Win(Mark::X)]);
    let results = [[4, 0], [0, 0]].map(|opening| play_well(&LOSING, opening));
    assert_eq!(results, [Status::Draw, Status::Win(Mark::O)]);
}
