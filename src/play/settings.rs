//! What a player chooses in the menu, or with flags.

use strum::{IntoStaticStr, VariantArray};

use super::Language;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{Family, GameKind, Rules, Variant};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) setup: Setup,
    /// The classic game and five in a row each keep their board. This is the one that `setup` lacks.
    pub(crate) other_board: Option<Rules>,
    /// `None` until the player picks one, so that puzzles are of the game that they play.
    pub(crate) puzzle_game: Option<Variant>,
    /// `None` until the player picks one, so that the system's language is followed.
    pub(crate) language: Option<Language>,
    pub(crate) ascii: bool,
    /// No motion, and no pause before the computer's move.
    pub(crate) still: bool,
}

/// The settings that a new game is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) kind: GameKind,
    /// The classic game's board, which is remembered while another game is chosen.
    pub(crate) rules: Rules,
    pub(crate) opponent: Opponent,
    pub(crate) starter: Starter,
    pub(crate) opening: Opening,
}

/// What is on the board when a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Opening {
    #[default]
    Empty,
    /// A few random marks that the engine rates as level.
    Fair,
}

/// A change to one setting. Settings are saved one choice at a time, so that neither a flag nor
/// another open menu can change the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Game(Family),
    Board(Rules),
    PuzzleGame(Variant),
    Opponent(Opponent),
    Starter(Starter),
    Opening(Opening),
    Language(Language),
    Ascii(bool),
    Still(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Computer(Level),
    /// A second player at the same keyboard.
    Human,
}

impl Opponent {
    /// Those that a player is offered in a game.
    pub(crate) fn offered_in(variant: Variant) -> Vec<Self> {
        Level::ladder(variant).map(Self::Computer).chain([Self::Human]).collect()
    }
}

/// Who moves first against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    You,
    Computer,
    Alternate,
}

impl Settings {
    pub(crate) fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Game(family) => {
                let mut boards =
                    self.other_board.into_iter().chain([self.setup.rules]).map(Variant::Classic);
                let kept = boards.rfind(|&board| Family::of(board) == family);
                self.choose_variant(kept.unwrap_or(family.usual_variant()));
            }
            Choice::PuzzleGame(variant) => self.puzzle_game = Some(variant),
            Choice::Opening(opening) => {
                self.setup = Setup { opening, ..self.setup }.with(self.setup.variant());
            }
            Choice::Board(rules) => self.choose_variant(Variant::Classic(rules)),
            Choice::Opponent(opponent) => self.setup.opponent = opponent,
            Choice::Starter(starter) => self.setup.starter = starter,
            Choice::Language(language) => self.language = Some(language),
            Choice::Ascii(ascii) => self.ascii = ascii,
            Choice::Still(still) => self.still = still,
        }
    }

    pub(crate) fn puzzle_variant(&self) -> Variant {
        self.puzzle_game.unwrap_or(self.setup.variant())
    }

    fn choose_variant(&mut self, variant: Variant) {
        let before = self.setup.rules;
        self.setup = self.setup.with(variant);
        if self.setup.rules.is_five_in_a_row() != before.is_five_in_a_row() {
            self.other_board = Some(before);
        }
    }
}

impl Setup {
    pub(crate) fn variant(self) -> Variant {
        self.kind.on(self.rules)
    }

    /// The menu shows the opening only for five in a row, so no other game keeps one unseen.
    pub(crate) fn with(self, variant: Variant) -> Self {
        let opening = if variant.grid().is_five_in_a_row() { self.opening } else { Opening::Empty };
        let rules = if let Variant::Classic(rules) = variant { rules } else { self.rules };
        Self { kind: variant.kind(), rules, opening, ..self }
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            kind: GameKind::Classic,
            rules: Rules::CLASSIC,
            opponent: Opponent::Computer(Level::Random),
            starter: Starter::You,
            opening: Opening::Empty,
        }
    }
}

impl Named for Opponent {
    /// Every level, then `Human`. A constant cannot use an iterator, hence the loop.
    const ALL: &'static [Self] = &{
        let mut all = [Self::Human; Level::ALL.len() + 1];
        let mut index = 0;
        while index < Level::ALL.len() {
            all[index] = Self::Computer(Level::ALL[index]);
            index += 1;
        }
        all
    };

    fn name(self) -> &'static str {
        match self {
            Self::Computer(level) => level.name(),
            Self::Human => "human",
        }
    }
}

impl Named for Opening {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}

impl Named for Starter {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }
}
