use yew::prelude::*;

use crate::profile::{DeckSource, SavedGame};
use crate::protocol::MAX_NAME;
use crate::rules::sleuth::{Challenge, Variant};
use crate::store::{ChallengeLink, Deal, Setting};
use crate::ui::components::Share;
use crate::ui::components::controls::{field, typed};
use crate::ui::hooks::{use_loaded, use_reconnections};
use crate::ui::i18n::t;
use crate::ui::lazy::NotDownloaded;
use crate::ui::own_decks;
use crate::ui::platform::address;
use crate::ui::route::Address;
use crate::ui::store::{Store, use_store};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Replaces "Share".
    #[prop_or_default]
    pub label: Option<String>,
    pub saved: SavedGame,
    /// The result in words, which the link follows.
    pub text: String,
}

/// A button that shares a finished game, with a link to the same deal.
#[component]
pub fn ShareResult(Props { label, saved, text }: &Props) -> Html {
    let store = use_store();
    let is_own_deck = saved.deck_source == DeckSource::Workshop;
    let own_deck = is_own_deck.then(|| saved.game().deck().clone());
    // The link carries a workshop deck in its fragment.
    let attempt = own_deck.zip(Some(use_reconnections()));
    let fragment = use_loaded(attempt, async |(deck, _)| own_decks::pack(&deck).await);
    let challenge = Challenge::new(saved.game().clone()).ok();
    let name = store.settings.signature.trim();
    let label = label.clone().unwrap_or_else(|| match challenge {
        // The signature may be the last player's, so the button shows it.
        Some(_) if !name.is_empty() => t!("board-share-as", name),
        _ => t!("board-share"),
    });
    let text = [text.clone(), link_to_beat(saved, challenge, name)].join("\n");
    match fragment {
        None if is_own_deck => Html::default(),
        None => html! { <Share {label} {text} /> },
        Some(Ok(None)) => html! { <><Share {label} {text} /><p>{t!("board-share-no-deck")}</p></> },
        Some(Ok(Some(deck))) => html! { <Share {label} text={format!("{text}#{deck}")} /> },
        Some(Err(NotDownloaded)) => html! { <p>{t!("board-share-offline")}</p> },
    }
}

/// The field that signs a challenge and, once it is signed, a button that sends it.
pub fn signing_panel(store: &Store, share: Html) -> Html {
    let oninput = typed(store.on_setting(Setting::Signature));
    html! {
        <section class="panel stack">
            <h2>{t!("board-challenge-a-friend")}</h2>
            {field(&t!("board-signature"), html! {
                <input value={store.settings.signature.clone()} maxlength={MAX_NAME.to_string()}
                    autocomplete="off" {oninput} />
            })}
            if !store.settings.signature.trim().is_empty() { <div class="actions">{share}</div> }
        </section>
    }
}

/// A link to the same deal. If one person played it, the link carries their moves and signature.
fn link_to_beat(saved: &SavedGame, challenge: Option<Challenge>, signature: &str) -> String {
    let mut to: Address = match saved.kind.day() {
        Some(day) if saved.variant() == Variant::Wits => day.into(),
        _ => Deal::to_share(saved).into(),
    };
    to.query.set_challenge(challenge.map(|it| ChallengeLink {
        moves: it.write(),
        sender: signature.to_owned(),
    }));
    address::absolute(&to.path())
}
