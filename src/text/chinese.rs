//! What Chinese needs because it has no spaces between its words.

use std::collections::HashSet;
use std::sync::LazyLock;

/// The words of two characters or more that the Chinese messages have.
pub(super) const WORDS: &str = include_str!("../../assets/zh-words.txt");
const MOST_CHARACTERS: usize = 5;

/// The places in a line, in bytes, that are inside a word. It takes the longest word each time.
pub(super) fn insides_of_words(line: &str) -> Vec<usize> {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| WORDS.split_whitespace().collect());
    // English with a × in it comes here too, and its first frame must not wait for the list.
    if !line.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c)) {
        return Vec::new();
    }
    let places: Vec<usize> = line.char_indices().map(|(at, _)| at).chain([line.len()]).collect();
    let (mut insides, mut rest) = (Vec::new(), &places[..]);
    while let [start, _, ..] = *rest {
        let is_a_word = |&length: &usize| {
            rest.get(length).is_some_and(|&end| KNOWN.contains(&line[start..end]))
        };
        let length = (2..=MOST_CHARACTERS).rfind(is_a_word).unwrap_or(1);
        insides.extend(&rest[1..length]);
        rest = &rest[length..];
    }
    insides
}

/// Chinese sets a space between itself and an X, which must go when a Chinese word stands there.
pub(super) fn closed_up_around(word: &str, text: String) -> String {
    if word.is_ascii() {
        return text;
    }
    let is_chinese = |c: char| !c.is_ascii();
    let mut pieces: Vec<&str> = text.split(word).collect();
    for index in 1..pieces.len() {
        let before = pieces[index - 1].strip_suffix(' ').filter(|rest| rest.ends_with(is_chinese));
        let after = pieces[index].strip_prefix(' ').filter(|rest| rest.starts_with(is_chinese));
        pieces[index - 1] = before.unwrap_or(pieces[index - 1]);
        pieces[index] = after.unwrap_or(pieces[index]);
    }
    pieces.join(word)
}
