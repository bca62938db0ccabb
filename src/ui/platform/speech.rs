//! Speech synthesis.

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// Speaks only with an English voice on the device, because remote voices send text to a server.
pub fn say(words: &str) {
    let Some(speech) = speech() else { return };
    let voices = speech.get_voices().into_iter();
    let voice = (voices.map(JsCast::unchecked_into::<SpeechSynthesisVoice>))
        .find(|voice| voice.local_service() && voice.lang().starts_with("en"));
    if let (Some(voice), Ok(utterance)) = (voice, SpeechSynthesisUtterance::new_with_text(words)) {
        utterance.set_voice(Some(&voice));
        speech.cancel();
        speech.speak(&utterance);
    }
}

/// Requests the voices early, because a browser lists them only some time after the first request.
pub fn prepare() {
    speech().iter().for_each(|speech| _ = speech.get_voices());
}

fn speech() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|it| it.is_truthy())
}
