//! Kept pictures, in IndexedDB, which has room for thousands.

use std::collections::BTreeMap;

use idb::builder::{DatabaseBuilder, ObjectStoreBuilder};
use idb::{Database, ObjectStore, TransactionMode};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};

use super::{BrowserStorage, allows_storage, clock};
use crate::deck::is_embedded;
use crate::profile::{NotSaved, Picture, Storage, unused_pictures};

const DATABASE: &str = "sleuth";
const VERSION: u32 = 1;
/// Maps each picture's name to its `data:` URL and the time when it was last written.
const STORE: &str = "pictures";
/// An unused picture is kept this many milliseconds, since another tab may be about to use it.
const GRACE: f64 = 24.0 * 60.0 * 60.0 * 1000.0;

async fn open() -> Result<Database, idb::Error> {
    let builder = DatabaseBuilder::new(DATABASE).version(VERSION);
    builder
        .add_object_store(ObjectStoreBuilder::new(STORE))
        .build()
        .await
}

/// Makes all of these writes, or none.
async fn write(
    writes: impl FnOnce(&ObjectStore) -> Result<(), idb::Error>,
) -> Result<(), NotSaved> {
    let database = open().await.or(Err(NotSaved))?;
    let committed = async {
        let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite)?;
        if let Err(error) = writes(&transaction.object_store(STORE)?) {
            transaction.abort()?;
            return Err(error);
        }
        Ok(transaction.await?.is_committed())
    };
    let committed: Result<bool, idb::Error> = committed.await;
    database.close();
    committed.is_ok_and(|it| it).then_some(()).ok_or(NotSaved)
}

/// The entries for these names, skipping any that are missing, or all entries for `None`.
async fn read(names: Option<&[String]>) -> Result<Vec<(String, Array)>, idb::Error> {
    let database = open().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadOnly)?;
    // The database closes only when the transaction is over.
    database.close();
    let store = transaction.object_store(STORE)?;
    let names = match names {
        Some(names) => names.to_vec(),
        None => store
            .get_all_keys(None, None)?
            .await?
            .iter()
            .filter_map(JsValue::as_string)
            .collect(),
    };
    let mut entries = Vec::new();
    for name in names {
        let entry = store.get(JsValue::from(&name))?.await?;
        entries.extend(entry.and_then(|it| it.dyn_into().ok()).map(|it| (name, it)));
    }
    Ok(entries)
}

pub async fn keep(pictures: &[Picture]) -> Result<(), NotSaved> {
    if pictures.is_empty() {
        return Ok(());
    }
    let now = JsValue::from(clock::now() as f64);
    let entry = |it: &Picture| Array::of2(&it.data.as_str().into(), &now);
    write(|store| {
        (pictures.iter())
            .try_for_each(|it| store.put(&entry(it), Some(&(&it.name).into())).map(drop))
    })
    .await
}

/// The `data:` URL of each named picture that can be found, or of every picture for `None`.
pub async fn load(names: Option<&[String]>) -> BTreeMap<String, String> {
    let entries = read(names).await.unwrap_or_default().into_iter();
    let data = |(name, entry): (String, Array)| Some((name, entry.get(0).as_string()?));
    let unmoved = names
        .into_iter()
        .flatten()
        .filter_map(|it| Picture::in_storage(&BrowserStorage, it));
    (entries
        .filter_map(data)
        .filter(|(_, data)| is_embedded(data)))
    .chain(unmoved.map(|it| (it.name, it.data)))
    .collect()
}

/// A browser that forbids the database has no pictures to erase, so that counts as success.
pub async fn erase() -> Result<(), NotSaved> {
    match open().await {
        Ok(database) => database.close(),
        Err(idb::Error::IndexedDbNotFound(_)) => return Ok(()),
        Err(_) if !allows_storage("localStorage") => return Ok(()),
        Err(_) => return Err(NotSaved),
    }
    write(|store| store.clear().map(drop)).await
}

/// Migrates the first release's pictures from `localStorage`, and deletes long-unused pictures.
pub async fn tidy() {
    let keys = BrowserStorage.keys();
    let old: Vec<_> = keys
        .iter()
        .filter_map(|key| Picture::in_storage(&BrowserStorage, key))
        .collect();
    if keep(&old).await.is_ok() {
        old.iter()
            .for_each(|picture| BrowserStorage.remove(&picture.name));
    }
    let now = clock::now() as f64;
    let is_old = |entry: &Array| entry.get(1).as_f64().is_some_and(|at| now - at > GRACE);
    let entries = read(None).await.unwrap_or_default().into_iter();
    let old = entries
        .filter(|(_, entry)| is_old(entry))
        .map(|(name, _)| name);
    let unused = unused_pictures(&BrowserStorage, old.collect());
    if !unused.is_empty() {
        let delete = |store: &ObjectStore| {
            unused
                .iter()
                .try_for_each(|name| store.delete(JsValue::from(name)).map(drop))
        };
        _ = write(delete).await;
    }
}
