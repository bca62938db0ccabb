//! Every sound is a few oscillator notes, so there is nothing to download.

use std::cell::{Cell, OnceCell};

use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

/// Running audio drains a battery even when it is silent, so it is suspended this long after the
/// last press or the start of the last sound. No sound may be longer.
const AWAKE_MS: u32 = 5000;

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
    static SUSPEND_TIMER: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Starts or resumes audio. Browsers allow the first start only during a tap or a key press.
pub fn wake() {
    CONTEXT.with(|context| {
        if let Some(context) = context.get_or_init(|| AudioContext::new().ok()) {
            keep_awake(context);
        }
    });
}

/// Stays silent until the first [`wake`].
pub fn play(tones: &[Tone]) {
    CONTEXT.with(|context| {
        if let Some(Some(context)) = context.get()
            && !tones.is_empty()
        {
            // A suspended context's clock stands still, so the tones wait for it to resume.
            keep_awake(context);
            tones.iter().for_each(|tone| _ = schedule(context, tone));
        }
    });
}

fn keep_awake(context: &AudioContext) {
    // Resume whatever the state is, because it still says "running" just after a `suspend`.
    _ = context.resume();
    let context = context.clone();
    let timer = Timeout::new(AWAKE_MS, move || _ = context.suspend());
    // Dropping the old timer cancels it.
    SUSPEND_TIMER.set(Some(timer));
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
