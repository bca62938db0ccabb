use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::handle::DraftHandle;
use super::photos;
use super::report::Report;
use crate::profile::{Column, Draft, DraftCard, Removal, is_stored_picture};
use crate::store::workshop::Edit;
use crate::ui::components::controls::{button, file_button, text_area, text_input};
use crate::ui::components::{Card, CardFace, Fact, Share};
use crate::ui::i18n::t;
use crate::ui::platform::{files, pictures, share};
use crate::ui::words;

/// The selected card as it will be dealt, and the fields that the grid has no room for.
pub fn card_panel(
    handle: &DraftHandle,
    draft: &Rc<Draft>,
    columns: &[Column],
    at: usize,
    on_report: &Callback<Report>,
) -> Html {
    let Some(card) = draft.cards.get(at) else {
        return Html::default();
    };
    let set_biography = handle.editing(move |text| Edit::Biography(at, text));
    let set_creator = handle.editing(move |text| Edit::Creator(at, text));
    let chosen = (handle.clone(), draft.clone(), on_report.clone());
    let choose = move |file| {
        let (handle, draft, on_report) = chosen.clone();
        spawn_local(async move {
            let report = photos::place(&handle, &draft, vec![(file, Some(at))]).await;
            // Report only problems, because the card itself shows a success.
            if report.is_no_photo_added() {
                on_report.emit(report);
            }
        });
    };
    let remove_card = handle.removing(Removal::Card(at));
    let remove_picture = handle.editing(move |_| Edit::RemovePicture(at));
    html! {
        <section class="stack selected-card" aria-label={t!("workshop-selected-card")}>
            <div class="proof" role="img" aria-label={t!("workshop-card-proof")}>
                <Card face={face(columns, card)} />
            </div>
            {text_area(&t!("workshop-biography"), &card.biography, set_biography)}
            {text_input(&t!("workshop-creator"), &card.creator, set_creator)}
            <div class="actions">
                {file_button(&t!("workshop-choose-picture"), "image/*", choose.into())}
                if !card.image.is_empty() {
                    {button("button", t!("workshop-remove-picture"), remove_picture)}
                }
                {button("button", t!("workshop-remove-card"), remove_card)}
                {for_pull_request(draft, card)}
            </div>
        </section>
    }
}

fn face(columns: &[Column], card: &DraftCard) -> CardFace {
    let fact = |(at, column): (usize, &Column)| Fact {
        label: column.attribute.name.clone(),
        icon: column.attribute.icon.clone(),
        lowest_wins: column.attribute.lowest_wins,
        value: Some(match column.read(card.value(at)) {
            Ok(value) if !card.is_blank() => words::value(value, &column.attribute),
            _ => "…".to_owned(),
        }),
        ..Fact::default()
    };
    CardFace {
        name: card.name.clone(),
        image: card.picture().to_owned(),
        facts: columns.iter().enumerate().map(fact).collect(),
    }
}

/// The card's JSON, once the card is valid. In the repository a picture is a separate file.
fn for_pull_request(draft: &Draft, card: &DraftCard) -> Html {
    let Ok(mut reading) = draft.read_card(card) else {
        return Html::default();
    };
    let mut save = Html::default();
    if let Some(alone) = reading
        .roster
        .detectives
        .first_mut()
        .filter(|it| is_stored_picture(&it.image))
    {
        let file = format!("{}.jpg", alone.slug);
        let kept = std::mem::replace(&mut alone.image, format!("portraits/{file}"));
        let onclick = move |_| spawn_local(save_picture(kept.clone(), file.clone()));
        save = button("button", t!("workshop-save-picture"), onclick.into());
    }
    let by = Callback::from(|(text, done): (String, _)| share::copy(&text, done));
    html! { <>{save}<Share label={t!("workshop-copy-json")} text={reading.to_json()} {by} /></> }
}

/// Redraws the picture before saving it, because an imported one may be an SVG with a script.
async fn save_picture(kept: String, file: String) {
    for data in pictures::load(Some(&[kept])).await.into_values() {
        if let Ok(redrawn) = files::redraw(&data).await {
            files::download_from(&file, &redrawn);
        }
    }
}
