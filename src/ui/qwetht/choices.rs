use yew::prelude::*;

use super::doodles::{doodle, hero};
use crate::rules::qwetht::{Action, Choice, Class, Item, LOOKS, Phase, Run, Stat, Story};
use crate::ui::components::controls::button;
use crate::ui::platform::random;

/// The buttons for the current state of the run.
pub fn choices(run: Option<&Run>, act: &Callback<Action>) -> Html {
    let on = |action: Action| act.reform(move |_| action);
    let Some(run) = run else {
        return Class::ALL
            .into_iter()
            .map(|class| class_button(class, act))
            .collect();
    };
    let attempt = |choice, class, label| {
        let check = run.check(choice)?;
        let face = odds(label, check.stat, check.percent());
        Some(button(class, face, on(Action::Choose(choice))))
    };
    match run.phase {
        Phase::Prologue => html! {
            <>
                <div class="looks" role="group" aria-label="Your look">
                    for look in LOOKS {
                        <button type="button" class="deed"
                            aria-label={format!("Look {look}: {}", describe(run.hero.class, look))}
                            aria-pressed={(look == run.hero.look).to_string()}
                            onclick={on(Action::Dress(look))}>
                            {hero(run.hero.class, look)}
                        </button>
                    }
                    {button("deed plain", "Back", on(Action::Retire))}
                </div>
                {button("deed bold", "Let's go!", on(Action::Onward))}
            </>
        },
        Phase::Facing => html! {
            <>
                <>
                    {attempt(Choice::DoIt, "deed bold", "Do it!")}
                    {attempt(Choice::RunAway, "deed", "Run away!")}
                </>
                {satchel(run, act)}
            </>
        },
        Phase::Survived => html! {
            <>{button("deed bold", "Keep going!", on(Action::Onward))}{satchel(run, act)}</>
        },
        Phase::Dead | Phase::Victorious => {
            button("deed bold", "Start a new Qwetht!", on(Action::Retire))
        }
    }
}

pub fn odds(label: &'static str, stat: Stat, percent: u32) -> Html {
    html! { <><b>{label}</b>{" "}<span>{format!("{} {percent}%", stat.name())}</span></> }
}

fn class_button(class: Class, act: &Callback<Action>) -> Html {
    let stats = Stat::ALL.into_iter().zip(class.stats());
    let content = html! {
        <>
            {hero(class, 1)}
            <b>{class.name()}</b>
            for (stat, value) in stats { {" "}<span>{format!("{} {value}", stat.name())}</span> }
        </>
    };
    button(
        "deed calling",
        content,
        act.reform(move |_| Action::Begin {
            class,
            seed: random(),
        }),
    )
}

fn satchel(run: &Run, act: &Callback<Action>) -> Html {
    let held = |item: Item| run.items.iter().filter(|&&held| held == item).count();
    let label = |item| {
        let name = &Story::bundled().item(item).name;
        format!("{name} ×{}: {}", held(item), effect(item))
    };
    html! {
        if !run.items.is_empty() {
            <div class="satchel" role="group" aria-label="Your items">
                for item in Item::ALL.into_iter().filter(|&item| held(item) > 0) {
                    <button type="button" class="deed plain" disabled={!run.can_use(item)}
                        aria-label={label(item)} onclick={act.reform(move |_| Action::Use(item))}>
                        {item_label(item)}
                        if held(item) > 1 { {format!(" ×{}", held(item))} }
                    </button>
                }
            </div>
        }
    }
}

pub fn item_label(item: Item) -> Html {
    let art = match item {
        Item::Skip => "items/skip",
        Item::Life => "items/life",
        Item::Boost => "items/boost",
    };
    html! { <>{doodle(art, "item")}{&Story::bundled().item(item).name}</> }
}

pub fn effect(item: Item) -> &'static str {
    match item {
        Item::Skip => "walks past one encounter",
        Item::Life => "undoes one death, by itself",
        Item::Boost => "adds 2 to your stat for one roll",
    }
}

fn describe(class: Class, look: u8) -> &'static str {
    let looks = match class {
        Class::Knight => ["plumed helmet", "horns and a mace", "saucepan helmet"],
        Class::Thief => ["stripes and a sack", "hood and dagger", "mask and handbag"],
        Class::Merchant => [
            "moustache and coin",
            "enormous backpack",
            "top hat and wares",
        ],
    };
    looks[usize::from(look - LOOKS.start())]
}
