use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::game::notation::write_list;
use crate::play::{Opponent, Record, Setup, Starter};
use crate::testing::{record, rules};
use crate::text::{Damage, Language, Warning};

const WON: &str = "a1 a2 b1 b2 c1";

fn library(folder: &TempDir) -> Library {
    Library::new(Some(folder.path().to_owned()))
}

fn saved(folder: &TempDir, moves: &str) -> PathBuf {
    let mut library = library(folder);
    library.save(record(moves)).unwrap();
    library.list().games.remove(0).path.unwrap()
}

fn listed(library: &Library) -> Vec<String> {
    library.list().games.iter().map(|game| write_list(game.record.game.moves())).collect()
}

fn resumed(folder: &TempDir) -> Library {
    let mut library = library(folder);
    library.switch_to(library.latest_unfinished());
    library
}

fn damage_of(library: &Library, path: &Path) -> Damage {
    match &library.list().warnings[..] {
        [Warning::Damaged(named, damage)] if named == path => damage.clone(),
        warnings => panic!("{warnings:?}"),
    }
}

#[test]
fn a_game_has_one_file_from_its_first_move_to_its_last() {
    let folder = TempDir::new().unwrap();
    let mut library = library(&folder);
    for moves in ["a1", "a1 a2", WON] {
        library.save(record(moves)).unwrap();
        assert_eq!(listed(&library), [moves]);
    }
    assert_eq!(fs::read_dir(folder.path().join("unfinished")).unwrap().count(), 0);
    library.save(record("b2")).unwrap();
    assert_eq!(listed(&library), ["b2", WON]);
}

#[test]
fn every_field_of_a_record_comes_back() {
    let folder = TempDir::new().unwrap();
    let players = crate::play::Players::Computer {
        level: crate::engine::Level::Random,
        mark: crate::Mark::X,
    };
    let game = crate::testing::game(rules(20, 7, 6), "t7 a1");
    let record = Record { game, players, seed: u64::MAX, assisted: true, practice: true };
    library(&folder).save(record.clone()).unwrap();
    assert_eq!(library(&folder).latest_unfinished().unwrap().record, record);
}

#[test]
fn the_latest_unfinished_game_passes_over_damaged_and_finished_ones() {
    let folder = TempDir::new().unwrap();
    let [_, _, torn, won] = ["a1", "b1", "c1", WON].map(|moves| saved(&folder, moves));
    fs::write(&torn, "{").unwrap();
    fs::rename(&won, torn.with_file_name(won.file_name().unwrap())).unwrap();
    assert_eq!(library(&folder).latest_unfinished().unwrap().record, record("b1"));
}

#[test]
fn two_copies_that_resume_one_game_keep_both_lines() {
    let folder = TempDir::new().unwrap();
    saved(&folder, "a1");
    let (mut first, mut second) = (resumed(&folder), resumed(&folder));
    first.save(record("a1 b1")).unwrap();
    second.save(record("a1 c3")).unwrap();
    first.save(record("a1 b1 b2")).unwrap();
    assert_eq!(listed(&first), ["a1 b1 b2", "a1 c3"]);
}

#[test]
fn a_game_seen_in_both_folders_counts_once() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, WON);
    fs::copy(&path, folder.path().join("unfinished").join(path.file_name().unwrap())).unwrap();
    assert_eq!(listed(&library(&folder)), [WON]);
    fs::copy(&path, path.with_file_name("renamed.json")).unwrap();
    fs::copy(&path, path.with_file_name("renamed too.json")).unwrap();
    fs::write(path.with_file_name("notes.txt"), "not a game").unwrap();
    assert_eq!((listed(&library(&folder)).len(), library(&folder).list().warnings), (3, vec![]));
}

#[test]
fn a_file_cut_short_at_any_byte_is_named_and_left_alone() {
    let folder = TempDir::new().unwrap();
    saved(&folder, WON);
    let path = saved(&folder, "b2");
    let whole = fs::read_to_string(&path).unwrap();
    for length in 0..whole.trim_end().len() {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(matches!(damage_of(&library(&folder), &path), Damage::Malformed { .. }));
        assert_eq!(listed(&library(&folder)), [WON]);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole[..length]);
    }
}

#[test]
fn an_edited_file_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, "b2 a1");
    let whole = fs::read_to_string(&path).unwrap();
    let padding = " ".repeat((1 << 20) - whole.len());
    let cases = [
        ("b2 a1", "b2 b2", "move 2: b2 is taken."),
        ("\"width\": 3", "\"width\": 30", "each side must be from 3 to 20, and the run must fit."),
        ("human", "random", "its \"o\" is not valid."),
        ("random", "wizard", "its \"o\" is not valid."),
        ("\"version\": 1", "\"version\": 0", "its \"version\" is not valid."),
        ("\"version\": 1", "\"version\": 2", "it is from a newer version."),
        ("{", &format!("{{ {padding}"), "it is over 1 MiB."),
    ];
    for (from, to, cause) in cases {
        fs::write(&path, whole.replace(from, to)).unwrap();
        assert_eq!(Language::English.text().damage(&damage_of(&library(&folder), &path)), cause);
    }
    for same in [format!("{whole}{padding}"), format!("\u{feff}{}", whole.replace('\n', "\r\n"))] {
        fs::write(&path, same).unwrap();
        assert_eq!(listed(&library(&folder)), ["b2 a1"]);
    }
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert!(matches!(damage_of(&library(&folder), &path), Damage::Unreadable(_)));
}

#[test]
fn a_file_from_a_newer_version_is_never_overwritten() {
    const NEWER: &str = r#"{"version": 2, "all": "different"}"#;
    let folder = TempDir::new().unwrap();
    let (game, settings) = (saved(&folder, "a1"), folder.path().join("settings.json"));
    let mut library = resumed(&folder);
    fs::write(&game, NEWER).and_then(|()| fs::write(&settings, NEWER)).unwrap();

    library.save(record("a1 b1")).unwrap();
    let refusal = Warning::Damaged(settings.clone(), Damage::Newer);
    assert_eq!(library.save_settings(&Settings::default()), Err(refusal));
    assert_eq!([game, settings].map(|path| fs::read_to_string(path).unwrap()), [NEWER; 2]);
    assert_eq!(listed(&library), ["a1 b1"]);
}

#[test]
fn with_nowhere_to_write_finished_games_still_count() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for folder in [None, Some(file.path().join("under a file"))] {
        let mut library = Library::new(folder);
        assert_eq!(library.settings(), Ok(Settings::default()));
        assert!(library.save_settings(&Settings::default()).is_err());
        assert!(["a1", WON, WON, WON].iter().all(|moves| library.save(record(moves)).is_err()));
        let listing = library.list();
        assert_eq!(
            (listing.scores().tally_for(&record(WON)).wins, &listing.warnings[..]),
            (3, &[][..])
        );
        library.delete(&listing.games[0]).unwrap();
        assert_eq!(listed(&library), [WON, WON]);
    }
}

#[test]
fn deleting_takes_one_game_and_says_if_it_cannot() {
    let folder = TempDir::new().unwrap();
    let [_, path] = ["a1", WON].map(|moves| saved(&folder, moves));
    let mut library = library(&folder);
    let game = library.list().games.remove(0);
    assert_eq!([library.delete(&game), library.delete(&game)], [Ok(()), Ok(())]);
    assert_eq!(listed(&library), ["a1"]);
    fs::create_dir(path).unwrap();
    assert!(matches!(library.delete(&game), Err(Warning::NotDeleted(_))));
}

#[test]
fn only_the_moves_of_the_last_save_are_held() {
    let folder = TempDir::new().unwrap();
    saved(&folder, "a1");
    let held = ["a1", "a1 b1"].map(|moves| resumed(&folder).holds(&record(moves).game));
    assert_eq!(held, [true, false]);
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_listed_is_named() {
    let folder = TempDir::new().unwrap();
    let shelf = folder.path().join("finished");
    std::os::unix::fs::symlink(&shelf, &shelf).unwrap();
    assert!(matches!(damage_of(&library(&folder), &shelf), Damage::Unreadable(_)));
}

#[test]
fn streaks_follow_the_order_in_which_games_ended() {
    let folder = TempDir::new().unwrap();
    for moves in ["a1 a2 b1 b2 c3 c2", WON, WON] {
        saved(&folder, moves);
    }
    assert_eq!(library(&folder).list().scores().tally_for(&record(WON)).streak, 2);
}

/// These files are never edited: every later release must read them just so.
#[test]
fn the_files_of_version_1_open_whole() {
    let library =
        Library::new(Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1")));
    let setup =
        Setup { rules: rules(10, 7, 5), opponent: Opponent::Human, starter: Starter::Alternate };
    let language = Some(Language::TraditionalChinese);
    assert_eq!(library.settings(), Ok(Settings { setup, language, ascii: true }));

    let listing = library.list();
    let summary = |game: &Stored| {
        let Record { game, players, seed, assisted, practice } = &game.record;
        format!(
            "{:?} {players:?} {seed} {assisted} {practice} {}",
            game.rules(),
            write_list(game.moves())
        )
    };
    let expected = [
        "Rules { width: 15, height: 10, run: 5 } Humans 18446744073709551615 true true h8 o10 a1",
        "Rules { width: 3, height: 3, run: 3 } Computer { level: Random, mark: O } 7 false false a1 a2 b1 b2 c1",
    ];
    assert_eq!(
        (listing.games.iter().map(summary).collect::<Vec<_>>(), listing.warnings),
        (expected.map(String::from).to_vec(), vec![])
    );
    assert_eq!(listing.games[1].saved.as_secs(), 1_798_000_000);
}
