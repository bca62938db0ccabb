use std::slice::from_ref;

use stylist::yew::use_style;
use yew::prelude::*;

use super::attribute::{attribute_icon, lowest_wins_note};
use super::{CardFace, Fact, Portrait};
use crate::messages::{Message, message};
use crate::ui::i18n::{partly_hidden, t};
use crate::ui::words::percentage;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub face: CardFace,
    /// The attribute that has been called.
    #[prop_or_default]
    pub called: Option<usize>,
    /// If set, the attributes are buttons. Receives the index of the one that is pressed.
    #[prop_or_default]
    pub on_call: Option<Callback<usize>>,
    /// Whether those buttons can be pressed now.
    #[prop_or_default]
    pub enabled: bool,
    /// Whether those buttons show their keyboard shortcuts.
    #[prop_or_default]
    pub show_keys: bool,
}

/// A card, face up. It fills its parent, and uses a sideways layout if that fits better.
#[component]
pub fn Card(props: &Props) -> Html {
    let style = use_style(include_str!("card.css"));
    let CardFace { name, image, facts } = &props.face;
    let lengths = CardFace::lengths(from_ref(&props.face));
    // A new element starts unscrolled.
    let key = if lengths.is_wordy { name } else { "" };
    let layout = match lengths.is_wordy {
        false => "few",
        true if facts.len() <= 4 && lengths.label + lengths.value <= 20 => "wordy brief",
        true => "wordy",
    };
    html! {
        <div class={classes!("card", style)}>
            <div {key} class={classes!("face", layout)} style={lengths.style()}>
                <p class="name"><span>{name}</span></p>
                <Portrait name={name.clone()} image={image.clone()} />
                <div class="facts" data-more={lengths.is_wordy.then(|| t!("card-more"))}>
                    for (at, fact) in facts.iter().enumerate() { {row(props, at, fact)} }
                </div>
            </div>
        </div>
    }
}

fn row(card: &Props, at: usize, fact: &Fact) -> Html {
    let class = classes!("fact", (card.called == Some(at)).then_some("called"));
    let lowest = fact.lowest_wins.then_some("lowest");
    // Twice the deck's mean fills the bar.
    let bar = (fact.strength * 50.0).clamp(0.0, 100.0) as u32;
    let style = format!("--strength:{bar}%");
    let key = (card.show_keys && card.enabled).then(|| (at + 1).to_string());
    // All the numbers on one card use the same font.
    let has_long = CardFace::lengths(from_ref(&card.face)).value > 5;
    let content = html! {
        <>
            if let Some(key) = &key { <kbd aria-hidden="true">{key}</kbd> }
            <span class="label">{attribute_icon(&fact.icon)}{&fact.label}</span>
            {" "}
            if let Some(value) = &fact.value {
                <b class={classes!("value", lowest, has_long.then_some("long"))}>
                    {Fact::unbroken(value)}
                </b>
            } else {
                <span class="blur" role="img" aria-label={t!("card-hidden")} />
            }
            if fact.lowest_wins { {lowest_wins_note()} }
            if let Some(percent) = fact.hint {
                {hint(message!("card-hint", chance = percentage(percent)))}
            }
        </>
    };
    match &card.on_call {
        Some(on_call) => html! {
            <button type="button" {class} {style} disabled={!card.enabled} aria-keyshortcuts={key}
                onclick={on_call.reform(move |_| at)}>{content}</button>
        },
        None => html! { <div {class} {style}>{content}</div> },
    }
}

/// A percentage, with its meaning as hidden text.
pub fn hint(message: Message) -> Html {
    html! { <span class="hint">{" "}{partly_hidden(&message)}</span> }
}
