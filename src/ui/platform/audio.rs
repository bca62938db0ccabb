//! Every sound is a few oscillator notes, so there is nothing to download.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

#[derive(Clone, Copy)]
pub struct Tone {
    /// Seconds from now.
    start: f32,
    seconds: f32,
    /// The pitch slides from the first to the second.
    hertz: [f32; 2],
    wave: OscillatorType,
    volume: f32,
}

impl Tone {
    /// A soft, steady note.
    pub const fn new(start: f32, seconds: f32, hertz: f32) -> Self {
        Self {
            start,
            seconds,
            hertz: [hertz; 2],
            wave: OscillatorType::Triangle,
            volume: 0.1,
        }
    }

    pub const fn sliding_to(mut self, hertz: f32) -> Self {
        self.hertz[1] = hertz;
        self
    }

    /// A buzzing note. It sounds louder, so its volume is lower.
    pub const fn brassy(mut self) -> Self {
        self.wave = OscillatorType::Sawtooth;
        self.volume = 0.04;
        self
    }
}

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Starts or resumes audio. Browsers allow that only during a tap or a key press.
pub fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && context.state() != AudioContextState::Running
        {
            _ = context.resume();
        }
    });
}

/// Stays silent until the first [`wake`].
pub fn play(tones: &[Tone]) {
    CONTEXT.with(|context| {
        if let Some(Some(context)) = context.get() {
            tones.iter().for_each(|tone| _ = schedule(context, tone));
        }
    });
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + f64::from(tone.start);
    let end = start + f64::from(tone.seconds);
    let oscillator = context.create_oscillator()?;
    oscillator.set_type(tone.wave);
    let pitch = oscillator.frequency();
    pitch.set_value_at_time(tone.hertz[0], start)?;
    pitch.linear_ramp_to_value_at_time(tone.hertz[1], end)?;

    // Fading in and out avoids a click at each end.
    let envelope = context.create_gain()?;
    let gain = envelope.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(tone.volume, start + 0.01)?;
    gain.linear_ramp_to_value_at_time(tone.volume * 0.6, start.midpoint(end))?;
    gain.linear_ramp_to_value_at_time(0.0, end)?;

    oscillator.connect_with_audio_node(&envelope)?;
    envelope.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
