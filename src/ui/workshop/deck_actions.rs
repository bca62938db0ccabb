//! Playing a deck, and the ways to give it to someone else.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::report::Report;
use super::site_export::export_for_site;
use crate::deck::{Deck, packed};
use crate::messages::message;
use crate::profile::Draft;
use crate::store::Query;
use crate::ui::components::controls::button;
use crate::ui::components::{Modal, Share, qr_code, use_go};
use crate::ui::i18n::{rich, t};
use crate::ui::platform::{address, files, pictures};
use crate::ui::route::{Address, Route};
use crate::ui::words::deck_title;

/// Chat programs cut a message at one of these many characters.
const CHAT_LIMITS: [usize; 2] = [2000, 4096];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draft: Rc<Draft>,
    pub on_report: Callback<Report>,
}

/// The draft is checked only when a button is pressed, so that typing stays fast.
#[component]
pub fn DeckActions(Props { draft, on_report }: &Props) -> Html {
    let go = use_go();
    let sharing = use_state(|| None::<Deck>);
    let with_deck = |then: Callback<Deck>| {
        let (draft, on_report) = (draft.clone(), on_report.clone());
        Callback::from(move |_| match draft.check() {
            Ok(deck) => then.emit(deck),
            Err(problems) => on_report.emit(Report::not_ready(problems)),
        })
    };
    let open = |route: Route| {
        with_deck(go.reform(move |deck: Deck| page_of(&route, deck.exact_fingerprint())))
    };
    let (show, close) = (sharing.setter(), sharing.setter());
    let share = with_deck(Callback::from(move |it| show.set(Some(it))));
    let exported = (draft.clone(), on_report.clone());
    let export =
        Callback::from(move |_| spawn_local(export(exported.0.clone(), exported.1.clone())));
    let report = on_report.clone();
    let for_site = Callback::from(move |deck| spawn_local(export_for_site(deck, report.clone())));
    let csv_draft = draft.clone();
    let export_csv = move |_| {
        files::download(
            &file_name(&csv_draft, "csv"),
            files::CSV,
            &*csv_draft.to_csv(),
        )
    };
    html! {
        <div class="actions">
            {button("button primary", t!("workshop-play"), open(Route::Landing))}
            {button("button", t!("workshop-share"), share)}
            {button("button", t!("workshop-print"), open(Route::Print))}
            <div class="lesser">
                {button("", t!("workshop-see-listing"), open(Route::Detectives))}
                {button("", t!("workshop-export"), export.clone())}
                {button("", t!("workshop-export-csv"), export_csv.into())}
                {button("", t!("workshop-export-for-site"), with_deck(for_site))}
            </div>
            if let Some(deck) = &*sharing {
                <Modal title={t!("workshop-share-title")} on_close={move |()| close.set(None)}>
                    {share_panel(deck, export)}
                </Modal>
            }
        </div>
    }
}

fn page_of(route: &Route, fingerprint: String) -> Address {
    route.clone().with_query(Query::for_deck(Some(fingerprint)))
}

fn link_to(deck: &Deck) -> Option<String> {
    let page =
        address::absolute(&page_of(&Route::Landing, deck.portable().full_fingerprint()).path());
    Some(format!("{page}#{}", packed::pack(deck)?))
}

fn share_panel(deck: &Deck, export: Callback<MouseEvent>) -> Html {
    let (link, bare) = (link_to(deck), link_to(&deck.without_prose()));
    let code = |link: &Option<String>| qr_code(link.as_ref()?);
    let (code, caveat) = match (code(&link), code(&bare)) {
        (Some(whole), _) => (Some(whole), None),
        (None, Some(bare)) => (Some(bare), Some(t!("workshop-qr-lacks-biographies"))),
        (None, None) => (None, Some(t!("workshop-too-large-for-qr"))),
    };
    let length = |link: &Option<String>| link.as_ref().map_or(usize::MAX, String::len);
    let is_cut = length(&link) > CHAT_LIMITS[0];
    let helps = CHAT_LIMITS
        .iter()
        .any(|&it| length(&bare) <= it && it < length(&link));
    let short = bare.filter(|_| helps);
    html! {
        <>
            if link.is_some() {
                if address::is_loopback() {
                    <p>{t!("workshop-link-is-whole")}{" "}{t!("share-local-link")}</p>
                } else {
                    <p>{t!("workshop-link-plays-anywhere")}</p>
                }
                {code}
                if let Some(caveat) = caveat { <p class="quiet">{caveat}</p> }
            } else {
                <p>{t!("workshop-too-large-for-link")}</p>
            }
            if short.is_some() {
                <p>{t!("workshop-long-link-or-short")}</p>
            } else if is_cut && link.is_some() {
                <p>{t!("workshop-long-link-or-file")}</p>
            }
            if deck.portable().detectives() != deck.detectives() {
                <p>{rich(&message!("workshop-link-lacks-photos"))}</p>
            }
            <div class="actions">
                if let Some(text) = short {
                    <Share label={t!("workshop-send-short-link")} {text} has_warned=true />
                }
                if let Some(text) = link {
                    <Share label={t!("workshop-send-link")} {text} has_warned=true />
                }
                {button("button", t!("workshop-export"), export)}
            </div>
        </>
    }
}

/// Embeds the kept pictures in the file, so that it is complete on any device.
async fn export(draft: Rc<Draft>, on_report: Callback<Report>) {
    let (json, missing) = draft.to_file(&pictures::load(Some(&draft.kept_pictures())).await);
    files::download(&file_name(&draft, "json"), files::JSON, &*json);
    if let Some(warning) = files::missing_pictures(missing) {
        on_report.emit(Report::new(warning, Vec::new()));
    }
}

fn file_name(draft: &Draft, ending: &str) -> String {
    format!("{}.{ending}", deck_title(&draft.title))
}
