//! Reading the files as they are found: copied, renamed, edited or damaged.

use std::fs;

use super::*;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{GameKind, GomokuRule, Mark, Rules, Status, Variant};
use crate::play::{Language, Opening, Opponent, Settings, Setup, Starter};
use crate::store::json::{read_game, read_settings, write_game, write_settings};
use crate::store::{Given, import};
use crate::testing::rules;

fn copy_as(path: &Path, pattern: &str) -> PathBuf {
    let copy =
        path.with_file_name(pattern.replace('%', path.file_stem().unwrap().to_str().unwrap()));
    fs::copy(path, &copy).unwrap();
    copy
}

#[test]
fn the_latest_unfinished_game_passes_over_damaged_and_finished_ones() {
    let folder = TempDir::new().unwrap();
    let [_, _, torn, won] = ["a1", "b1", "c1", WON].map(|moves| saved(&folder, moves));
    fs::write(&torn, "{").unwrap();
    fs::rename(&won, torn.with_file_name(won.file_name().unwrap())).unwrap();
    assert_eq!(store(&folder).latest_unfinished().unwrap().record, record("b1"));
}

#[test]
fn a_copied_game_counts_once_and_a_repeated_one_twice() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, WON);
    fs::copy(&path, folder.path().join("unfinished").join(path.file_name().unwrap())).unwrap();
    for name in [
        "% (conflicted copy).json",
        "Copy of %.json",
        "%-LAPTOP.json",
        "%.sync-conflict-20260101-120000.json",
        "mine.json",
        "notes.txt",
    ] {
        copy_as(&path, name);
        assert_eq!(
            (listed(&folder), store(&folder).list().warnings),
            (vec![WON.to_owned()], vec![]),
            "{name}"
        );
    }
    saved(&folder, WON);
    assert_eq!(listed(&folder), [WON, WON]);
}

#[test]
fn a_copy_of_an_earlier_save_is_not_a_game_to_continue() {
    let folder = TempDir::new().unwrap();
    copy_as(&saved(&folder, "a1 a2"), "% (conflicted copy).json");
    save(&mut resumed(&folder), WON).unwrap();
    assert_eq!((listed(&folder), store(&folder).latest_unfinished()), (vec![WON.to_owned()], None));
}

#[test]
fn a_game_dated_in_the_future_hides_no_other() {
    let folder = TempDir::new().unwrap();
    for moves in [LOST, "c3"] {
        let path = saved(&folder, moves);
        fs::rename(
            &path,
            path.with_file_name(format!("9000000000000000-0000000{:x}.json", moves.len() % 16)),
        )
        .unwrap();
    }
    for moves in [WON, WON, "a1"] {
        saved(&folder, moves);
    }
    assert_eq!(store(&folder).latest_unfinished().unwrap().record, record("a1"));
    let tally = store(&folder).list().scores().tally_for(&record(WON));
    assert_eq!((tally.losses, tally.streak), (1, 2));
}

#[test]
fn the_ending_may_be_in_capitals() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, "a1");
    fs::rename(&path, path.with_extension("JSON")).unwrap();
    save(&mut resumed(&folder), "a1 b2").unwrap();
    assert_eq!(listed(&folder), ["a1 b2"]);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
}

#[test]
fn a_file_cut_short_at_any_byte_is_named_and_left_alone() {
    let folder = TempDir::new().unwrap();
    saved(&folder, WON);
    let path = saved(&folder, "b2");
    let whole = fs::read_to_string(&path).unwrap();
    for length in 0..whole.trim_end().len() {
        fs::write(&path, &whole[..length]).unwrap();
        assert!(matches!(error_of(&folder, &path), FileError::Malformed { .. }));
        assert_eq!(listed(&folder), [WON]);
        assert_eq!(fs::read_to_string(&path).unwrap(), whole[..length]);
    }
}

#[test]
fn an_edited_file_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    let path = saved(&folder, "b2 a1");
    let whole = fs::read_to_string(&path).unwrap();
    let padding = " ".repeat((disk::MOST_MEBIBYTES << 20) - whole.len());
    let cases = [
        ("b2 a1", "b2 b2", "move 2: b2 is taken."),
        ("\"width\": 3", "\"width\": 30", "each side must be from 3 to 20, and the run must fit."),
        ("\"seed", "\"later\": \"b2 c3\", \"seed", "its \"later\" is not valid."),
        ("\"seed", "\"opening\": 3, \"seed", "its \"opening\" is not valid."),
        ("\"seed", "\"notes\": {\"3\": {}}, \"seed", "its \"notes\" is not valid."),
        (
            "\"seed",
            "\"variations\": [{\"from\": 0, \"moves\": \"c3\"}], \"seed",
            "its \"variations\" is not valid.",
        ),
        (
            "\"seed",
            "\"variations\": [{\"from\": 4, \"moves\": \"c3\"}], \"seed",
            "its \"variations\" is not valid.",
        ),
        ("\"seed", "\"remote\": \"host\", \"seed", "its \"remote\" is not valid."),
        ("human", "random", "its \"o\" is not valid."),
        ("random", "wizard", "its \"o\" is not valid."),
        ("classic", "chess", "its \"game\" is not valid."),
        (
            "\"seed",
            "\"end\": {\"result\": \"both\", \"ending\": \"line\"}, \"seed",
            "its \"result\" is not valid.",
        ),
        ("\"version\": 5", "\"version\": 0", "its \"version\" is not valid."),
        ("\"version\": 5", "\"version\": 99", "it is from a newer version."),
        ("{", &format!("{{ {padding}"), "it is over 32 MiB."),
    ];
    for (from, to, cause) in cases {
        fs::write(&path, whole.replace(from, to)).unwrap();
        assert_eq!(Language::ENGLISH.texts().file_error(&error_of(&folder, &path)), cause);
    }
    for same in [format!("{whole}{padding}"), format!("\u{feff}{}", whole.replace('\n', "\r\n"))] {
        fs::write(&path, same).unwrap();
        assert_eq!(listed(&folder), ["b2 a1"]);
    }
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(
            &path,
            Vec::from_iter(format!("\u{feff}{whole}").encode_utf16().flat_map(to_bytes)),
        )
        .unwrap();
        assert_eq!(listed(&folder), ["b2 a1"]);
    }
    fs::remove_file(&path).and_then(|()| fs::create_dir(&path)).unwrap();
    assert!(matches!(error_of(&folder, &path), FileError::Unreadable(_)));
}

#[cfg(unix)]
#[test]
fn only_a_plain_file_is_opened() {
    let folder = TempDir::new().unwrap();
    let device = saved(&folder, "a1").with_file_name("device.json");
    std::os::unix::fs::symlink("/dev/null", &device).unwrap();
    assert_eq!(error_of(&folder, &device), FileError::Unreadable(std::io::ErrorKind::InvalidInput));
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_listed_is_named() {
    let folder = TempDir::new().unwrap();
    let finished = folder.path().join("finished");
    std::os::unix::fs::symlink(&finished, &finished).unwrap();
    assert!(matches!(error_of(&folder, &finished), FileError::Unreadable(_)));

    let puzzles = folder.path().join("puzzles");
    std::os::unix::fs::symlink(&puzzles, &puzzles).unwrap();
    let (_, warnings) = store(&folder).progress();
    assert!(matches!(&warnings[..], [Warning::Damaged(named, _)] if *named == puzzles));
}

#[test]
fn the_files_of_version_2_open_whole_and_lose_nothing_when_written_again() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    let store = Store::new(Some(folder.clone()));
    let settings = store.settings().unwrap();
    assert_eq!((settings.setup.kind, settings.setup.rules), (GameKind::Ultimate, rules(15, 15, 5)));
    assert_keeps_every_key(&write_settings(&settings).unwrap(), &folder.join("settings.json"));

    let listing = store.list();
    let games = listing
        .games
        .iter()
        .map(|game| (game.record.game().variant(), game.record.game().moves().len()));
    assert_eq!(
        Vec::from_iter(games),
        [
            (Variant::Classic(Rules::GOMOKU.under(GomokuRule::Renju).unwrap()), 4),
            (Variant::Ultimate, 3),
            (Variant::Sliding, 2),
            (Variant::Vanishing, 7)
        ]
    );
    for game in listing.games {
        assert_keeps_every_key(&write_game(&game.record).unwrap(), &game.path.unwrap());
    }
}

#[track_caller]
fn assert_keeps_every_key(written: &str, old_file: &Path) {
    let [new, old] = [written, &fs::read_to_string(old_file).unwrap()]
        .map(|text| serde_json::from_str::<serde_json::Map<_, _>>(text).unwrap());
    for (key, value) in old.iter().filter(|(key, _)| *key != "version") {
        assert_eq!(new.get(key), Some(value), "{key} of {old_file:?}");
    }
}

#[test]
fn the_files_of_version_3_open_whole_and_lose_nothing_when_written_again() {
    let listing =
        Store::new(Some(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3"))).list();
    let summary = |game: &Stored| (game.record.tree.nodes().len(), game.record.status());
    let expected = [(6, Status::Continue), (6, Status::Win(Mark::O))];
    assert_eq!(Vec::from_iter(listing.games.iter().map(summary)), expected);
    for game in listing.games {
        assert_keeps_every_key(&write_game(&game.record).unwrap(), &game.path.unwrap());
    }
}

#[test]
fn the_files_of_version_4_open_whole_and_lose_nothing_when_written_again() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v4");
    let (store, stored) =
        (Store::new(Some(folder.clone())), |path| fs::read_to_string(path).unwrap());
    assert_eq!(
        write_settings(&store.settings().unwrap()).unwrap(),
        stored(folder.join("settings.json"))
    );
    let listing = store.list();
    assert_eq!((listing.games.len(), listing.warnings), (2, Vec::new()));
    for game in listing.games {
        assert_keeps_every_key(&write_game(&game.record).unwrap(), &game.path.unwrap());
    }
}

#[test]
fn a_game_of_version_5_is_written_back_the_same_and_its_link_has_to_fit_it() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v5");
    let listing = Store::new(Some(folder)).list();
    assert_eq!((listing.games.len(), listing.warnings), (1, Vec::new()));
    let stored = fs::read_to_string(listing.games[0].file()).unwrap();
    assert_eq!(write_game(&listing.games[0].record).unwrap(), stored);
    for (from, to) in [("\"link\"", "\"no link\""), ("back c3", "back c1"), ("127.0.0.1", "")] {
        assert_eq!(read_game(&stored.replace(from, to)), Err(FileError::BadField("link")), "{to}");
    }
    // Opening a file that somebody has sent must not make the program call anyone.
    let imported = import(stored.as_bytes(), &Given::default(), Default::default()).unwrap();
    assert!(imported.record.link.is_none() && !imported.record.is_remote());
}

/// `tests/program/released_data.rs` plays on from the games in this folder.
#[test]
fn the_files_of_version_1_open_whole_and_lose_nothing_when_written_again() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/release_0_1_0");
    let store = Store::new(Some(folder));
    let setup = Setup {
        rules: Rules::GOMOKU,
        opponent: Opponent::Computer(Level::Hard),
        starter: Starter::Alternate,
        ..Setup::default()
    };
    assert_eq!(store.settings(), Ok(Settings { setup, ascii: true, ..Settings::default() }));

    let listing = store.list();
    assert_eq!((listing.games.len(), listing.warnings), (9, Vec::new()));
    for game in listing.games {
        assert_keeps_every_key(&write_game(&game.record).unwrap(), &game.path.unwrap());
    }
}

#[test]
fn settings_of_version_2_keep_every_choice_that_is_still_offered() {
    let stored = r#"{"version": 2, "width": 15, "height": 15, "connect": 5, "rule": "caro",
        "opponent": "human", "first": "you", "lang": "zh-Hant", "ascii": false, "opening": "fair",
        "still": true, "bottom_up": true, "knows_of_draw": true}"#;
    let setup = Setup {
        rules: Rules::GOMOKU.under(GomokuRule::Caro).unwrap(),
        opponent: Opponent::Human,
        opening: Opening::Fair,
        ..Setup::default()
    };
    let language = Some(Language::from_name("zh-Hant").unwrap());
    let settings = Settings { setup, language, still: true, ..Settings::default() };
    assert_eq!(read_settings(stored), Ok(settings.clone()));
    assert_eq!(read_settings(&write_settings(&settings).unwrap()), Ok(settings));
}

#[test]
fn settings_of_version_3_keep_the_other_board_and_the_game_for_puzzles() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v3");
    let settings = Store::new(Some(folder.clone())).settings().unwrap();
    let renju = Rules::GOMOKU.under(GomokuRule::Renju);
    assert_eq!((settings.other_board, settings.puzzle_game), (renju, Some(Variant::Ultimate)));
    assert_keeps_every_key(&write_settings(&settings).unwrap(), &folder.join("settings.json"));
}
