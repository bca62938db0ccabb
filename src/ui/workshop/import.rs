use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::bench::Bench;
use super::verdict::problem_list;
use crate::deck::{self, MAX_BYTES, is_embedded};
use crate::profile::{Draft, keep_picture};
use crate::ui::hooks::{Source, use_choice, use_event};
use crate::ui::platform::{Browser, files, page};
use crate::ui::widgets::controls::{button, file_button, text_area};

/// What came of an import: a headline, and any problems or warnings.
type Report = (String, Vec<String>);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
}

/// Takes a deck or a detective from a file, a drop or a paste.
#[component]
pub fn Import(Props { bench }: &Props) -> Html {
    let pasted = use_state(String::new);
    let report = use_choice::<Report>();
    let state = report.clone();
    let take = bench.callback(move |bench, file: Result<Vec<u8>, String>| {
        let taken = file
            .map_err(|cause| vec![cause])
            .and_then(|bytes| take_in(bench, &bytes));
        state.set(Some(taken.unwrap_or_else(|problems| {
            ("Nothing was imported.".to_owned(), problems)
        })));
        page::focus(".report");
    });
    let read = take.clone();
    let take_file = Callback::from(move |file| files::read(file, MAX_BYTES, read.clone()));

    let (on_file, on_text) = (take_file.clone(), take.clone());
    use_event(
        Source::Document,
        &["dragover", "drop", "paste"],
        Callback::from(move |event: Event| {
            let dragged = event
                .dyn_ref::<DragEvent>()
                .and_then(DragEvent::data_transfer);
            let Some(data) =
                dragged.or_else(|| event.dyn_ref::<web_sys::ClipboardEvent>()?.clipboard_data())
            else {
                return;
            };
            // Text that is aimed at a field belongs to that field.
            if page::is_typing(&event) && !data.types().includes(&"Files".into(), 0) {
                return;
            }
            event.prevent_default();
            if let Some(file) = data.files().and_then(|files| files.get(0)) {
                on_file.emit(file);
            } else if let Some(text) = data.get_data("text").ok().filter(|text| !text.is_empty()) {
                on_text.emit(Ok(text.into_bytes()));
            }
        }),
    );

    let (text, setter) = ((*pasted).clone(), pasted.setter());
    html! {
        <section class="panel stack import">
            <h2>{"Import"}</h2>
            <p class="quiet">{"A whole deck, or one detective for the open deck: up to 500 cards and 5 MB. You can also drop a file anywhere on this page."}</p>
            {text_area("Paste JSON", &pasted, Callback::from(move |text| setter.set(text)))}
            <div class="actions">
                {button("button", "Import the text", take.reform(move |_| Ok(text.clone().into_bytes())))}
                {file_button("Import a file", ".json,.json5,.txt,.md,.js,application/json", take_file)}
            </div>
            <div class="report" role="status" tabindex="-1">
                if let Some((headline, problems)) = report.get() { <p><b>{headline}</b></p>{problem_list(&problems)} }
            </div>
        </section>
    }
}

fn take_in(bench: &Bench, bytes: &[u8]) -> Result<Report, Vec<String>> {
    let lines =
        |problems: Vec<deck::Problem>| problems.iter().map(ToString::to_string).collect::<Vec<_>>();
    let reading = deck::read(bytes).map_err(lines)?;
    let imported = Draft::from(&reading.roster);
    let open = bench.draft().filter(|_| imported.cards.len() == 1);
    let (mut draft, headline) = match open {
        Some(open) => {
            let draft = open
                .with_detective(&imported)
                .map_err(|cause| vec![cause])?;
            (
                draft,
                format!("Added {} to {}.", imported.cards[0].label(), open.name()),
            )
        }
        None => (imported, format!("Imported {}.", reading.summary())),
    };
    for card in draft
        .cards
        .iter_mut()
        .filter(|card| is_embedded(&card.image))
    {
        let (name, lasting) = keep_picture(&Browser, &card.image);
        bench.store.check_saved(lasting);
        card.image = name;
    }
    if open.is_some() {
        bench.select(draft.cards.len() - 1);
        bench.edit(|open| *open = draft);
    } else {
        bench.add(draft);
    }
    let site = bench.store.site.deck.detectives();
    Ok((
        headline,
        lines(reading.warnings(|path| site.iter().any(|card| card.image == path))),
    ))
}
