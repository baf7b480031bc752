//! What the two programs say to each other, and its form as JSON.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::cause::MessageFault;
use crate::game::notation::{Named, play_list, write_list};
use crate::game::{Description, Move, Variant};
use crate::play::{Act, LinkRole, Name, Offer, Terms, TimeControl};

const VERSION: u64 = 1;
const MOST_DEALT_MOVES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkMessage {
    Hello(Name),
    Game(Box<GameState>),
    /// `after` is how many acts the sender had, so that an offer that crosses a move can be dropped.
    Offer {
        offer: Offer,
        after: usize,
    },
    Decline {
        offer: Offer,
        after: usize,
    },
    Leaving,
    Taken,
    Refusal(MessageFault),
}

/// The whole game as the sender has it. To get it twice, or to miss one, does no harm.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameState {
    pub(crate) terms: Terms,
    pub(crate) acts: Vec<Act>,
    /// By `LinkRole`.
    pub(crate) time_left: [Duration; 2],
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    fields: T,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum MessageFields {
    Hello { name: String },
    Game(GameFields),
    Offer { offer: String, after: usize },
    Decline { offer: String, after: usize },
    Leaving,
    Taken,
    Refusal { fault: MessageFault },
}

#[derive(Serialize, Deserialize)]
struct GameFields {
    seed: u64,
    game: Option<String>,
    board: Option<(usize, usize)>,
    connect: Option<usize>,
    rule: Option<String>,
    dealt: String,
    swap2: bool,
    clock: Option<String>,
    starter: LinkRole,
    acts: String,
    milliseconds: [u64; 2],
}

impl LinkMessage {
    pub(super) const MOST_BYTES: usize = 32 << 10;

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, MessageFault> {
        // The version is read alone first, because a later one may have changed all the rest.
        let header: Versioned<()> =
            serde_json::from_slice(bytes).or(Err(MessageFault::Unreadable))?;
        if header.version != VERSION {
            return Err(MessageFault::OtherVersion);
        }
        serde_json::from_slice(bytes)
            .ok()
            .and_then(MessageFields::read)
            .ok_or(MessageFault::Unreadable)
    }

    pub(crate) fn write(&self) -> Vec<u8> {
        let fields = match *self {
            Self::Hello(ref name) => {
                MessageFields::Hello { name: name.given().unwrap_or_default().to_owned() }
            }
            Self::Game(ref state) => MessageFields::Game(GameFields::of(state)),
            Self::Offer { offer, after } => {
                MessageFields::Offer { offer: offer.to_string(), after }
            }
            Self::Decline { offer, after } => {
                MessageFields::Decline { offer: offer.to_string(), after }
            }
            Self::Leaving => MessageFields::Leaving,
            Self::Taken => MessageFields::Taken,
            Self::Refusal(fault) => MessageFields::Refusal { fault },
        };
        // Only a map with odd keys could fail, and there is none.
        serde_json::to_vec(&Versioned { version: VERSION, fields }).unwrap_or_default()
    }
}

impl MessageFields {
    fn read(self) -> Option<LinkMessage> {
        Some(match self {
            Self::Hello { name } => LinkMessage::Hello(Name::new(&name)?),
            Self::Game(fields) => LinkMessage::Game(Box::new(fields.read()?)),
            Self::Offer { offer, after } => {
                LinkMessage::Offer { offer: Offer::read(&offer)?, after }
            }
            Self::Decline { offer, after } => {
                LinkMessage::Decline { offer: Offer::read(&offer)?, after }
            }
            Self::Leaving => LinkMessage::Leaving,
            Self::Taken => LinkMessage::Taken,
            Self::Refusal { fault } => LinkMessage::Refusal(fault),
        })
    }
}

impl GameFields {
    fn of(GameState { terms, acts, time_left }: &GameState) -> Self {
        let Description { kind, size, run, rule } = Description::of(terms.dealt.variant());
        Self {
            seed: terms.seed,
            game: kind.map(|kind| kind.name().to_owned()),
            board: size,
            connect: run,
            rule: rule.map(|rule| rule.name().to_owned()),
            dealt: write_list(terms.dealt.moves()),
            swap2: terms.has_swap2,
            clock: terms.clock.map(|control| control.to_string()),
            starter: terms.starter,
            acts: write_list(acts),
            milliseconds: time_left.map(|left| left.as_millis() as u64),
        }
    }

    fn read(self) -> Option<GameState> {
        let variant = self.variant()?;
        let dealt = play_list(variant.start(), &self.dealt).ok()?;
        let is_an_opening = match dealt.moves() {
            moves if self.swap2 => moves.is_empty() && variant.has_swap2(),
            moves => moves.len() <= MOST_DEALT_MOVES && !moves.contains(&Move::Pass),
        };
        let clock = read_if_given(&self.clock, TimeControl::read)?;
        let Self { seed, starter, swap2: has_swap2, .. } = self;
        is_an_opening.then_some(GameState {
            terms: Terms { seed, dealt, has_swap2, clock, starter },
            acts: Act::read_list(&self.acts, variant)?,
            time_left: self.milliseconds.map(Duration::from_millis),
        })
    }

    fn variant(&self) -> Option<Variant> {
        let kind = read_if_given(&self.game, Named::from_name)?;
        let rule = read_if_given(&self.rule, Named::from_name)?;
        Description { kind, size: self.board, run: self.connect, rule }.variant()
    }
}

/// The outer `None` is for a text that cannot be read.
fn read_if_given<T>(text: &Option<String>, read: impl Fn(&str) -> Option<T>) -> Option<Option<T>> {
    text.as_deref().map_or(Some(None), |text| read(text).map(Some))
}
