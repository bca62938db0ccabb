//! Imports what the player chooses, drops or pastes: a deck, one detective, a table or photos.

use std::rc::Rc;

use gloo::file::File;
use yew::prelude::*;

use super::handle::DraftHandle;
use super::paste::paste_cells;
use super::photos;
use super::report::{Report, no_room};
use crate::deck::import::{Import, Nouns, pasted_rows};
use crate::deck::{self, CARDS, Deck, MAX_BYTES, Problem, Reading, is_embedded};
use crate::messages::{Message, message};
use crate::profile::{Draft, Stored, Workshop, all_or_nothing};
use crate::ui::i18n::t;
use crate::ui::platform::{BrowserStorage, files, pictures, random};
use crate::ui::shelf;
use crate::ui::words::has_decimal_comma;

/// An imported picture of more characters than this is scaled down, like a chosen photo, so that no
/// export can exceed the file size limit.
const LARGEST_PICTURE: usize = 180_000;

/// The endings of the files that could be the deck, in a folder that holds other files too.
const DECK_FILES: [&str; 5] = [".xlsx", ".ods", ".csv", ".tsv", ".json"];

pub enum Input {
    Files(Vec<File>),
    Text(String),
    /// A table that the player has confirmed in the preview, and the photos that came with it.
    Checked(Reading, Vec<File>),
}

pub enum Outcome {
    Report(Report),
    /// A table for the player to preview. Nothing has changed yet.
    Table(Box<Import>, Vec<File>),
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
    pub async fn import(self, given: Input) {
        let outcome = match given {
            Input::Text(text) => self.import_text(&text).await,
            Input::Checked(reading, photos) => self.import_reading(&reading, photos).await,
            Input::Files(files) => self.import_files(files).await,
        };
        (self.done).emit(outcome.unwrap_or_else(|causes| Outcome::Report(Report::refusal(causes))));
    }

    /// Rows fill a deck that is being set up. Any other text is read as a file.
    async fn import_text(&self, text: &str) -> Result<Outcome, Vec<Message>> {
        let empty = self.open.as_ref().filter(|it| it.1.is_being_set_up());
        match empty.map(|it| (it, pasted_rows(text))) {
            Some(((handle, draft), rows)) if (1..=CARDS.end() + 1).contains(&rows.len()) => {
                let report = paste_cells(handle, draft, (0, 0), rows);
                Ok(Outcome::Report(report.unwrap_or(Report::new(
                    message!("workshop-filled"),
                    Vec::new(),
                ))))
            }
            _ => self.import_bytes(text.as_bytes(), Vec::new()).await,
        }
    }

    async fn import_files(&self, files: Vec<File>) -> Result<Outcome, Vec<Message>> {
        let (photos, mut others): (Vec<File>, Vec<File>) =
            files.into_iter().partition(photos::is_photo);
        if others.len() + photos.len() > 1 {
            // Office leaves a `~$` file beside a workbook that is open.
            others.retain(|file| {
                let name = file.name().to_ascii_lowercase();
                DECK_FILES.iter().any(|it| name.ends_with(it)) && !name.starts_with("~$")
            });
        }
        let refuse = |cause| Err(vec![cause]);
        match (&self.open, others.as_slice()) {
            (_, [file]) => {
                let bytes = files::read(file, MAX_BYTES)
                    .await
                    .map_err(|cause| vec![cause])?;
                self.import_bytes(&bytes, photos).await
            }
            (Some((handle, draft)), _) if !photos.is_empty() => Ok(Outcome::Report(
                photos::add(handle, draft, self.selected, photos).await,
            )),
            (_, []) if photos.is_empty() => refuse(message!("workshop-nothing-usable")),
            (_, []) => refuse(message!("workshop-photos-need-cards")),
            _ => refuse(message!("workshop-one-file")),
        }
    }

    async fn import_bytes(&self, bytes: &[u8], photos: Vec<File>) -> Result<Outcome, Vec<Message>> {
        if let Some(mut draft) = Draft::of_unfinished(bytes) {
            let details = photos::attach(&mut draft, photos).await;
            return save(
                None,
                draft,
                Report::new(message!("workshop-imported-unfinished"), details),
            )
            .await;
        }
        match deck::read(bytes) {
            Ok(reading) => self.import_reading(&reading, photos).await,
            Err(problems) if Import::is_deck_file(bytes) => Err(lines(&problems)),
            Err(_) => match Import::read_with(bytes, nouns()) {
                Ok(import) => Ok(Outcome::Table(Box::new(import), photos)),
                Err(cause) => Err(vec![cause]),
            },
        }
    }

    async fn import_reading(
        &self,
        reading: &Reading,
        photos: Vec<File>,
    ) -> Result<Outcome, Vec<Message>> {
        let mut imported = Draft::from(&reading.roster);
        if has_decimal_comma() {
            imported.use_decimal_commas();
        }
        let names: Vec<String> = photos.iter().map(File::name).collect();
        let exists = |path: &str| {
            self.site.detectives().iter().any(|card| card.image == path)
                || shelf::names()
                    .iter()
                    .any(|it| path.starts_with(&format!("decks/{it}/")))
                || names
                    .iter()
                    .any(|name| path.rsplit('/').next() == Some(name))
        };
        // Skip the warnings about weak cards, which the balance panel shows.
        let mut details = lines(&reading.quick_warnings(exists));
        details.extend(photos::attach(&mut imported, photos).await);
        match (&self.open, imported.cards.as_slice()) {
            (Some((handle, open)), [alone]) => {
                let draft = open
                    .with_detective(&imported)
                    .map_err(|cause| vec![cause])?;
                let (name, last) = (alone.label(), draft.cards.len() - 1);
                let report = Report::new(message!("workshop-added-card", name), details);
                save(Some((handle.id, last)), draft, report).await
            }
            (open, cards) => {
                let headline = message!("workshop-imported", count = cards.len());
                let blank = open
                    .as_ref()
                    .filter(|it| it.1.card_count() == 0 && !it.1.is_being_set_up());
                save(
                    blank.map(|it| (it.0.id, 0)),
                    imported,
                    Report::new(headline, details),
                )
                .await
            }
        }
    }
}

/// Writes straight to storage, because the store ignores a failed write, and an import must not.
/// `place` is the draft to replace, and the card to select.
async fn save(
    place: Option<(u64, usize)>,
    mut draft: Draft,
    mut report: Report,
) -> Result<Outcome, Vec<Message>> {
    for card in draft.cards.iter_mut().map(Rc::make_mut) {
        if card.image.len() > LARGEST_PICTURE && is_embedded(&card.image) {
            card.image = files::redraw(&card.image).await.unwrap_or_default();
            let name = card.label();
            report.details.push(match card.image.as_str() {
                "" => message!("workshop-picture-unreadable", name),
                _ => message!("workshop-picture-cut", name),
            });
        }
    }
    let kept = pictures::keep(&draft.take_pictures()).await;
    let stored = kept.and_then(|()| {
        all_or_nothing(&BrowserStorage, |storage| {
            let mut before = Workshop::default();
            before.load(storage, None);
            let mut after = before.clone();
            let (id, card) = match place {
                Some((id, card)) => {
                    after.put(id, draft);
                    (id, card)
                }
                None => (after.put_imported(random(), draft), 0),
            };
            after.save(&before, storage).map(|()| (id, card))
        })
    });
    let (id, card) = stored.or(Err(vec![no_room()]))?;
    Ok(Outcome::Saved { id, card, report })
}

fn lines(problems: &[Problem]) -> Vec<Message> {
    problems.iter().map(Problem::to_message).collect()
}

fn nouns() -> Nouns {
    Nouns {
        card: t!("workshop-new-card"),
        column: t!("workshop-new-column"),
        list: t!("workshop-unnamed-list"),
    }
}
