//! Checks every language's file against the code, which the compiler cannot do.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};

use super::calls;
use crate::coach::OversightKind;
use crate::engine::Level;
use crate::game::notation::Named;
use crate::game::{Family, GameKind, GomokuRule, Pattern};
use crate::play::{Language, Opening, Starter};
use crate::puzzle::Theme;
use crate::text::arguments::BOARD_KEYS;
use crate::text::tr;

/// The messages of one file, by id.
type Messages = BTreeMap<String, ast::Pattern<&'static str>>;

#[test]
fn every_call_has_its_message_with_the_same_arguments() {
    let calls = calls::all();
    for &language in Language::ALL {
        let messages = parse(language);
        for call in &calls {
            assert_eq!(
                Contents::of(&call.id, &messages, language).arguments,
                call.arguments,
                "the arguments of {} in {language:?}, and in {}",
                call.id,
                call.file.display()
            );
        }
    }
}

#[test]
fn every_message_is_used() {
    let calls = calls::all();
    for &language in Language::ALL {
        let messages = parse(language);
        let used: BTreeSet<String> =
            calls.iter().flat_map(|call| Contents::of(&call.id, &messages, language).ids).collect();
        let unused: Vec<_> = messages.keys().filter(|&id| !used.contains(id)).collect();
        assert!(unused.is_empty(), "nothing uses {unused:?} in {language:?}");
    }
}

/// Fluent takes the default in silence for a key that is misspelt or missing.
#[test]
fn every_selector_has_the_keys_of_its_argument() {
    for &language in Language::ALL {
        let messages = parse(language);
        for id in messages.keys() {
            for (argument, keys) in Contents::of(id, &messages, language).selectors {
                let place = format!("${argument} in {id} in {language:?}");
                let possible = keys_of(&argument);
                for key in keys.iter().filter(|&key| key != "other") {
                    let can_match = match &possible {
                        Some(possible) => possible.contains(key),
                        None => key.parse::<u32>().is_ok() || is_plural_form(key, language),
                    };
                    assert!(can_match, "[{key}] matches nothing for {place}");
                }
                for key in possible.unwrap_or_default() {
                    let is_covered = keys.contains(&key) || keys.contains("other");
                    assert!(is_covered, "[{key}] is missing for {place}");
                }
            }
        }
    }
}

#[test]
fn every_language_says_whether_its_names_tell_the_run() {
    for language in Language::ALL {
        let answer = tr!(language.texts(), "classic-name-tells-the-run");
        assert!(["yes", "no"].contains(&answer), "{answer} in {language:?}");
    }
}

#[test]
fn a_players_text_is_copied_as_it_is() {
    let typed = "{ $cell } {title} 007";
    assert_eq!(
        tr!(Language::ENGLISH.texts(), "refused-not-a-cell", typed),
        "\"{ $cell } {title} 007\" is not a cell such as b2."
    );
}

#[test]
fn a_large_number_is_printed_in_plain_digits() {
    assert_eq!(
        tr!(Language::ENGLISH.texts(), "coach-solving", seconds = 1, nodes = 12_345_678_901_u64),
        "Solving: 1 s, 12345678901 nodes. Ctrl-C stops."
    );
}

/// All that the code can pass under this name, or `None` if it passes no key.
fn keys_of(argument: &str) -> Option<Vec<String>> {
    use Pattern::{DoubleFour, DoubleThree, Four, FourThree, OpenFour, OpenThree};
    Some(match argument {
        "board" => as_keys(&BOARD_KEYS),
        "game" => as_keys(GameKind::ALL),
        "level" => as_keys(Level::ALL),
        "family" => as_keys(Family::ALL),
        "theme" => as_keys(Theme::ALL),
        "opening" => as_keys(Opening::ALL),
        "oversight" => as_keys(&[OversightKind::Win, OversightKind::Block, OversightKind::Threat]),
        "rule" => as_keys(GomokuRule::ALL),
        "shape" => as_keys(&[OpenThree, Four, DoubleThree, FourThree, DoubleFour, OpenFour]),
        "starter" => as_keys(Starter::ALL),
        _ => return None,
    })
}

fn as_keys(values: &[impl Copy + Into<FluentValue<'static>>]) -> Vec<String> {
    let key = |value| match value {
        FluentValue::String(key) => key.into_owned(),
        other => panic!("{other:?} is not a key"),
    };
    values.iter().map(|&value| key(value.into())).collect()
}

/// Whether some number takes this form, such as `one` or `few`, in this language.
fn is_plural_form(key: &str, language: Language) -> bool {
    let source = format!("probe = {{ $count ->\n [{key}] yes\n *[other] no\n }}");
    let mut bundle = FluentBundle::new(vec![language.name().parse().unwrap()]);
    bundle.add_resource(FluentResource::try_new(source).unwrap()).unwrap();
    let probe = bundle.get_message("probe").unwrap().value().unwrap();
    (0..200).chain([1_000_000]).any(|count| {
        let arguments = FluentArgs::from_iter([("count", count)]);
        bundle.format_pattern(probe, Some(&arguments), &mut Vec::new()) == "yes"
    })
}

fn parse(language: Language) -> Messages {
    let source = language.fluent_source();
    let file = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
        let line = source[..errors[0].pos.start].lines().count();
        panic!("{language:?}, near line {line}: {}", errors[0])
    });
    let mut messages = Messages::new();
    for entry in file.body {
        let (id, pattern) = match entry {
            Entry::Message(message) => {
                let id = message.id.name;
                assert!(message.attributes.is_empty(), "{id} has attributes in {language:?}");
                (id.to_owned(), message.value.unwrap())
            }
            Entry::Term(term) => panic!("{language:?}: write -{} as a message", term.id.name),
            _ => continue,
        };
        assert!(messages.insert(id.clone(), pattern).is_none(), "{id} is twice in {language:?}");
    }
    messages
}

/// What is in a message, and in those that it refers to.
#[derive(Default)]
struct Contents {
    ids: BTreeSet<String>,
    arguments: BTreeSet<String>,
    /// The argument of each selector, and its keys.
    selectors: Vec<(String, BTreeSet<String>)>,
}

impl Contents {
    fn of(id: &str, messages: &Messages, language: Language) -> Self {
        let mut contents = Self::default();
        if let Err(mistake) = contents.add_message(id, messages) {
            panic!("{language:?}: {mistake}");
        }
        contents
    }

    fn add_message(&mut self, id: &str, messages: &Messages) -> Result<(), String> {
        let pattern = messages.get(id).ok_or(format!("there is no message {id}"))?;
        if self.ids.insert(id.to_owned()) { self.add_pattern(pattern, messages) } else { Ok(()) }
    }

    fn add_pattern(
        &mut self,
        pattern: &ast::Pattern<&str>,
        messages: &Messages,
    ) -> Result<(), String> {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, messages)?;
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    let InlineExpression::VariableReference { id } = selector else {
                        return Err(format!("only an argument may select, not {selector:?}"));
                    };
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name: key }
                        | VariantKey::NumberLiteral { value: key } => key.to_owned(),
                    });
                    self.arguments.insert(id.name.to_owned());
                    self.selectors.push((id.name.to_owned(), keys.collect()));
                    for variant in variants {
                        self.add_pattern(&variant.value, messages)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn add_inline(
        &mut self,
        inline: &InlineExpression<&str>,
        messages: &Messages,
    ) -> Result<(), String> {
        match inline {
            InlineExpression::StringLiteral { .. } => Ok(()),
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.to_owned());
                Ok(())
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.add_message(id.name, messages)
            }
            other => Err(format!("{other:?} is not supported")),
        }
    }
}
