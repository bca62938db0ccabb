//! Imports what the player chooses, drops or pastes: a deck, one detective, a table or photos.

use std::rc::Rc;

use gloo::file::File;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::handle::DraftHandle;
use super::photos;
use super::report::{NO_ROOM, Report};
use crate::deck::import::Import;
use crate::deck::{self, Deck, MAX_BYTES, Problem, Reading, excerpt, is_embedded};
use crate::profile::{Draft, Stored, Workshop, all_or_nothing};
use crate::ui::hooks::{Source, use_event};
use crate::ui::platform::{BrowserStorage, dropped, files, input, pictures, random};
use crate::ui::words::count;

/// An imported picture of more characters than this is scaled down, like a chosen photo, so that no
/// export can exceed the file size limit.
const LARGEST_PICTURE: usize = 180_000;

pub enum Input {
    Files(Vec<File>),
    Text(String),
    /// A table that the player has confirmed in the preview.
    Checked(Reading),
}

pub enum Outcome {
    Report(Report),
    /// A table for the player to preview. Nothing has changed yet.
    Table(Import),
    /// The draft has been written to storage. `card` is the card to select.
    Saved {
        id: u64,
        card: usize,
        report: Report,
    },
}

#[derive(Clone)]
pub struct Intake {
    pub site: Rc<Deck>,
    /// The draft that is being edited. `selected` is its selected card.
    pub open: Option<(DraftHandle, Rc<Draft>)>,
    pub selected: usize,
    pub done: Callback<Outcome>,
}

impl Intake {
    pub async fn take(self, given: Input) {
        let outcome = match given {
            Input::Text(text) => self.take_bytes(text.as_bytes()).await,
            Input::Checked(reading) => self.take_reading(&reading).await,
            Input::Files(files) => self.take_files(files).await,
        };
        (self.done).emit(outcome.unwrap_or_else(|causes| Outcome::Report(Report::refusal(causes))));
    }

    async fn take_files(&self, files: Vec<File>) -> Result<Outcome, Vec<String>> {
        let (photos, others): (Vec<File>, Vec<File>) =
            files.into_iter().partition(photos::is_photo);
        match (&self.open, others.as_slice()) {
            (Some((handle, draft)), _) if !photos.is_empty() => Ok(Outcome::Report(
                photos::add(handle, draft, self.selected, photos).await,
            )),
            (_, [file]) => {
                let bytes = files::read(file, MAX_BYTES)
                    .await
                    .map_err(|cause| vec![cause])?;
                self.take_bytes(&bytes).await
            }
            (_, []) if photos.is_empty() => Err(vec!["There is no file in it.".to_owned()]),
            (_, []) => Err(vec![
                "Photos need cards to go on. Open a deck, and drop them there.".to_owned(),
            ]),
            _ => Err(vec![
                "Each deck is one file. Give them one at a time.".to_owned(),
            ]),
        }
    }

    async fn take_bytes(&self, bytes: &[u8]) -> Result<Outcome, Vec<String>> {
        if let Some(draft) = Draft::of_unfinished(bytes) {
            let report = Report::new("Imported an unfinished deck.", Vec::new());
            return save(random(), draft, 0, report).await;
        }
        match deck::read(bytes) {
            Ok(reading) => self.take_reading(&reading).await,
            Err(problems) => Import::read(bytes).map(Outcome::Table).map_err(|cause| {
                // For one detective with a mistake, report it instead of importing a table.
                let is_ours = problems
                    .iter()
                    .any(|it| it.place.detective.is_some() && !it.is_warning());
                let is_one_object = bytes.trim_ascii_start().starts_with(b"{");
                if is_ours && is_one_object {
                    lines(&problems)
                } else {
                    vec![cause]
                }
            }),
        }
    }

    async fn take_reading(&self, reading: &Reading) -> Result<Outcome, Vec<String>> {
        let on_site = |path: &str| self.site.detectives().iter().any(|card| card.image == path);
        // Skip the warnings about weak cards, which the balance panel shows.
        let warnings = lines(&reading.quick_warnings(on_site));
        let imported = Draft::from(&reading.roster);
        match (&self.open, imported.cards.as_slice()) {
            (Some((handle, open)), [alone]) => {
                let draft = open
                    .with_detective(&imported)
                    .map_err(|cause| vec![cause])?;
                let (name, last) = (excerpt(alone.label()), draft.cards.len() - 1);
                let report = Report::new(format!("Added {name} to this deck."), warnings);
                save(handle.id, draft, last, report).await
            }
            (_, cards) => {
                let headline = format!("Imported {}.", count(cards.len(), "card"));
                save(random(), imported, 0, Report::new(headline, warnings)).await
            }
        }
    }
}

/// Writes straight to storage, because the store ignores a failed write, and an import must not.
async fn save(
    id: u64,
    mut draft: Draft,
    card: usize,
    mut report: Report,
) -> Result<Outcome, Vec<String>> {
    for card in draft.cards.iter_mut().map(Rc::make_mut) {
        if card.image.len() > LARGEST_PICTURE && is_embedded(&card.image) {
            card.image = files::redraw(&card.image).await.unwrap_or_default();
            let fate = match card.image.as_str() {
                "" => "cannot be read, and is left out",
                _ => "is large, and has been cut to a smaller square",
            };
            (report.details).push(format!("{}: its picture {fate}.", excerpt(card.label())));
        }
    }
    let kept = pictures::keep(&draft.take_pictures()).await;
    let stored = kept.and_then(|()| {
        all_or_nothing(&BrowserStorage, |storage| {
            let mut before = Workshop::default();
            before.load(storage, None);
            let mut after = before.clone();
            after.put(id, draft);
            after.save(&before, storage)
        })
    });
    stored.or(Err(vec![NO_ROOM.to_owned()]))?;
    Ok(Outcome::Saved { id, card, report })
}

fn lines(problems: &[Problem]) -> Vec<String> {
    problems.iter().map(ToString::to_string).collect()
}

/// Listens for drops and pastes anywhere on the page.
#[hook]
pub fn use_drops(on_input: Callback<Input>) {
    let on_event = move |event: Event| {
        let Some(data) = dropped::data(&event) else {
            return;
        };
        // A spreadsheet copies a picture of its cells too, so in a paste the text comes first.
        let is_paste = event.type_() == "paste";
        let text = dropped::text(&data).filter(|_| is_paste || !dropped::has_files(&data));
        let for_a_field = input::is_typing(&event) && !input::aims_at(&event, "[data-intake]");
        if for_a_field && (text.is_some() || !dropped::has_files(&data)) {
            return;
        }
        event.prevent_default();
        if let Some(text) = text.filter(|_| event.type_() != "dragover") {
            on_input.emit(Input::Text(text));
        } else if event.type_() != "dragover" && dropped::has_files(&data) {
            let (files, on_input) = (dropped::files(&data), on_input.clone());
            spawn_local(async move { on_input.emit(Input::Files(files.await)) });
        }
    };
    use_event(
        Source::Document,
        &["dragover", "drop", "paste"],
        on_event.into(),
    );
}
