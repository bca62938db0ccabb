//! The rules that a new game may be given on the landing page.

use yew::prelude::*;

use crate::deck::Deck;
use crate::rules::sleuth::{BySeat, Calling, DealSize, Length, Occupant, Variant};
use crate::store::Deal;
use crate::ui::components::{length_name, select};
use crate::ui::i18n::t;

pub type NewGame = (BySeat<Occupant>, Terms);

#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Usual,
    WholeDeck,
    Chosen(Length, Calling),
}

impl Terms {
    const QUICK: Self = Self::Chosen(Length::Quick, Calling::Winner);

    /// Battle of Wits has only its usual terms.
    pub fn apply(self, usual: Deal) -> Deal {
        match self {
            _ if usual.variant == Variant::Wits => usual,
            Self::Usual => usual,
            Self::WholeDeck => usual.with_deal_size(DealSize::All),
            Self::Chosen(length, calling) => usual.with_length(length).with_calling(calling),
        }
    }
}

/// How long a classic game against a rival will be. The CSS hides it for Battle of Wits.
pub fn length_against_rival(deck: &Deck, terms: &UseStateHandle<Terms>) -> Html {
    let mut choices = vec![
        (Terms::QUICK, length_name(Length::Quick)),
        (Terms::Usual, t!("landing-usual-length")),
    ];
    if !DealSize::usual(Variant::Classic, deck).is_all() {
        choices.push((Terms::WholeDeck, t!("landing-whole-deck")));
    }
    let (choices, names): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    // With a small deck the whole deck is not listed, and is the usual game.
    let chosen = choices.iter().position(|it| *it == **terms).unwrap_or(1);
    let terms = terms.setter();
    let changed = Callback::from(move |at: usize| terms.set(choices[at]));
    select(&t!("site-length"), &names, chosen, changed)
}
