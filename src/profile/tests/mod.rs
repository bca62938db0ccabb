mod documents;
mod records;
mod workshop;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use super::*;

#[derive(Debug, Default, PartialEq)]
struct Memory {
    values: RefCell<BTreeMap<String, String>>,
    full: Cell<bool>,
    shielded: RefCell<Vec<String>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        if !self.full.get() {
            self.values
                .borrow_mut()
                .insert(key.to_owned(), value.to_owned());
        }
        !self.full.get()
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }

    fn shield(&self, key: &str) {
        self.shielded.borrow_mut().push(key.to_owned());
    }

    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }
}

fn opened<T: Document>(storage: &Memory) -> T {
    let (document, set_aside) = load(storage);
    assert_eq!(set_aside, None);
    document
}
