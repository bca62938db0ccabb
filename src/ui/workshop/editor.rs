use yew::prelude::*;

use super::bench::Bench;
use crate::deck::Problem;
use crate::profile::{Draft, DraftCard, Removal, is_kept, keep_picture, kept_picture};
use crate::ui::platform::{Browser, files, share};
use crate::ui::sleuth::{Card, Fact};
use crate::ui::widgets::Share;
use crate::ui::widgets::controls::{button, field, file_button, text_area, text_input, typed};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub bench: Bench,
}

/// The form for one detective, beside their card.
#[component]
pub fn Editor(Props { bench }: &Props) -> Html {
    let picture_trouble = use_state(String::new);
    let at = bench.selected();
    let Some((draft, card)) = bench
        .draft()
        .and_then(|draft| Some((draft, draft.cards.get(at)?)))
    else {
        return Html::default();
    };

    let (set_image, trouble) = (
        bench.editing_card(|card, image| card.image = image),
        picture_trouble.clone(),
    );
    let keep = bench.callback(move |bench, picture: Result<String, String>| {
        trouble.set(picture.clone().err().unwrap_or_default());
        if let Ok((name, lasting)) = picture.map(|picture| keep_picture(&Browser, &picture)) {
            bench.store.check_saved(lasting);
            set_image.emit(name);
        }
    });
    let number = |(attribute, name): (usize, &str)| {
        let oninput =
            typed(bench.editing_card(move |card, value| card.set_value(attribute, value)));
        field(
            name,
            html! { <input inputmode="decimal" autocomplete="off" value={card.value(attribute).to_owned()} {oninput} /> },
        )
    };
    let names = draft
        .attributes
        .iter()
        .map(|attribute| attribute.name.as_str());

    html! {
        <div class="editor">
            <div class="stack">
                {text_input("Name", &card.name, bench.editing_card(|card, name| card.name = name))}
                <div class="fields numbers">{for names.enumerate().map(number)}</div>
                {text_area("Biography", &card.biography, bench.editing_card(|card, text| card.biography = text))}
                {text_input("Creator", &card.creator, bench.editing_card(|card, text| card.creator = text))}
                <div class="actions">
                    {file_button("Choose a picture", "image/*", Callback::from(move |file| files::read_picture(file, keep.clone())))}
                    if !card.image.is_empty() {
                        {button("button", "Remove picture", bench.callback(move |bench, _| bench.remove(Removal::Picture(at))))}
                    }
                    {button("button", "Remove this detective", bench.callback(move |bench, _| bench.remove(Removal::Card(at))))}
                </div>
                if !picture_trouble.is_empty() { <p class="problems" role="alert">{&*picture_trouble}</p> }
                {for_pull_request(draft, card)}
            </div>
            <div class="proof" role="img" aria-label="The card as it will be dealt">{preview(draft, card).draw()}</div>
        </div>
    }
}

fn preview(draft: &Draft, card: &DraftCard) -> Card {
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
    Card {
        name: card.label().to_owned(),
        image: card.picture().to_owned(),
        facts: facts.collect(),
        ..Card::default()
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
            return html! { <ul class="quiet" aria-label="Still to do">for problem in &problems { <li>{line(problem)}</li> }</ul> };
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
