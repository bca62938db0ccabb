use yew::prelude::*;

use super::portrait;
use crate::deck::{CardId, Deck};
use crate::ui::theme::scoped;

/// A card's face. It fills the box that it is put in, and turns sideways to suit.
#[derive(Clone, Default)]
pub struct Card {
    pub name: String,
    pub image: String,
    pub facts: Vec<Fact>,
    /// The attribute that has been called.
    pub called: Option<usize>,
    /// With this, the attributes are buttons.
    pub on_call: Option<Callback<usize>>,
    pub enabled: bool,
    pub show_keys: bool,
}

#[derive(Clone, Default)]
pub struct Fact {
    pub label: String,
    pub lowest_wins: bool,
    /// `None` draws a blur, and puts no number in the page.
    pub value: Option<String>,
    /// Relative strength, or 0 for no bar.
    pub strength: f64,
    /// The percentage chance of winning.
    pub hint: Option<u32>,
}

impl Card {
    pub fn of(deck: &Deck, id: CardId) -> Self {
        let facts = deck
            .attributes()
            .iter()
            .enumerate()
            .map(|(at, attribute)| Fact {
                label: attribute.name.clone(),
                lowest_wins: attribute.lowest_wins,
                value: Some(deck.value(id, at).to_string()),
                strength: deck.relative_strength(id, at),
                hint: None,
            });
        Self {
            name: deck.card(id).name.clone(),
            image: deck.card(id).image.clone(),
            facts: facts.collect(),
            ..Self::default()
        }
    }

    /// Forgets every number but the one that was called.
    pub fn blurred(mut self) -> Self {
        for (_, fact) in self
            .facts
            .iter_mut()
            .enumerate()
            .filter(|&(at, _)| Some(at) != self.called)
        {
            fact.value = None;
            fact.strength = 0.0;
        }
        self
    }

    pub fn draw(&self) -> Html {
        let many = (self.facts.len() > 4).then_some("many");
        html! {
            <div class={classes!("card", scoped(include_str!("card.css")))}>
                <div class={classes!("face", many)}>
                    <p class="name"><span>{&self.name}</span></p>
                    {portrait(&self.name, &self.image)}
                    <div class="facts">
                        for (at, fact) in self.facts.iter().enumerate() { {self.draw_fact(at, fact)} }
                    </div>
                </div>
            </div>
        }
    }

    fn draw_fact(&self, at: usize, fact: &Fact) -> Html {
        let class = classes!(
            "fact",
            (self.called == Some(at)).then_some("called"),
            fact.lowest_wins.then_some("lowest")
        );
        // Twice the deck's mean fills the bar.
        let style = format!(
            "--strength:{}%",
            (fact.strength * 50.0).clamp(0.0, 100.0) as u32
        );
        let key = (self.show_keys && self.enabled).then(|| (at + 1).to_string());
        let content = html! {
            <>
                if let Some(key) = &key { <kbd aria-hidden="true">{key}</kbd> }
                <span class="label">{&fact.label}</span>
                {" "}
                if let Some(value) = &fact.value {
                    <b class={classes!("value", (value.len() > 5).then_some("long"))}>{value}</b>
                } else {
                    <span class="blur" role="img" aria-label="hidden" />
                }
                if fact.lowest_wins { <span class="unseen">{" (lowest wins)"}</span> }
                if let Some(percent) = fact.hint {
                    <span class="hint">{format!(" {percent}%")}<span class="unseen">{" to win"}</span></span>
                }
            </>
        };
        match &self.on_call {
            Some(on_call) => html! {
                <button type="button" {class} {style} disabled={!self.enabled} aria-keyshortcuts={key}
                    onclick={on_call.reform(move |_| at)}>{content}</button>
            },
            None => html! { <div {class} {style}>{content}</div> },
        }
    }
}
