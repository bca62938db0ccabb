use yew::prelude::*;

use crate::rules::qwetht::{Roll, Run, Stat};

pub const INVITATION: &str = "Adventure calls. It has been calling for some time, \
    and is starting to sound cross. Who will go?";

pub fn stats(run: &Run) -> Html {
    let progress = run.progress();
    html! {
        <div class="stats">
            <dl>
                for stat in Stat::ALL { <div><dt>{stat.name()}</dt><dd>{run.stat(stat)}</dd></div> }
            </dl>
            <p class="progress" style={format!("--progress:{progress}%")}>
                <span>{format!("Progress {progress}%")}</span><i />
            </p>
        </div>
    }
}

pub fn roll(Roll { check, rolled }: Roll) -> String {
    if check.under > check.ceiling {
        return format!("Rolled {rolled} of 0–{}; anything would do.", check.ceiling);
    }
    let needed = check.under.saturating_sub(1);
    format!(
        "Rolled {rolled} of 0–{}; needed {needed} or less.",
        check.ceiling
    )
}
