//! What has been dropped or pasted on the page.

use gloo::file::File;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Event, FileSystemDirectoryEntry, FileSystemEntry,
    FileSystemFileEntry,
};

/// The most entries of a folder that are read, in case it is a whole disk.
const MAX_FILES: usize = 2000;

pub fn data(event: &Event) -> Option<DataTransfer> {
    let dragged = event.dyn_ref().and_then(DragEvent::data_transfer);
    dragged.or_else(|| event.dyn_ref::<ClipboardEvent>()?.clipboard_data())
}

pub fn text(data: &DataTransfer) -> Option<String> {
    data.get_data("text").ok().filter(|text| !text.is_empty())
}

pub fn has_files(data: &DataTransfer) -> bool {
    data.types().includes(&"Files".into(), 0)
}

/// The files, including those in any folders. The browser allows access to the data only during the
/// event, so this function takes what it needs before it returns the future.
pub fn files(data: &DataTransfer) -> impl Future<Output = Vec<File>> + use<> {
    let (mut files, mut entries) = (Vec::new(), Vec::new());
    let items = data.items();
    for item in (0..items.length()).filter_map(|at| items.get(at)) {
        match item.webkit_get_as_entry().ok().flatten() {
            Some(folder) if folder.is_directory() => entries.push(folder),
            _ => files.extend(item.get_as_file().ok().flatten().map(File::from)),
        }
    }
    async move {
        for _ in 0..MAX_FILES {
            let Some(entry) = entries.pop() else { break };
            if entry.is_directory() {
                entries.extend(list(entry.unchecked_into()).await);
            } else if !entry.name().starts_with('.') {
                files.extend(open(entry.unchecked_into()).await);
            }
        }
        files
    }
}

async fn list(folder: FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let (reader, mut entries) = (folder.create_reader(), Vec::new());
    // Entries arrive in batches of up to a hundred, and an empty batch marks the end.
    while entries.len() < MAX_FILES {
        let next = Promise::new(&mut |resolve, reject| {
            _ = reader.read_entries_with_callback_and_callback(&resolve, &reject);
        });
        let batch: Array = JsFuture::from(next)
            .await
            .map_or(Array::new(), JsValue::unchecked_into);
        if batch.length() == 0 {
            break;
        }
        entries.extend(batch.iter().map(JsValue::unchecked_into));
    }
    entries
}

async fn open(entry: FileSystemFileEntry) -> Option<File> {
    let opened = Promise::new(&mut |resolve, reject| {
        entry.file_with_callback_and_callback(&resolve, &reject);
    });
    Some(
        JsFuture::from(opened)
            .await
            .ok()?
            .unchecked_into::<web_sys::File>()
            .into(),
    )
}
