//! One language's Fluent file. Each message is parsed when it is first used, because parsing them
//! all would take as long as the rest of the program takes to start.

use std::collections::HashMap;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use memchr::memmem;

use crate::game::notation::Named;
use crate::play::Language;

pub(super) struct LanguageFile {
    source: &'static str,
    /// The messages that have been used so far.
    bundle: FluentBundle<FluentResource>,
    /// The messages that take no argument, written out once so that callers can borrow them.
    fixed: HashMap<&'static str, &'static str>,
}

impl LanguageFile {
    pub(super) fn of(language: Language) -> Self {
        let mut bundle =
            FluentBundle::new_concurrent(language.name().parse().into_iter().collect());
        // Fluent would put invisible direction marks around each argument, which terminals show.
        bundle.set_use_isolating(false);
        Self { source: language.fluent_source(), bundle, fixed: HashMap::new() }
    }

    pub(super) fn fixed_message(&mut self, id: &'static str) -> &'static str {
        if let Some(text) = self.fixed.get(id) {
            return text;
        }
        let text = self.format(id, None).leak();
        self.fixed.insert(id, text);
        text
    }

    /// Tests find the mistakes in a file, so here a missing message only shows as its id.
    pub(super) fn format(&mut self, id: &str, arguments: Option<&FluentArgs>) -> String {
        self.add_to_bundle(id);
        match self.bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => self.bundle.format_pattern(pattern, arguments, &mut Vec::new()).into(),
            None => id.to_owned(),
        }
    }

    /// Adds a message, and any others that it refers to.
    fn add_to_bundle(&mut self, id: &str) {
        if self.bundle.has_message(id) {
            return;
        }
        let Some(source) = source_of(id, self.source) else { return };
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(read, _)| read);
        self.bundle.add_resource_overriding(resource);
        // A reference is `{ id }`. A broken message could name itself for ever.
        let references = source.split('{').skip(1).map(|rest| leading_id(rest.trim_start()));
        if self.bundle.has_message(id) {
            references.for_each(|other| self.add_to_bundle(other));
        }
    }
}

/// A message runs from the line that begins with its id to the next line that begins with one.
fn source_of(id: &str, file: &'static str) -> Option<&'static str> {
    if id.is_empty() {
        return None;
    }
    let begins_line = |at: usize| at == 0 || file[..at].ends_with('\n');
    let is_the_message = |&at: &usize| begins_line(at) && leading_id(&file[at..]) == id;
    let rest = &file[memmem::find_iter(file.as_bytes(), id).find(is_the_message)?..];
    let mut later_lines = rest.match_indices('\n').map(|(at, _)| at + 1);
    let end = later_lines.find(|&at| !leading_id(&rest[at..]).is_empty());
    Some(&rest[..end.unwrap_or(rest.len())])
}

fn leading_id(text: &str) -> &str {
    let is_in_an_id = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    text.split(|c| !is_in_an_id(c)).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use fluent_syntax::ast::Entry;

    use super::*;

    #[test]
    fn a_message_that_is_parsed_alone_says_what_it_says_in_the_whole_file() {
        for &language in Language::ALL {
            let resource = FluentResource::try_new(language.fluent_source().to_owned()).unwrap();
            let id_of = |entry: &Entry<&str>| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            };
            let ids: Vec<String> = resource.entries().filter_map(id_of).collect();
            let mut whole = LanguageFile { source: "", ..LanguageFile::of(language) };
            whole.bundle.add_resource(resource).unwrap();
            assert!(ids.len() > 100);
            for id in &ids {
                let alone = LanguageFile::of(language).format(id, None);
                assert_eq!(alone, whole.format(id, None), "{id} in {language:?}");
            }
        }
    }
}
