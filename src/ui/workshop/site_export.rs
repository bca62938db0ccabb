//! Exports a deck in the layout of the site's own, for someone who wants to send it in.

use base64::prelude::{BASE64_STANDARD, Engine};
use yew::prelude::*;

use super::report::Report;
use crate::deck::{Deck, PictureFile, is_on_site};
use crate::messages::message;
use crate::profile::is_stored_picture;
use crate::ui::platform::{address, files, pictures};

pub async fn export_for_site(deck: Deck, on_report: Callback<Report>) {
    let images: Vec<String> = deck
        .detectives()
        .iter()
        .map(|it| it.image.clone())
        .collect();
    let kept: Vec<String> = images
        .iter()
        .filter(|it| is_stored_picture(it))
        .cloned()
        .collect();
    let kept = pictures::load(Some(&kept)).await;
    let mut found = Vec::new();
    for image in &images {
        found.push(match kept.get(image) {
            None if is_on_site(image) => from_site(image).await,
            data => from_data(data.unwrap_or(image)),
        });
    }
    let wanted = images.iter().filter(|it| !it.is_empty()).count();
    let missing = wanted - found.iter().flatten().count();
    let problem = match deck.site_archive(found) {
        Some((name, archive)) => {
            files::download(&format!("{name}.zip"), files::ZIP, &archive[..]);
            files::missing_pictures(missing)
        }
        None => Some(message!("workshop-archive-failed")),
    };
    if let Some(problem) = problem {
        on_report.emit(Report::new(problem, Vec::new()));
    }
}

async fn from_site(path: &str) -> Option<PictureFile> {
    let bytes = files::fetch(&address::asset(path)).await?;
    Some((bytes, path.rsplit_once('.')?.1.to_owned()))
}

/// A picture whose bytes are in its `data:` address.
fn from_data(address: &str) -> Option<PictureFile> {
    let (kind, data) = address
        .strip_prefix("data:image/")?
        .split_once(";base64,")?;
    let extension = kind.replace("jpeg", "jpg").replace("+xml", "");
    Some((BASE64_STANDARD.decode(data).ok()?, extension))
}
