//! The effect that announces an event to screen readers, and plays its sound.

use yew::prelude::*;

use super::platform::announcer;
use super::platform::audio::{self, Tone};
use crate::store::State;

/// A tab that follows another tab stays silent, because the other tab makes the announcements.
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

/// Empties the live region when this component goes, so that no other page holds a game's words.
#[hook]
pub fn use_own_commentary() {
    use_effect_with((), |()| announcer::clear);
}
