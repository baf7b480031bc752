//! The file of one game. Its lines of play lie side by side, so that no depth of them nests the JSON.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::by_name::ByName;
use super::link::LinkFields;
use super::position::{StartFields, VariantFields};
use super::{is_default, parse, pretty};
use crate::game::notation::{Named, normalize, read_lines, write_list};
use crate::game::{Annotation, Conclusion, Ending, Mark, MoveTree, Node, Status, Swap2};
use crate::play::{Clock, LinkRole, Opponent, Players, Record, RecordKind, Seat, TimeControl};
use crate::store::errors::FileError;

const VERSION: u64 = 5;

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<ByName<RecordKind>>,
    #[serde(flatten)]
    variant: VariantFields,
    x: ByName<Opponent>,
    o: ByName<Opponent>,
    /// Between two people, unless it is X.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_1: Option<ByName<Mark>>,
    #[serde(default, skip_serializing_if = "is_default")]
    names: NameFields,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<StartFields>,
    moves: String,
    #[serde(default, skip_serializing_if = "is_default")]
    opening: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap2: Option<ByName<Swap2>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<ClockFields>,
    #[serde(default, skip_serializing_if = "is_default")]
    by_message: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<ByName<LinkRole>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<LinkFields>,
    /// The rest of the main line.
    #[serde(default, skip_serializing_if = "is_default")]
    later: String,
    #[serde(default, skip_serializing_if = "is_default")]
    beyond_redo: usize,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    variations: Vec<Variation>,
    /// By a move's place among all those above, counted from 1. The start is 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    notes: BTreeMap<usize, NoteFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    end: Option<EndFields>,
    assisted: bool,
    practice: bool,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct NameFields {
    x: Option<String>,
    o: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct ClockFields {
    control: String,
    x_milliseconds: u64,
    o_milliseconds: u64,
    free_moves: u8,
}

/// It branches from the line before it.
#[derive(Serialize, Deserialize)]
struct Variation {
    /// The number of its first move.
    from: usize,
    moves: String,
}

#[derive(Serialize, Deserialize)]
struct NoteFields {
    #[serde(default, skip_serializing_if = "is_default")]
    comment: String,
    #[serde(default, skip_serializing_if = "is_default")]
    sgf: BTreeMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<ByName<Winner>>,
}

#[derive(Serialize, Deserialize)]
struct EndFields {
    result: ByName<Winner>,
    ending: ByName<Ending>,
}

/// `None` is a draw.
#[derive(Clone, Copy)]
struct Winner(Option<Mark>);

impl Named for Winner {
    const ALL: &'static [Self] = &[Self(Some(Mark::X)), Self(Some(Mark::O)), Self(None)];

    fn name(self) -> &'static str {
        self.0.map_or("draw", Mark::name)
    }
}

pub(crate) fn read_game(text: &str) -> Result<Record, FileError> {
    let mut file: GameFile = parse(text, VERSION)?;
    let tree = file.take_tree()?;
    let players = match (file.x.read("x")?, file.o.read("o")?) {
        (Opponent::Human, Opponent::Human) => Players {
            own: file.player_1.map_or(Ok(Mark::X), |mark| mark.read("player_1"))?,
            ..Players::PEOPLE
        },
        (Opponent::Human, Opponent::Computer(level)) => Players::against(level, Mark::X),
        (Opponent::Computer(level), Opponent::Human) => Players::against(level, Mark::O),
        (Opponent::Computer(_), Opponent::Computer(_)) => return Err(FileError::BadField("o")),
    };
    if file.opening > tree.game().moves().len() {
        return Err(FileError::BadField("opening"));
    }
    if file.beyond_redo > tree.main_line().len() - tree.game().moves().len() {
        return Err(FileError::BadField("beyond_redo"));
    }
    let kind = file.kind.unwrap_or_default().read("kind")?;
    if file.end.is_some() && tree.game().is_over() {
        return Err(FileError::BadField("end"));
    }
    let swap2 = file.swap2.map(|swap2| swap2.read("swap2")).transpose()?;
    if swap2.is_some_and(|swap2| !swap2.fits(tree.game())) {
        return Err(FileError::BadField("swap2"));
    }
    let seat = match file.remote {
        Some(_) if !players.are_people() => return Err(FileError::BadField("remote")),
        Some(role) => Seat::Remote(role.read("remote")?),
        None if file.by_message => Seat::ByMessage,
        None => Seat::Here,
    };
    let record = Record {
        kind,
        tree,
        beyond_redo: file.beyond_redo,
        players,
        names: [file.names.x, file.names.o],
        off_the_board: file.end.map(EndFields::read).transpose()?,
        opening: file.opening,
        swap2,
        clock: file.clock.map(ClockFields::read).transpose()?,
        seat,
        link: None,
        seed: file.seed,
        assisted: file.assisted,
        practice: file.practice || kind == RecordKind::Study,
    };
    // Without its link, an unfinished game would wait for a move that nothing could bring.
    if file.link.is_none() && (record.is_over() || !record.is_remote()) {
        return Ok(record);
    }
    let link = file.link.and_then(|link| link.read(&record)).ok_or(FileError::BadField("link"))?;
    Ok(Record { link: Some(Box::new(link)), ..record })
}

pub(crate) fn write_game(record: &Record) -> io::Result<String> {
    let (tree, game, [x, o]) = (&record.tree, record.game(), record.names.clone());
    let list = |line: &[Node]| write_list(&Vec::from_iter(line.iter().map(|node| node.played)));
    let mut lines = tree.lines();
    let later = lines.next().and_then(|main| main.get(game.moves().len()..)).unwrap_or_default();
    let annotations =
        [&tree.annotation].into_iter().chain(tree.nodes().iter().map(|node| &node.annotation));
    let note = |(place, annotation): (usize, &Option<Box<Annotation>>)| {
        let Annotation { comment, properties, proven } = annotation.as_deref()?.clone();
        let winner = |status| if let Status::Win(mark) = status { Some(mark) } else { None };
        let proven = proven.map(|status| ByName::new(Winner(winner(status))));
        Some((place, NoteFields { comment, sgf: properties, proven }))
    };
    pretty(&GameFile {
        version: VERSION,
        kind: record.is_a_study().then(|| ByName::new(record.kind)),
        variant: VariantFields::of(game.variant()),
        x: ByName::new(record.players.of(Mark::X)),
        o: ByName::new(record.players.of(Mark::O)),
        player_1: (record.players == Players { own: Mark::O, ..Players::PEOPLE })
            .then(|| ByName::new(Mark::O)),
        names: NameFields { x, o },
        seed: record.seed,
        start: StartFields::of(game),
        moves: write_list(game.moves()),
        opening: record.opening,
        swap2: record.swap2.map(ByName::new),
        clock: record.clock.map(ClockFields::of),
        by_message: record.is_by_message(),
        remote: if let Seat::Remote(role) = record.seat { Some(ByName::new(role)) } else { None },
        link: record.link.as_deref().map(LinkFields::of),
        later: list(later),
        beyond_redo: record.beyond_redo,
        variations: lines
            .map(|line| Variation { from: line[0].number, moves: list(line) })
            .collect(),
        notes: annotations.enumerate().filter_map(note).collect(),
        end: record.off_the_board.map(|Conclusion { winner, ending }| EndFields {
            result: ByName::new(Winner(winner)),
            ending: ByName::new(ending),
        }),
        assisted: record.assisted,
        practice: record.practice,
    })
}

impl GameFile {
    fn take_tree(&mut self) -> Result<MoveTree, FileError> {
        let mut tree = MoveTree::from(self.variant.replay(self.start.as_ref(), &self.moves)?);
        let played = tree.nodes().len();
        add_line(&mut tree, played + 1, &self.later).ok_or(FileError::BadField("later"))?;
        for Variation { from, moves } in &self.variations {
            let length_before = tree.nodes().last().map_or(0, |last| last.number);
            let added =
                (1..=length_before).contains(from).then(|| add_line(&mut tree, *from, moves));
            added.flatten().ok_or(FileError::BadField("variations"))?;
        }
        for (place, NoteFields { comment, sgf, proven }) in std::mem::take(&mut self.notes) {
            let proven = proven.map(|winner| winner.read("proven")).transpose()?;
            let proven = proven.map(|Winner(winner)| winner.map_or(Status::Draw, Status::Win));
            *tree.annotation_at(place).ok_or(FileError::BadField("notes"))? =
                Some(Box::new(Annotation { comment, properties: sgf, proven }));
        }
        tree.go_along_main_line(played);
        Ok(tree)
    }
}

/// `None` if a move is not legal, unless it is the last and one that can lose a game.
fn add_line(tree: &mut MoveTree, first_number: usize, moves: &str) -> Option<()> {
    let moves = read_lines(tree.game().variant().kind(), [(1, normalize(moves))]);
    let end = first_number + moves.len();
    for (number, (_, read)) in (first_number..).zip(moves) {
        let node = Node { number, played: read.ok()?, annotation: None };
        match tree.append(node.clone()) {
            Err(error) if number + 1 == end && error.can_lose_a_game() => tree.append_refused(node),
            appended => appended.ok()?,
        }
    }
    Some(())
}

impl ClockFields {
    fn of(Clock { control, left, free_moves }: Clock) -> Self {
        let [x_milliseconds, o_milliseconds] = left.map(|left| left.as_millis() as u64);
        Self { control: control.to_string(), x_milliseconds, o_milliseconds, free_moves }
    }

    fn read(self) -> Result<Clock, FileError> {
        Ok(Clock {
            control: TimeControl::read(&self.control).ok_or(FileError::BadField("control"))?,
            left: [self.x_milliseconds, self.o_milliseconds].map(Duration::from_millis),
            free_moves: self.free_moves,
        })
    }
}

impl EndFields {
    fn read(self) -> Result<Conclusion, FileError> {
        let Winner(winner) = self.result.read("result")?;
        Ok(Conclusion { winner, ending: self.ending.read("ending")? })
    }
}
