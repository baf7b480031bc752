//! SGF's brackets, names and escapes, with no thought for what they mean.

use encoding_rs::Encoding;

use crate::store::errors::FileError;

const LONGEST_NAME: usize = 32;

pub(super) enum SgfItem {
    Open,
    Close,
    Node(Vec<Property>),
}

/// One value of a property. `AB[aa][bb]` makes two.
pub(super) struct Property {
    pub(super) line: usize,
    pub(super) name: String,
    pub(super) value: String,
}

impl SgfItem {
    pub(super) fn properties(&self) -> &[Property] {
        if let Self::Node(properties) = self { properties } else { &[] }
    }
}

/// Where the first game begins. Mail and web pages leave text around one, which can have brackets.
pub(crate) fn find_game(bytes: &[u8]) -> Option<usize> {
    let begins_a_game = |&at: &usize| {
        let node = bytes[at..]
            .strip_prefix(b"(")
            .and_then(|rest| rest.trim_ascii_start().strip_prefix(b";"));
        let Some(node) = node.map(<[u8]>::trim_ascii_start) else { return false };
        let name = node.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
        match node[name..].trim_ascii_start().first() {
            Some(b'[') if name > 0 => true,
            Some(b';' | b'(') if name == 0 => true,
            // With nothing before it, it is a game that is empty or damaged.
            _ => bytes[..at].trim_ascii_end().is_empty(),
        }
    };
    (0..bytes.len()).find(begins_a_game)
}

/// The charset that `CA` names. It has to be found in the bytes, before they can be read as text.
pub(crate) fn charset(bytes: &[u8]) -> Result<Option<&'static Encoding>, FileError> {
    const LONGEST_LABEL: usize = 40;
    let Some(start) = find_game(bytes).filter(|_| !bytes.is_ascii()) else { return Ok(None) };
    let label_at = |at: usize| {
        let (name, rest) = bytes[at..].split_at_checked(2)?;
        let is_a_property = name.eq_ignore_ascii_case(b"CA")
            && matches!(bytes[..at].trim_ascii_end().last(), Some(b';' | b']'));
        let value = is_a_property.then(|| rest.trim_ascii_start().strip_prefix(b"["))??;
        let end = value.iter().take(LONGEST_LABEL).position(|&byte| byte == b']')?;
        Some(value[..end].trim_ascii()).filter(|label| !label.is_empty() && !label.contains(&b'\\'))
    };
    // It comes before any variation, and a later game's is not this one's.
    let end = find_game(&bytes[start + 1..]).map_or(bytes.len(), |next| start + 1 + next);
    let Some(label) = (start..end).find_map(label_at) else { return Ok(None) };
    match Encoding::for_label_no_replacement(label) {
        // A label that could be found in the bytes is not in UTF-16, whatever it says.
        Some(encoding) => Ok(Some(encoding.output_encoding())),
        None => Err(FileError::UnknownCharset(String::from_utf8_lossy(label).into_owned())),
    }
}

/// The items of the game that begins at this byte, and the text after it.
pub(super) fn read_game(text: &str, start: usize) -> Result<(Vec<SgfItem>, &str), FileError> {
    let (mut items, mut name, mut is_name_used) = (Vec::new(), String::new(), false);
    let (mut line, mut depth) = (1 + text[..start].matches('\n').count(), 0usize);
    let mut characters = text[start..].chars();
    while let Some(character) = characters.next() {
        let is_between_properties = name.is_empty() || is_name_used;
        match (character, items.last_mut()) {
            ('\n', _) => line += 1,
            _ if character.is_whitespace() => {}
            ('(' | ')' | ';', _) if is_between_properties => {
                name.clear();
                items.push(match character {
                    '(' => SgfItem::Open,
                    ')' => SgfItem::Close,
                    _ => SgfItem::Node(Vec::new()),
                });
                depth = depth + usize::from(character == '(') - usize::from(character == ')');
                if depth == 0 {
                    return Ok((items, characters.as_str()));
                }
            }
            ('[', Some(SgfItem::Node(properties))) if !name.is_empty() => {
                let rest = characters.as_str();
                let written = &rest[..end_of_value(rest).ok_or(FileError::Malformed { line })?];
                properties.push(Property {
                    line,
                    name: short_name(&name),
                    value: unescaped(written),
                });
                characters = rest[written.len() + 1..].chars();
                (line, is_name_used) = (line + written.matches('\n').count(), true);
            }
            _ if character.is_ascii_alphanumeric()
                && (is_name_used || name.len() < LONGEST_NAME) =>
            {
                if std::mem::take(&mut is_name_used) {
                    name.clear();
                }
                name.push(character);
            }
            _ => break,
        }
    }
    Err(FileError::Malformed { line })
}

/// A user's text as a value, brackets included. SGF has no escape for a control character, so one is
/// spelled out, and cannot act on the terminal that shows the file.
pub(super) fn write_value(text: &str) -> String {
    let mut written = String::new();
    for character in text.chars() {
        match character {
            ']' | '\\' => written.extend(['\\', character]),
            '\n' => written.push(character),
            _ if character.is_control() => {
                written.extend(['\\'].into_iter().chain(character.escape_default()))
            }
            _ => written.push(character),
        }
    }
    format!("[{written}]")
}

/// Where the `]` is that no backslash escapes.
fn end_of_value(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let is_the_end = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        is_the_end
    })
}

/// An escaped line break is only there to keep lines short, and a tab stands for a space.
fn unescaped(written: &str) -> String {
    let (mut value, mut characters) = (String::new(), written.chars());
    while let Some(first) = characters.next() {
        let character = if first == '\\' { characters.next() } else { Some(first) };
        match character {
            Some('\n') if first == '\\' => {}
            Some('\t' | '\x0b' | '\x0c') => value.push(' '),
            other => value.extend(other),
        }
    }
    value
}

/// In GBK, Big5 and Shift_JIS a `]` or a backslash can be the second byte of a character. So under the
/// wrong charset a value can lose its end, and take in the next property: `C[中];W[ii]` becomes one
/// comment. This tells such a value by a name and an open bracket after a character that is not ASCII.
pub(super) fn runs_into_a_property(value: &str) -> bool {
    let is_a_seam = |(before, after): (&str, &str)| {
        let before_name = before.trim_end_matches(|c: char| c.is_ascii_uppercase());
        let text =
            before_name.trim_end_matches(|c: char| "]();".contains(c) || c.is_ascii_whitespace());
        before_name != before && text.ends_with(|c: char| !c.is_ascii()) && !after.contains(']')
    };
    value.split('[').zip(value.split('[').skip(1)).any(is_a_seam)
}

/// As does a comment whose writer left out its bracket, or did not escape a last backslash.
pub(super) fn ends_like_a_move(value: &str) -> bool {
    let before_point = value.strip_suffix(|c: char| c.is_ascii_lowercase());
    let before_point =
        before_point.and_then(|rest| rest.strip_suffix(|c: char| c.is_ascii_lowercase()));
    before_point.is_some_and(|rest| rest.ends_with(";B[") || rest.ends_with(";W["))
}

/// Old files spell names out, as `SiZe`, and only the capitals count.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if name.len() <= 2 { name.to_uppercase() } else { capitals }
}
