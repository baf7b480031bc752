//! `tictactoe puzzle`.

use std::io::{self, Write};

use anyhow::anyhow;
use serde::Serialize;

use super::arguments::PuzzleOptions;
use super::errors::WrongArgument;
use super::fresh_seed;
use super::json::{self, VariantJson};
use super::progress::with_progress;
use crate::controller::PuzzleKind;
use crate::engine::SearchControl;
use crate::game::notation::{Named, write_list};
use crate::game::{Move, Variant};
use crate::puzzle::{Length, Recipe};
use crate::store::Store;
use crate::text::{Texts, tr};

#[derive(Serialize)]
struct PuzzleJson {
    #[serde(flatten)]
    variant: VariantJson,
    moves: String,
    to_move: &'static str,
    win_in: u8,
    solutions: Vec<String>,
    theme: Option<&'static str>,
}

pub(super) fn wanted(options: &PuzzleOptions, text: Texts) -> Result<PuzzleKind, WrongArgument> {
    if options.today || options.from_games {
        return Ok(if options.today { PuzzleKind::Today } else { PuzzleKind::FromGames });
    }
    let variant = options.variant.variant(text)?;
    let asked = options.win_in.map(|moves| exact_length(moves, variant, text)).transpose()?;
    // A seed must give the same puzzle to every player, whatever their progress.
    let easiest = options.seed.map(|_| Length::AtMost(*Length::usual(variant).start()));
    Ok(PuzzleKind::New(variant, asked.or(easiest)))
}

fn exact_length(moves: i64, variant: Variant, text: Texts) -> Result<Length, WrongArgument> {
    let possible = Length::possible(variant);
    match u8::try_from(moves) {
        Ok(moves) if possible.contains(&moves) => Ok(Length::Exactly(moves)),
        _ => {
            let (longest, description) = (*possible.end(), text.variant(variant));
            let allowed = tr!(text, "puzzle-lengths", longest, description);
            Err(WrongArgument::value("--win-in", &moves.to_string(), &allowed, text))
        }
    }
}

pub(super) fn print(
    options: &PuzzleOptions,
    store: &Store,
    text: Texts,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let seed = options.seed.unwrap_or_else(fresh_seed);
    let recipe = match wanted(options, text)? {
        PuzzleKind::New(variant, Some(length)) => Recipe { variant, length, seed },
        PuzzleKind::New(variant, None) => {
            let (progress, warnings) = store.progress();
            for warning in &warnings {
                writeln!(io::stderr(), "{}", text.warning(warning))?;
            }
            Recipe { variant, length: Length::AtMost(progress.length_for(variant)), seed }
        }
        // The parser does not let `--from-games` stand beside `--json`.
        PuzzleKind::Today | PuzzleKind::FromGames => Recipe::daily(store.today()),
    };
    let control = &SearchControl::default();
    let found = with_progress(
        control,
        |_| tr!(text, "puzzle-searching").to_owned(),
        |_| recipe.generate(control),
    )?;
    let puzzle = found.ok_or_else(|| anyhow!(tr!(text, "puzzle-not-found")))?;
    let json = PuzzleJson {
        variant: recipe.variant.into(),
        moves: write_list(puzzle.game.moves()),
        to_move: puzzle.game.to_move().name(),
        win_in: puzzle.win_in,
        solutions: puzzle.solutions.iter().map(Move::to_string).collect(),
        theme: puzzle.theme.map(Named::name),
    };
    Ok(json::print(&json, out)?)
}
