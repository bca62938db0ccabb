use yew::prelude::*;

use crate::rules::qwetht::{Phase, Roll, Run, Stat};

pub fn stats(run: &Run) -> Html {
    let progress = run.progress();
    html! {
        <div class="stats">
            <dl>for stat in Stat::ALL { <div><dt>{stat.name()}</dt><dd>{run.stat(stat)}</dd></div> }</dl>
            <p class="progress" style={format!("--progress:{progress}%")}><span>{format!("Progress {progress}%")}</span><i /></p>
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

pub fn announcement(run: &Run) -> String {
    let rolled = run.roll.map_or_else(String::new, |it| roll(it) + " ");
    let after = match run.phase {
        Phase::Dead => " You died.".to_owned(),
        Phase::Victorious => " Victory!".to_owned(),
        Phase::Survived => format!(" Progress {}%.", run.progress()),
        Phase::Prologue | Phase::Facing => String::new(),
    };
    format!("{rolled}{}{after}", run.text)
}
