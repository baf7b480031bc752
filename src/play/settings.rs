//! What a player chooses in the menu, or with flags.

use strum::{IntoStaticStr, VariantArray};

use super::clock::TimeControl;
use super::language::Language;
use super::names::{Name, Names};
use super::players::Opponent;
use crate::engine::Level;
use crate::game::notation::{Named, normalize};
use crate::game::{Family, GameKind, Rules, Variant};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) setup: Setup,
    pub(crate) names: Names,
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
    /// Against the computer.
    pub(crate) starter: Starter,
    pub(crate) starter_of_two: Starter,
    pub(crate) opening: Opening,
    pub(crate) clock: Option<TimeControl>,
}

/// What is on the board when a game starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Opening {
    #[default]
    Empty,
    /// A few random marks that the engine rates as level.
    Fair,
    /// The players set out the first stones, and then choose their colours.
    Swap2,
}

/// A change to one setting. Settings are saved one choice at a time, so that neither a flag nor
/// another open menu can change the others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Game(Family),
    Board(Rules),
    PuzzleGame(Variant),
    Opponent(Opponent),
    Starter(Starter),
    StarterOfTwo(Starter),
    Opening(Opening),
    Clock(Option<TimeControl>),
    OwnName(Name),
    FriendsName(Name),
    Language(Language),
    Ascii(bool),
    Still(bool),
}

/// Who moves first, or in swap2 sets out the first stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Starter {
    You,
    #[strum(serialize = "computer")]
    Opponent,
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
            Choice::StarterOfTwo(starter) => self.setup.starter_of_two = starter,
            Choice::Clock(clock) => self.setup.clock = clock,
            Choice::OwnName(name) => self.names.own = name,
            Choice::FriendsName(name) => self.names.friend = name,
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

    /// The one that applies to this opponent.
    pub(crate) fn who_starts(self) -> Starter {
        if self.opponent == Opponent::Human { self.starter_of_two } else { self.starter }
    }

    pub(crate) fn started_by(self, starter: Starter) -> Self {
        match self.opponent {
            Opponent::Human => Self { starter_of_two: starter, ..self },
            Opponent::Computer(_) => Self { starter, ..self },
        }
    }

    /// No game keeps an opening that the menu does not show for it.
    pub(crate) fn with(self, variant: Variant) -> Self {
        let opening =
            if self.opening.is_offered_in(variant) { self.opening } else { Opening::Empty };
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
            starter_of_two: Starter::Alternate,
            opening: Opening::Empty,
            clock: None,
        }
    }
}

impl Opening {
    pub(crate) fn is_offered_in(self, variant: Variant) -> bool {
        match self {
            Self::Empty => true,
            Self::Fair => variant.grid().is_five_in_a_row(),
            Self::Swap2 => variant.has_swap2(),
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

    /// An opponent who is no computer can be called `friend`.
    fn from_name(text: &str) -> Option<Self> {
        match normalize(text).as_str() {
            "friend" => Some(Self::Opponent),
            name => Self::ALL.iter().copied().find(|starter| starter.name() == name),
        }
    }
}
