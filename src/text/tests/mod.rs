mod calls;
mod messages;

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::game::notation::Named;
use crate::play::{Language, Players, Record};
use crate::testing::{record, seeded};

#[test]
fn locales_choose_a_language() {
    let cases = [
        (Language::ENGLISH, &["en", "EN_us.UTF-8", "C.UTF-8"][..]),
        (
            Language::from_name("zh-Hans").unwrap(),
            &["zh", "zh_CN", "ZH-HANS", "zh-Hans-HK", "zh_SG.GBK"],
        ),
        (
            Language::from_name("zh-Hant").unwrap(),
            &["zh_TW.UTF-8", "zh-hk", "zh_MO", "zh-Hant", "zh-Hant-CN"],
        ),
    ];
    for (language, locales) in cases {
        assert!(
            locales.iter().all(|name| Language::from_name(name) == Some(language)),
            "{locales:?}"
        );
    }
    assert_eq!(["tlh", "", "zhx"].map(Language::from_name), [None; 3]);
}

#[test]
fn each_language_has_its_own_words_for_results() {
    let games = ["a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2", "a1 b1 c1 b2 a2 c2 b3 a3 c3"];
    let results = |tag| {
        let text = Language::from_name(tag).unwrap().texts();
        games.map(|moves| text.result(&record(moves)).unwrap())
    };
    let expected = [
        ["You win", "Computer wins", "Draw"],
        ["你赢了", "电脑赢了", "平局"],
        ["你贏了", "電腦贏了", "和棋"],
    ];
    assert_eq!(["en", "zh-Hans", "zh-Hant"].map(results), expected);

    let two_people = Record { players: Players::Humans, ..record(games[1]) };
    assert_eq!(Language::ENGLISH.texts().result(&two_people).unwrap(), "O wins");
}

#[test]
fn ages_are_given_in_the_largest_unit_that_fits() {
    let ages = [59, 60, 3_599, 3_600, 86_400]
        .map(|s| Language::ENGLISH.texts().age(Some(Duration::from_secs(s))));
    assert_eq!(ages, ["now", "1 min", "59 min", "1 h", "1 d"]);
}

#[test]
fn wrapping_keeps_words_and_closing_punctuation_whole() {
    assert_eq!(wrap("Computer plays b2. Your move.", 18), ["Computer plays b2.", "Your move."]);
    assert_eq!(wrap("轮到你了。电脑", 8), ["轮到你", "了。电脑"]);
    assert_eq!(wrap("电脑走 b3-b2。", 11), ["电脑走", "b3-b2。"]);
    assert_eq!(wrap("abcdefg", 3), ["abc", "def", "g"]);
}

#[test]
fn tables_line_up_by_columns_not_characters() {
    let rows = [["棋盘", "胜"], ["a", "100"]].map(|row| row.map(String::from).to_vec());
    assert_eq!(align_columns(&rows, 1), ["棋盘   胜", "a     100"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn quoted_text_is_short_and_has_no_control_characters(text in "(?s).{0,60}") {
        let is_not_text = |c: char| c.is_control() || c == '\u{202e}';
        prop_assert!(!quoted(&text).contains(is_not_text));
        prop_assert!(quoted(&text).chars().count() <= 20 * 8 + 3);
    }

    #[test]
    fn wrapping_loses_nothing_and_fits(text in "[a-c 棋盘。（]{0,40}", columns in 2..20usize) {
        let lines = wrap(&text, columns);
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        prop_assert!(lines.iter().all(|line| width(line) <= columns), "{lines:?}");
    }
}
