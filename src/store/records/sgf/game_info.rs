//! What an SGF says of the whole game: the board, the rule, the players and the result.

use super::RESULT;
use super::syntax::Property;
use crate::game::notation::{self, Named, normalize, read_size};
use crate::game::{Conclusion, Description, Ending, GameKind, GomokuRule, Mark, Rules, Status};
use crate::store::errors::FileError;
use crate::store::records::transcript::{Caveat, Transcript};

const FIVE_IN_A_ROW: &str = "4";
/// It is also what a file with no `GM` means. Renju is often written down with a program for go.
const GO: &str = "1";
/// By the specification it is another game, but renju files have it.
const OFTEN_RENJU: &str = "5";
const RENJU_OPENING_RULES: [&str; 8] =
    ["rif", "yamaguchi", "taraguchi", "soosyrv", "soosõrv", "sakata", "tarannikov", "jonsson"];
/// These say nothing of which runs win.
const WORDS_FOR_NO_RULE: [&str; 7] =
    ["gomoku", "gobang", "五子棋", "swap", "pro", "long", "longpro"];
const RULES_OF_GO: [&str; 7] = ["japanese", "chinese", "korean", "aga", "goe", "ing", "nz"];
const SIGNS_OF_ENDINGS: [(&str, Ending); 3] =
    [("R", Ending::Resignation), ("T", Ending::Time), ("F", Ending::Foul)];

/// Starts a transcript from the main line's properties. What is `given` need not be readable there.
pub(super) fn read(main_line: &[&Property], given: Description) -> Result<Transcript, FileError> {
    let find = |name: &str| {
        main_line.iter().find(|found| found.name == name && !found.value.trim().is_empty())
    };
    let mut transcript = Transcript::default();
    let size = match (given.size, find("SZ")) {
        (None, Some(Property { line, value, .. })) => {
            let size = read_size(&value.replace(':', "x"));
            Some(size.ok_or(FileError::BadField("SZ").at_line(*line))?)
        }
        (given, _) => given,
    };
    let rule = match (given.rule, find("RU")) {
        (None, Some(named)) => read_rule(named, &mut transcript.caveats)?,
        (given, _) => given,
    };

    let usual_size = (Rules::GOMOKU.width(), Rules::GOMOKU.height());
    let (game, line) = find("GM").map(|game| (normalize(&game.value), game.line)).unzip();
    // In go a board with no size is 19×19.
    let has_usual_size = size.map_or(game.as_deref() != Some(GO), |size| size == usual_size);
    match game.as_deref() {
        Some(FIVE_IN_A_ROW) => {}
        None | Some(GO | OFTEN_RENJU) if has_usual_size || rule.is_some() => {
            transcript.caveats.insert(0, Caveat::TakenAsFiveInARow)
        }
        None | Some(GO | OFTEN_RENJU) => return Err(FileError::LikelyGo),
        Some(_) => return Err(FileError::OtherGame.at_line(line.unwrap_or(1))),
    }
    transcript.caveats.extend(size.is_none().then_some(Caveat::AssumedBoard));
    transcript.description = Description {
        kind: Some(GameKind::Classic),
        size: size.or(Some(usual_size)),
        run: Some(GomokuRule::RUN),
        rule,
    };

    transcript.names = ["PB", "PW"].map(|name| Some(find(name)?.value.trim().replace('\n', " ")));
    if let Some(Property { value, .. }) = find(RESULT) {
        transcript.result = read_result(value);
        let is_unread =
            transcript.result.is_none() && !["?", "void", "*"].contains(&&*normalize(value));
        transcript.caveats.extend(is_unread.then(|| Caveat::UnreadResult(value.clone())));
    }
    Ok(transcript)
}

/// `None` for a name that leaves the rule open.
fn read_rule(named: &Property, caveats: &mut Vec<Caveat>) -> Result<Option<GomokuRule>, FileError> {
    let name = normalize(&named.value);
    let by_name =
        || GomokuRule::from_name(&name).or(GomokuRule::from_name(&name.replace(['-', ' '], "")));
    if let Some(rule) = GomokuRule::from_code(&name).or_else(by_name) {
        return Ok(Some(rule));
    }
    // A rule's name may stand beside an opening's, as in `Standard, swap2`.
    let words: Vec<&str> = name.split(|c: char| !c.is_alphabetic()).collect();
    let has_any = |wanted: &[&str]| words.iter().any(|word| wanted.contains(word));
    if has_any(&RENJU_OPENING_RULES) {
        caveats.push(Caveat::OpeningRule(named.value.trim().to_owned()));
        return Ok(Some(GomokuRule::Renju));
    }
    // In `Standard renju` the first word is no rule's name, so the more particular one counts.
    match words.iter().filter_map(|word| GomokuRule::from_name(word)).max() {
        Some(GomokuRule::Caro) if has_any(&["exact"]) => Ok(Some(GomokuRule::CaroExact)),
        None if !has_any(&WORDS_FOR_NO_RULE) && !has_any(&RULES_OF_GO) => {
            Err(FileError::UnknownRule(name).at_line(named.line))
        }
        rule => Ok(rule),
    }
}

/// `None` if it names no result that we know.
pub(super) fn read_result(text: &str) -> Option<Conclusion> {
    let text = normalize(text);
    let (winner, how) = text.split_once('+').unwrap_or((&text, ""));
    let is_signed = |&&(sign, _): &&(&str, Ending)| how.trim().to_uppercase().starts_with(sign);
    let ending =
        SIGNS_OF_ENDINGS.iter().find(is_signed).map_or(Ending::Recorded, |&(_, ending)| ending);
    let status = match winner.trim().trim_end_matches(" wins").trim_end_matches(" won") {
        "b" | "black" | "黑胜" | "黑勝" => Status::Win(Mark::X),
        "w" | "white" | "白胜" | "白勝" => Status::Win(Mark::O),
        "0" | "draw" | "jigo" | "和棋" => Status::Draw,
        other => notation::read_result(other)?,
    };
    Conclusion::of(status, ending)
}

pub(super) fn write_result(conclusion: Conclusion) -> String {
    let sign = SIGNS_OF_ENDINGS.iter().find(|&&(_, ending)| ending == conclusion.ending);
    let how = sign.map_or("", |(sign, _)| sign);
    conclusion.winner.map_or("0".to_owned(), |winner| format!("{}+{how}", colour(winner)))
}

pub(super) fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "B",
        Mark::O => "W",
    }
}
