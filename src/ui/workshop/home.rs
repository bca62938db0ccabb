use std::rc::Rc;

use yew::prelude::*;

use super::handle::{address_of, use_workshop};
use super::intake::Input;
use crate::deck::Deck;
use crate::profile::{Draft, Removal};
use crate::store::workshop::WorkshopAction;
use crate::ui::components::controls::{button, field, files_button};
use crate::ui::components::{
    Icon, Portrait, backup_reminder, heading, link, use_go, use_listed_deck, use_query,
    use_redirect,
};
use crate::ui::i18n::{t, translated};
use crate::ui::platform::random;
use crate::ui::store::use_store;
use crate::ui::words::deck_title;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Html,
    pub on_input: Callback<Input>,
}

/// Three ways to start a deck, and the list of existing drafts.
#[component]
pub fn Home(Props { notice, on_input }: &Props) -> Html {
    let (store, go, dispatch) = (use_store(), use_go(), use_workshop());
    let add = dispatch.reform(|(id, draft)| WorkshopAction::Add(id, draft));
    let start = go.reform(move |draft| {
        let id = random();
        add.emit((id, draft));
        address_of(id)
    });
    let (site, count) = (store.deck.clone(), store.deck.card_count());
    let copy = start.reform(move |_| copy_of(&site, &site));
    // `?deck=` names a deck to copy. The page then redirects to the copy's editor.
    let asked = use_query().deck;
    let original = use_listed_deck(asked.clone())
        .ok()
        .filter(|_| asked.is_some());
    let copy_id = *use_memo(asked, |asked| asked.as_ref().map_or(0, |_| random()));
    let (site, add) = (store.deck.clone(), dispatch.clone());
    use_effect_with(original.clone(), move |original| {
        if let Some((deck, _)) = original {
            add.emit(WorkshopAction::Add(copy_id, copy_of(deck, &site)));
        }
    });
    use_redirect(original.map(|_| address_of(copy_id)));
    let blank = start.reform(|_| Draft::blank(&t!("workshop-new-attribute")));
    // `use_drops` handles paste events. This handles keyboards that paste by simulated typing.
    let on_text = on_input.clone();
    let oninput = move |event: InputEvent| {
        let field: web_sys::HtmlTextAreaElement = event.target_unchecked_into();
        if event.data().is_none_or(|typed| typed.contains('\n'))
            && field.value().trim().contains('\n')
        {
            on_text.emit(Input::Text(field.value()));
        }
    };
    let entry = |(id, draft): (u64, Rc<Draft>)| {
        let title = deck_title(&draft.title);
        html! {
            <li key={id}>
                <div class="faces">
                    for card in draft.cards.iter().filter(|it| !it.is_blank()).take(3) {
                        <Portrait name={card.name.clone()} image={card.picture().to_owned()} />
                    }
                </div>
                <p>
                    {link(address_of(id), "", title.clone())}
                    {" "}
                    <span class="quiet">{t!("workshop-cards", count = draft.card_count())}</span>
                </p>
                <button type="button" class="icon-button"
                    aria-label={t!("workshop-delete-named", title)}
                    onclick={dispatch.reform(move |_| WorkshopAction::Remove(id, Removal::Deck))}>
                    {Icon::BIN.draw()}
                </button>
            </li>
        }
    };
    html! {
        <>
            {heading("", &t!("workshop-heading"))}
            <p>{t!("workshop-intro")}</p>
            {notice.clone()}
            <div class="starts">
                <section class="panel stack">
                    <h2>{t!("workshop-from-spreadsheet")}</h2>
                    {field(&t!("workshop-paste-here"), html! {
                        <textarea rows="3" data-intake="" {oninput}
                            placeholder={t!("workshop-paste-example")} />
                    })}
                    {files_button(&t!("workshop-import-file"), "", on_input.reform(Input::Files))}
                    <p class="quiet">{t!("workshop-file-kinds")}</p>
                </section>
                <section class="panel stack">
                    <h2>{t!("workshop-from-detectives")}</h2>
                    <p>{t!("workshop-from-detectives-hint")}</p>
                    {button("button", t!("workshop-start-from-detectives", count), copy)}
                </section>
                <section class="panel stack">
                    <h2>{t!("workshop-from-nothing")}</h2>
                    <p>{t!("workshop-from-nothing-hint")}</p>
                    {button("button", t!("workshop-start-from-nothing"), blank)}
                </section>
            </div>
            if !store.workshop.drafts.is_empty() {
                <h2>{t!("workshop-your-decks")}</h2>
                <ul class="drafts">{for store.workshop.drafts.iter().rev().cloned().map(entry)}</ul>
                {backup_reminder(&store)}
            }
        </>
    }
}

/// A draft of one of the site's decks, in the player's language.
fn copy_of(deck: &Rc<Deck>, detectives: &Deck) -> Draft {
    let deck = translated(deck, detectives);
    let title = match &*deck.roster().title {
        "" => t!("workshop-copy-title"),
        title => t!("workshop-copy-of", title),
    };
    Draft {
        title,
        ..deck.roster().into()
    }
}
