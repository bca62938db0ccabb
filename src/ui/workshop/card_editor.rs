use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::deck::Problem;
use crate::profile::{Draft, DraftCard, Removal, is_kept, keep_picture, kept_picture};
use crate::store::workshop::WorkshopState;
use crate::ui::components::controls::{button, field, file_button, text_area, text_input, typed};
use crate::ui::components::{Card, CardFace, Fact, Share};
use crate::ui::platform::{Browser, files, share};
use crate::ui::store::{use_game, use_store};

/// The form for one detective, beside their card.
#[component]
pub fn CardEditor() -> Html {
    let (state, store) = (use_game::<WorkshopState>(), use_store());
    let picture_error = use_state(String::new);
    let at = state.selected();
    let Some((draft, card)) = state.draft().and_then(|it| Some((it, it.cards.get(at)?))) else {
        return Html::default();
    };

    let set_name = state.editing_card(|card, name| card.name = name);
    let set_biography = state.editing_card(|card, text| card.biography = text);
    let set_creator = state.editing_card(|card, text| card.creator = text);
    let set_image = state.editing_card(|card, image| card.image = image);
    let error = picture_error.setter();
    let keep = Callback::from(move |picture: Result<String, String>| {
        error.set(picture.clone().err().unwrap_or_default());
        if let Ok((name, saved)) = picture.map(|picture| keep_picture(&Browser, &picture)) {
            store.check_saved(saved);
            set_image.emit(name);
        }
    });
    let read_picture = Callback::from(move |file| {
        let keep = keep.clone();
        spawn_local(async move { keep.emit(files::read_picture(&file).await) });
    });
    let number = |(at, name): (usize, &str)| {
        let oninput = typed(state.editing_card(move |card, value| card.set_value(at, value)));
        let value = card.value(at).to_owned();
        let input = html! { <input inputmode="decimal" autocomplete="off" {value} {oninput} /> };
        field(name, input)
    };
    let names = draft.attributes.iter().map(|it| it.name.as_str());

    html! {
        <div class="editor">
            <div class="stack">
                {text_input("Name", &card.name, set_name)}
                <div class="fields numbers">{for names.enumerate().map(number)}</div>
                {text_area("Biography", &card.biography, set_biography)}
                {text_input("Creator", &card.creator, set_creator)}
                <div class="actions">
                    {file_button("Choose a picture", "image/*", read_picture)}
                    if !card.image.is_empty() {
                        {button("button", "Remove picture", state.removing(Removal::Picture(at)))}
                    }
                    {button("button", "Remove this detective", state.removing(Removal::Card(at)))}
                </div>
                if !picture_error.is_empty() {
                    <p class="problems" role="alert">{&*picture_error}</p>
                }
                {for_pull_request(draft, card)}
            </div>
            <div class="proof" role="img" aria-label="The card as it will be dealt">
                <Card face={preview(draft, card)} />
            </div>
        </div>
    }
}

fn preview(draft: &Draft, card: &DraftCard) -> CardFace {
    let facts = draft
        .attributes
        .iter()
        .enumerate()
        .map(|(at, attribute)| Fact {
            label: attribute.name.clone(),
            lowest_wins: attribute.lowest_wins,
            value: Some(card.value(at).trim().to_owned()),
            ..Fact::default()
        });
    CardFace {
        name: card.label().to_owned(),
        image: card.picture().to_owned(),
        facts: facts.collect(),
    }
}

/// The card's JSON, or what stands in its way. In the repository a picture is a file of its own.
fn for_pull_request(draft: &Draft, card: &DraftCard) -> Html {
    let mut reading = match draft.read_card(card) {
        Ok(reading) => reading,
        Err(problems) => {
            let line = |problem: &Problem| {
                format!(
                    "{}: {}",
                    problem.place.field.as_deref().unwrap_or("Card"),
                    problem.message
                )
            };
            return html! {
                <ul class="quiet" aria-label="Still to do">
                    for problem in &problems { <li>{line(problem)}</li> }
                </ul>
            };
        }
    };
    let mut download = Html::default();
    if let Some(alone) = reading
        .roster
        .detectives
        .first_mut()
        .filter(|alone| is_kept(&alone.image))
        && let Some(href) = kept_picture(&Browser, &alone.image)
    {
        let kind = href
            .trim_start_matches("data:image/")
            .split([';', '+'])
            .next()
            .unwrap_or_default();
        let file = format!("{}.{kind}", alone.slug);
        alone.image = format!("portraits/{file}");
        download = html! { <a class="button" {href} download={file}>{"Save the picture"}</a> };
    }
    let by = Callback::from(|(text, done): (String, _)| share::copy(&text, done));
    html! {
        <div class="actions">
            {download}
            <Share label="Copy as JSON for a pull request" text={reading.to_json()} {by} />
        </div>
    }
}
