//! The words that only line mode's analysis board takes.

use strum::{IntoStaticStr, VariantArray};

use crate::controller::{AnalysisRequest, SetUpStep, Towards};
use crate::game::Mark;
use crate::game::notation::{BadMove, Named, normalize, read_cells};
use crate::play::Language;
use crate::text::{Texts, align_columns, tr};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum AnalysisWord {
    Tree,
    Start,
    End,
    Branch,
    Main,
    Delete,
    Restore,
    Comment,
    Line,
    Think,
    Fours,
    X,
    O,
    Clear,
    Turn,
}

pub(super) enum AnalysisCommand {
    ShowTree,
    ShowComment,
    Request(AnalysisRequest),
    /// Its cells cannot be read.
    Refused(BadMove),
}

impl AnalysisCommand {
    /// `None` unless the line is one of these words, with whatever that word takes after it.
    pub(super) fn read(typed: &str) -> Option<Self> {
        let (first, rest) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed, ""));
        let put = |mark| match read_cells(rest) {
            Ok(cells) => Self::Request(AnalysisRequest::SetUp(SetUpStep::Put(mark, cells))),
            Err(refusal) => Self::Refused(refusal),
        };
        // On a wide board, `o 3` is a move.
        let has_cells = !rest.is_empty() && normalize(rest).parse::<usize>().is_err();
        Some(Self::Request(match (AnalysisWord::read(first)?, rest.trim()) {
            (AnalysisWord::Tree, "") => return Some(Self::ShowTree),
            (AnalysisWord::Start, "") => AnalysisRequest::GoToStart,
            (AnalysisWord::End, "") => AnalysisRequest::GoToEnd,
            (AnalysisWord::Branch, "") => AnalysisRequest::SwitchBranch(Towards::Next),
            (AnalysisWord::Main, "") => AnalysisRequest::MakeMain,
            (AnalysisWord::Delete, "") => AnalysisRequest::Delete,
            (AnalysisWord::Restore, "") => AnalysisRequest::Restore,
            (AnalysisWord::Comment, "") => return Some(Self::ShowComment),
            (AnalysisWord::Comment, "-") => AnalysisRequest::Comment(String::new()),
            (AnalysisWord::Comment, words) => {
                AnalysisRequest::Comment(words.replace(char::is_control, " "))
            }
            (AnalysisWord::Line, "") => AnalysisRequest::PlayOutLine,
            (AnalysisWord::Think, "") => AnalysisRequest::ThinkLonger,
            (AnalysisWord::Fours, "") => AnalysisRequest::LookForFours,
            (AnalysisWord::X, _) if has_cells => return Some(put(Some(Mark::X))),
            (AnalysisWord::O, _) if has_cells => return Some(put(Some(Mark::O))),
            (AnalysisWord::Clear, "") => AnalysisRequest::SetUp(SetUpStep::ClearAll),
            (AnalysisWord::Clear, _) => return Some(put(None)),
            (AnalysisWord::Turn, mark) => {
                AnalysisRequest::SetUp(SetUpStep::Turn(Mark::from_name(mark)?))
            }
            _ => return None,
        }))
    }

    pub(super) fn help(text: Texts) -> String {
        let row = |word: &AnalysisWord| {
            let (mut names, takes) = (vec![word.in_language(text), word.into()], word.takes(text));
            names.dedup();
            vec![format!("{} {takes}", names.join(" ")), word.about(text).to_owned()]
        };
        align_columns(&Vec::from_iter(AnalysisWord::VARIANTS.iter().map(row)), 2).join("\n")
    }
}

impl AnalysisWord {
    fn read(typed: &str) -> Option<Self> {
        let typed = normalize(typed);
        let is_typed = |word: &Self| {
            Language::ALL.iter().any(|language| word.in_language(language.texts()) == typed)
        };
        Self::VARIANTS.iter().copied().find(is_typed)
    }

    fn in_language(self, text: Texts) -> &'static str {
        let mut words = Self::VARIANTS.iter().zip(tr!(text, "plain-analysis-words").split(' '));
        words.find(|&(&word, _)| word == self).map_or(self.into(), |(_, name)| name)
    }

    fn takes(self, text: Texts) -> &'static str {
        match self {
            Self::Comment => tr!(text, "plain-takes-text"),
            Self::X | Self::O | Self::Clear => tr!(text, "plain-takes-cells"),
            Self::Turn => "x|o",
            _ => "",
        }
    }

    fn about(self, text: Texts) -> &'static str {
        match self {
            Self::Tree => tr!(text, "plain-about-tree"),
            Self::Start => tr!(text, "menu-go-to-start"),
            Self::End => tr!(text, "menu-go-to-end"),
            Self::Branch => tr!(text, "menu-next-branch"),
            Self::Main => tr!(text, "key-about-make-main"),
            Self::Delete => tr!(text, "key-about-delete"),
            Self::Restore => tr!(text, "key-about-restore"),
            Self::Comment => tr!(text, "plain-about-comment"),
            Self::Line => tr!(text, "key-about-play-out"),
            Self::Think => tr!(text, "plain-about-think"),
            Self::Fours => tr!(text, "key-about-fours"),
            Self::X | Self::O => tr!(text, "plain-about-put"),
            Self::Clear => tr!(text, "plain-about-clear"),
            Self::Turn => tr!(text, "plain-about-turn"),
        }
    }
}
