//! The three smaller games are each saved as they stand. An import never replaces one in progress.

use super::{Document, SingleDocument};
use crate::rules::qwetht::{self, Qwetht};
use crate::rules::simon::Simon;
use crate::rules::smoothie::Smoothie;

impl Document for Simon {
    const VERSION: u32 = 1;
    const NAME: &str = "game of Simon";
}

impl SingleDocument for Simon {
    const KEY: &str = "simon";

    fn merge(&mut self, imported: Self) {
        if !self.in_progress() {
            *self = imported;
        }
    }
}

impl Document for Smoothie {
    const VERSION: u32 = 1;
    const NAME: &str = "game of Smoothie Moves";
}

impl SingleDocument for Smoothie {
    const KEY: &str = "smoothie";

    fn merge(&mut self, imported: Self) {
        if !self.clock_runs() {
            *self = imported;
        }
    }
}

impl Document for Qwetht {
    const VERSION: u32 = 1;
    const NAME: &str = "Qwetht";
}

impl SingleDocument for Qwetht {
    const KEY: &str = "qwetht";

    fn merge(&mut self, imported: Self) {
        use qwetht::Phase::{Dead, Victorious};
        if (self.run.as_ref()).is_none_or(|run| matches!(run.phase, Dead | Victorious)) {
            *self = imported;
        }
    }
}
