mod calls;
mod messages;

use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::game::notation::Named;
use crate::game::{Mark, Rules, Variant};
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

    let two_people = Record { players: Players::PEOPLE, ..record(games[1]) };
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
fn chinese_breaks_between_words_and_inside_one_only_if_it_is_too_long() {
    assert_eq!(wrap("这是冲四抓禁手", 7), ["这是", "冲四抓", "禁手"]);
    assert_eq!(wrap("井字棋", 4), ["井字", "棋"]);
}

#[test]
fn every_listed_chinese_word_is_in_a_message() {
    let is_used = |word: &&str| Language::ALL.iter().any(|it| it.fluent_source().contains(word));
    assert_eq!(chinese::WORDS.split_whitespace().find(|word| !is_used(word)), None);
}

#[test]
fn on_a_board_with_stones_the_players_are_black_and_white() {
    let task = |tag, variant| {
        let text = Language::from_name(tag).unwrap().texts().for_board_of(variant);
        tr!(text, "puzzle-loses-to", tried = "h8", mark = Mark::O, reply = "h9")
    };
    let gomoku = Variant::Classic(Rules::GOMOKU);
    assert_eq!(task("en", gomoku), "h8 loses: White answers h9. Try again.");
    assert_eq!(task("zh-Hans", gomoku), "h8 会输：白方应 h9。再试一次。");
    assert_eq!(task("zh-Hans", Variant::DEFAULT), "h8 会输：O 应 h9。再试一次。");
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
