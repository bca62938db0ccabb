use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentMessage, FluentResource, FluentValue};

use super::{Message, Value};

/// What Fluent leaves to its host.
pub trait Formats {
    /// `decimals` is the fewest decimal places to show.
    fn number(number: f64, decimals: usize) -> String;
    fn list(items: &[String]) -> String;
    /// Called when a message is missing, or lacks a value.
    fn report(key: &str);
}

/// One language's messages.
pub struct Catalogue {
    pub language: String,
    /// Whether a message with the key `plain-<key>` is used in place of `<key>`.
    pub is_plain: bool,
    bundle: FluentBundle<FluentResource>,
    number: fn(f64, usize) -> String,
    list: fn(&[String]) -> String,
    report: fn(&str),
}

impl Catalogue {
    /// An empty catalogue. The language's tag chooses its plural rules.
    pub fn new<F: Formats>(language: &str) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // Fluent would put direction marks round every value, even in a text that is to be shared.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(FluentNumber { value, options }) => Some(F::number(
                *value,
                options.minimum_fraction_digits.unwrap_or(0),
            )),
            _ => None,
        }));
        Self {
            language: language.to_owned(),
            is_plain: false,
            bundle,
            number: F::number,
            list: F::list,
            report: F::report,
        }
    }

    /// Adds the messages in this Fluent source. The build has checked its syntax.
    pub fn add(&mut self, source: String) {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable);
        self.bundle.add_resource_overriding(resource);
    }

    /// The message in words, or its key if the catalogue lacks it.
    pub fn text(&self, message: &Message) -> String {
        self.find(message.key, &message.values).unwrap_or_else(|| {
            (self.report)(message.key);
            message.key.to_owned()
        })
    }

    /// For a key that the catalogue need not have.
    pub fn find(&self, key: &str, values: &[(&'static str, Value)]) -> Option<String> {
        let pattern = self.versions(key).next()?.value()?;
        let mut args = FluentArgs::new();
        values
            .iter()
            .for_each(|(name, value)| args.set(*name, self.argument(value)));
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&args), &mut errors);
        if !errors.is_empty() {
            (self.report)(key);
        }
        Some(text.into_owned())
    }

    /// The message's attributes whose names start with `prefix`. Each language has as many as it
    /// likes.
    pub fn choices(&self, message: &Message, prefix: &str) -> Vec<String> {
        let text = |pattern| self.bundle.format_pattern(pattern, None, &mut Vec::new());
        let mut lists = self.versions(message.key).map(|found| {
            let wanted = found.attributes().filter(|it| it.id().starts_with(prefix));
            Vec::from_iter(wanted.map(|it| text(it.value()).into_owned()))
        });
        lists.find(|it| !it.is_empty()).unwrap_or_default()
    }

    /// The message's plain version, if that is wanted, and then its usual one.
    fn versions(&self, key: &str) -> impl Iterator<Item = FluentMessage<'_>> {
        let plain = self
            .is_plain
            .then(|| self.bundle.get_message(&format!("plain-{key}")));
        plain
            .flatten()
            .into_iter()
            .chain(self.bundle.get_message(key))
    }

    fn argument(&self, value: &Value) -> FluentValue<'static> {
        match value {
            &Value::Number(value, decimals) => {
                let options = FluentNumberOptions {
                    minimum_fraction_digits: (decimals > 0).then_some(decimals.into()),
                    ..FluentNumberOptions::default()
                };
                FluentNumber { value, options }.into()
            }
            Value::Text(text) => text.clone().into(),
            Value::Message(message) => self.text(message).into(),
            Value::List(items) => {
                let text = |item| match self.argument(item) {
                    FluentValue::Number(it) => (self.number)(it.value, 0),
                    FluentValue::String(text) => text.into_owned(),
                    _ => String::new(),
                };
                (self.list)(&items.iter().map(text).collect::<Vec<_>>()).into()
            }
        }
    }
}
