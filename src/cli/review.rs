//! `tictactoe review`.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::anyhow;
use serde::Serialize;

use super::arguments::ReviewOptions;
use super::progress::with_progress;
use super::values::{Reader, WrongArgument};
use crate::coach::{self, Note, Review, Slip};
use crate::engine::{Value, Watch};
use crate::game::{Cell, Game, Status};
use crate::play::Pace;
use crate::store;
use crate::text::{Damage, Language, Text, escaped, with_plain_x};

#[derive(Serialize)]
struct Json {
    result: String,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    cell: String,
    mark: String,
    before: &'static str,
    after: &'static str,
    mistake: bool,
    better: Vec<String>,
    reason: String,
}

pub(super) fn print(
    options: &ReviewOptions,
    text: &'static Text,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let pace = Pace { time: Reader(text).time(&options.time)?, is_repeatable: false };
    let game = match &options.file {
        Some(path) => read(path, options, text)?,
        None => Reader(text).position(&options.position)?,
    };
    let mut review = Review::new(game.clone());
    let (watch, done) = (&Watch::default(), &AtomicUsize::new(0));
    let add = |note| {
        review.add(note);
        done.store(review.known().count(), Relaxed);
    };
    with_progress(
        watch,
        |_| (text.coach.reviewing)(done.load(Relaxed), game.moves().len()),
        || coach::review(&game, pace.for_reviewed_move(), watch, add),
    )?;
    review.give_up_on_the_rest();

    let answer = if options.json {
        serde_json::to_string(&json(&review))?
    } else if options.file.is_none() && options.position.moves.is_none() {
        text.prose([text.coach.no_moves, text.coach.how_to_review].map(String::from))
    } else {
        with_plain_x(&text.review(&review).join("\n"))
    };
    Ok(writeln!(out, "{answer}")?)
}

fn read(path: &Path, options: &ReviewOptions, text: &'static Text) -> anyhow::Result<Game> {
    let rules = Reader(text).rules(&options.position)?;
    let imported = if path == Path::new("-") {
        store::import(io::stdin(), rules)
    } else {
        File::open(path).map_err(Damage::from).and_then(|file| store::import(file, rules))
    };
    let about = |cause: &str| format!("{}: {cause}", escaped(&path.to_string_lossy()));
    let names_a_board = options.position.board.is_some() || options.position.connect.is_some();
    match imported {
        Ok(game) if names_a_board && game.rules() != rules => {
            Err(WrongArgument(about(&(text.files.other_board)(&text.rules(game.rules())))).into())
        }
        Ok(game) => Ok(game),
        Err(damage @ Damage::Unreadable(_)) => Err(anyhow!(about(&text.damage(&damage)))),
        Err(damage) => Err(WrongArgument(about(&text.damage(&damage))).into()),
    }
}

fn json(review: &Review) -> Json {
    let result = match review.game.status() {
        Status::Win(mark) => mark.to_string().to_lowercase(),
        Status::Draw => "draw".to_owned(),
        Status::Continue => "unfinished".to_owned(),
    };
    let english = Language::English.text();
    let entry = |note: &Note| Move {
        cell: note.cell.to_string(),
        mark: note.mark().to_string().to_lowercase(),
        before: Value::name(note.before),
        after: Value::name(note.after),
        mistake: note.slip() == Some(Slip::Mistake),
        better: note.better().iter().map(Cell::to_string).collect(),
        reason: english.prose(english.note(note, usize::MAX)),
    };
    Json { result, moves: review.known().map(entry).collect() }
}
