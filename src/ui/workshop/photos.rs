//! Assigns photos to cards by file name.

use gloo::file::File;

use super::handle::DraftHandle;
use super::report::{NO_ROOM, Report};
use crate::deck::excerpt;
use crate::profile::{Draft, Picture};
use crate::store::workshop::{Edit, Photo};
use crate::ui::platform::{files, pictures};
use crate::ui::words::count;

pub fn is_photo(file: &File) -> bool {
    file.raw_mime_type().starts_with("image/")
}

/// A single photo whose name matches no card goes on the selected card.
pub async fn add(handle: &DraftHandle, draft: &Draft, selected: usize, files: Vec<File>) -> Report {
    let names: Vec<String> = files.iter().map(File::name).collect();
    let mut places = draft.cards_for_files(&names);
    if places == [None] {
        places = vec![Some(selected)];
    }
    place(handle, draft, files.into_iter().zip(places).collect()).await
}

/// Each file comes with the index of its card, if it has one.
pub async fn place(
    handle: &DraftHandle,
    draft: &Draft,
    files: Vec<(File, Option<usize>)>,
) -> Report {
    let (mut pictures, mut photos, mut left_out) = (Vec::new(), Vec::new(), Vec::new());
    for (file, place) in files {
        let Some((at, card)) = place.and_then(|at| Some((at, draft.cards.get(at)?))) else {
            left_out.push(format!(
                "{} is not the name of just one card.",
                excerpt(&file.name())
            ));
            continue;
        };
        match files::read_picture(&file).await.map(Picture::of) {
            Ok(picture) => {
                photos.push(Photo {
                    image: picture.name.clone(),
                    place: at,
                    card_name: card.name.clone(),
                });
                pictures.push(picture);
            }
            Err(cause) => left_out.push(cause),
        }
    }
    if pictures::keep(&pictures).await.is_err() {
        return Report::new("No photo was added.", vec![NO_ROOM.to_owned()]);
    }
    let card_count = draft.cards.len();
    handle.edit(Edit::AddPhotos { card_count, photos });
    match pictures.len() {
        0 => Report::new("No photo was added.", left_out),
        added => Report::new(format!("Added {}.", count(added, "photo")), left_out),
    }
}
