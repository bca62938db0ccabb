//! Messages with tags in them, such as `Press <b>Start</b>.` Tags do not nest.

use yew::prelude::*;

use super::text;
use crate::messages::Message;

/// Stands for `<` in a message's values, so that a player's own text cannot make a tag.
const ESCAPED: &str = "\u{FDD0}";

/// The message, with its `<b>`, `<i>` and `<kbd>` tags as elements.
pub fn rich(message: &Message) -> Html {
    rich_with(message, |_, words| words.into())
}

/// Like [`rich`]. `draw` gets the name and the words of any other tag, such as a link's `<a>`.
pub fn rich_with(message: &Message, draw: impl Fn(&str, String) -> Html) -> Html {
    let whole = text(&message.map_texts(&|it| it.replace('<', ESCAPED)));
    let parts = split(&whole).into_iter().map(|(tag, words)| {
        let words = words.replace(ESCAPED, "<");
        match tag {
            "" => words.into(),
            "b" | "i" | "kbd" => html! { <@{tag.to_owned()}>{words}</@> },
            _ => draw(tag, words),
        }
    });
    parts.collect()
}

/// Text for screen readers only.
pub fn hidden(text: String) -> Html {
    html! { <span class="visually-hidden">{text}</span> }
}

/// A message in which the words tagged `<hidden>` are for screen readers only.
pub fn partly_hidden(message: &Message) -> Html {
    rich_with(message, |_, words| hidden(words))
}

/// Each run of words, with the name of its tag if it has one.
fn split(mut rest: &str) -> Vec<(&str, &str)> {
    let mut parts = Vec::new();
    while let Some((before, tagged)) = rest.split_once('<')
        && let Some((tag, inside)) = tagged.split_once('>')
        && let Some((words, after)) = inside.split_once(&format!("</{tag}>"))
    {
        parts.extend([("", before), (tag, words)]);
        rest = after;
    }
    parts.push(("", rest));
    parts.retain(|it| *it != ("", ""));
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_found_and_a_stray_bracket_is_text() {
        assert_eq!(
            split("<b>Hi</b>, see <a>this</a> if 1 < 2"),
            [
                ("b", "Hi"),
                ("", ", see "),
                ("a", "this"),
                ("", " if 1 < 2")
            ]
        );
    }
}
