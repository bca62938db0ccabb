//! The effect that tells a screen reader what has happened, and plays its sound.

use super::platform::announcer;
use super::platform::audio::{self, Tone};
use crate::store::State;

/// A tab that follows another is silent, since that one is speaking.
pub fn announce(store: &State, text: Option<String>, tones: &[Tone]) {
    if store.following {
        return;
    }
    if let Some(text) = text {
        announcer::announce(&text);
    }
    if store.settings.sound {
        audio::play(tones);
    }
}
