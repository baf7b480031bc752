//! Splits normalized text into the pieces that moves are made of.

/// A piece of a move. Separators leave no token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A column, counted from 0.
    Letter(usize),
    /// A number too large to hold becomes the largest, so it cannot wrap round onto the board.
    Number(usize),
    /// What ends a move's number, as in `1.`
    FullStop,
    Pass,
    Resign,
    Unknown,
}

const WORDS: [(&str, Token); 3] =
    [("pass", Token::Pass), ("resigns", Token::Resign), ("resign", Token::Resign)];

const SEPARATORS: &str = ",;:_、()[]{}【】\"'“”‘’|/>→–—";

/// The tokens of a text, each with the bytes that it covers.
pub(super) fn tokens(text: &str) -> Vec<(Token, std::ops::Range<usize>)> {
    let mut found = Vec::new();
    let mut chars = text.char_indices().peekable();
    while let Some((start, c)) = chars.next() {
        let mut end = start + c.len_utf8();
        let token = match c {
            'a'..='z' => {
                match WORDS.iter().find(|(word, _)| starts_with_word(&text[start..], word)) {
                    Some(&(word, token)) => {
                        end = start + word.len();
                        while chars.next_if(|&(at, _)| at < end).is_some() {}
                        token
                    }
                    None => Token::Letter(c as usize - 'a' as usize),
                }
            }
            '0'..='9' => {
                while chars.next_if(|(_, next)| next.is_ascii_digit()).is_some() {
                    end += 1;
                }
                Token::Number(text[start..end].parse().unwrap_or(usize::MAX))
            }
            '.' | '。' => Token::FullStop,
            // A verdict on a move, as in `b2!?`.
            '!' | '?' if text[..start].ends_with(|c| matches!(c, '0'..='9' | '!' | '?')) => {
                continue;
            }
            '-' if is_minus_sign(&text[..start], &text[end..]) => Token::Unknown,
            _ if c == '-' || c.is_whitespace() || SEPARATORS.contains(c) => continue,
            _ => Token::Unknown,
        };
        found.push((token, start..end));
    }
    found
}

/// A list needs no separators, so a cell may follow the word at once, as in `passb2`.
fn starts_with_word(text: &str, word: &str) -> bool {
    text.strip_prefix(word).is_some_and(|rest| match rest.as_bytes() {
        [b'a'..=b'z', b'0'..=b'9', ..] => true,
        [b'a'..=b'z', ..] => WORDS.iter().any(|(next, _)| rest.starts_with(next)),
        _ => true,
    })
}

/// The dash in `2-2` separates, but the one in `-2 2` must not be dropped.
fn is_minus_sign(before: &str, after: &str) -> bool {
    after.starts_with(|c: char| c.is_ascii_digit())
        && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
}
