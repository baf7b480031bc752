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
use crate::coach::{self, Fault, Note, Review};
use crate::controller::ThinkingTime;
use crate::engine::{SearchControl, USUAL_BYTES, Value};
use crate::game::notation::Named;
use crate::game::{AnyGame, Status};
use crate::play::Language;
use crate::store::{self, FileError};
use crate::text::{Phrases, escaped, with_plain_x};

#[derive(Serialize)]
struct Json {
    game: &'static str,
    result: String,
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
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
    text: &'static Phrases,
    out: &mut impl Write,
) -> anyhow::Result<()> {
    let time = ThinkingTime { time: Reader(text).time(&options.time)?, is_repeatable: false };
    let game = match &options.file {
        Some(path) => read(path, options, text)?,
        None => Reader(text).position(&options.position)?,
    };
    let (mut review, mut engine) = (Review::new(game.clone()), game.variant().engine(USUAL_BYTES));
    let (control, done) = (&SearchControl::default(), &AtomicUsize::new(0));
    let add = |note| {
        review.add(note);
        done.store(review.known().count(), Relaxed);
    };
    with_progress(
        control,
        |_| (text.coach.reviewing)(done.load(Relaxed), game.moves().len()),
        || coach::review(engine.as_mut(), &game, time.for_reviewed_move(), control, add),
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

fn read(path: &Path, options: &ReviewOptions, text: &'static Phrases) -> anyhow::Result<AnyGame> {
    let variant = Reader(text).variant(&options.position)?;
    let imported = if path == Path::new("-") {
        store::import(io::stdin(), variant)
    } else {
        File::open(path).map_err(FileError::from).and_then(|file| store::import(file, variant))
    };
    let about = |cause: &str| format!("{}: {cause}", escaped(&path.to_string_lossy()));
    let given = &options.position;
    let names_a_board = given.board.is_some() || given.connect.is_some();
    match imported {
        Ok(game) if names_a_board && game.variant() != variant => {
            Err(WrongArgument(about(&(text.files.other_board)(&text.variant(game.variant()))))
                .into())
        }
        Ok(game) if given.game.is_some() && game.variant().kind() != variant.kind() => {
            Err(WrongArgument(about(&(text.variants.other_game)(game.variant().kind().name())))
                .into())
        }
        Ok(game) => Ok(game),
        Err(error @ FileError::Unreadable(_)) => Err(anyhow!(about(&text.file_error(&error)))),
        Err(error) => Err(WrongArgument(about(&text.file_error(&error))).into()),
    }
}

fn json(review: &Review) -> Json {
    let result = match review.game.status() {
        Status::Win(mark) => mark.to_string().to_lowercase(),
        Status::Draw => "draw".to_owned(),
        Status::Continue => "unfinished".to_owned(),
    };
    let english = Language::English.phrases();
    let entry = |note: &Note| MoveJson {
        cell: note.played.to_string(),
        mark: note.mark().to_string().to_lowercase(),
        before: Value::name(note.before),
        after: Value::name(note.after),
        mistake: note.fault() == Some(Fault::Mistake),
        better: note.better().iter().map(ToString::to_string).collect(),
        reason: english.prose(english.note(note, usize::MAX)),
    };
    Json {
        game: review.game.variant().kind().name(),
        result,
        moves: review.known().map(entry).collect(),
    }
}
