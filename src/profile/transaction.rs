use std::cell::RefCell;

use super::{NotSaved, Storage};

/// Storage that records what each write replaced, so that all writes can be rolled back.
struct Journal<'a> {
    storage: &'a dyn Storage,
    replaced: RefCell<Vec<(String, Option<String>)>>,
}

/// Runs `work` on the storage, and rolls back all its writes if it returns an error.
pub fn all_or_nothing<T>(
    storage: &dyn Storage,
    work: impl FnOnce(&dyn Storage) -> Result<T, NotSaved>,
) -> Result<T, NotSaved> {
    let journal = Journal {
        storage,
        replaced: RefCell::default(),
    };
    work(&journal).inspect_err(|_| {
        // In reverse order, so that each old value fits within the quota as it did before.
        for (key, value) in journal.replaced.take().into_iter().rev() {
            match value {
                Some(value) => _ = storage.set(&key, &value),
                None => storage.remove(&key),
            }
        }
    })
}

impl Journal<'_> {
    fn note(&self, key: &str) {
        (self.replaced.borrow_mut()).push((key.to_owned(), self.storage.get(key)));
    }
}

impl Storage for Journal<'_> {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.get(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), NotSaved> {
        self.note(key);
        self.storage.set(key, value)
    }

    fn flush(&self) -> Result<(), NotSaved> {
        self.storage.flush()
    }

    fn overtaken(&self, key: &str) -> Option<String> {
        self.storage.overtaken(key)
    }

    fn remove(&self, key: &str) {
        self.note(key);
        self.storage.remove(key);
    }

    fn use_memory_for(&self, key: &str) {
        self.storage.use_memory_for(key);
    }

    fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }
}
