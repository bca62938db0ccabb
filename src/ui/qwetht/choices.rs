use yew::prelude::*;

use super::doodles::{doodle, hero};
use super::status::stat_name;
use crate::rules::qwetht::{Action, Choice, Class, Item, LOOKS, Phase, Run, Stat, Story};
use crate::ui::components::controls::button;
use crate::ui::components::hero_title;
use crate::ui::i18n::t;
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
                <div class="looks" role="group" aria-label={t!("qwetht-your-look")}>
                    for look in LOOKS {
                        <button type="button" class="choice"
                            aria-label={describe(run.hero.class, look)}
                            aria-pressed={(look == run.hero.look).to_string()}
                            onclick={on(Action::Dress(look))}>
                            {hero(run.hero.class, look)}
                        </button>
                    }
                    {button("choice plain", t!("qwetht-back"), on(Action::Retire))}
                </div>
                {button("choice bold", t!("qwetht-set-off"), on(Action::Onward))}
            </>
        },
        Phase::Facing => html! {
            <>
                <>
                    {attempt(Choice::DoIt, "choice bold", t!("qwetht-do-it"))}
                    {attempt(Choice::RunAway, "choice", t!("qwetht-run-away"))}
                </>
                {satchel(run, act)}
            </>
        },
        Phase::Survived => html! {
            <>
                {button("choice bold", t!("qwetht-keep-going"), on(Action::Onward))}
                {satchel(run, act)}
            </>
        },
        Phase::Dead | Phase::Victorious => {
            button("choice bold", t!("qwetht-start-again"), on(Action::Retire))
        }
    }
}

pub fn odds(label: String, stat: Stat, percent: u32) -> Html {
    let odds = t!("qwetht-odds", stat = stat_name(stat), percent);
    html! { <><b>{label}</b>{" "}<span>{odds}</span></> }
}

fn class_button(class: Class, act: &Callback<Action>) -> Html {
    let stats = Stat::ALL.into_iter().zip(class.stats());
    let content = html! {
        <>
            {hero(class, 1)}
            <b>{hero_title(class)}</b>
            for (stat, value) in stats {
                {" "}<span>{t!("qwetht-stat-value", stat = stat_name(stat), value)}</span>
            }
        </>
    };
    button(
        "choice hero-class",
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
        t!(
            "qwetht-item-label",
            name,
            count = held(item),
            item = item.key()
        )
    };
    html! {
        if !run.items.is_empty() {
            <div class="satchel" role="group" aria-label={t!("qwetht-your-items")}>
                for item in Item::ALL.into_iter().filter(|&item| held(item) > 0) {
                    <button type="button" class="choice plain" disabled={!run.can_use(item)}
                        aria-label={label(item)} onclick={act.reform(move |_| Action::Use(item))}>
                        {item_label(item, held(item))}
                    </button>
                }
            </div>
        }
    }
}

/// An item keeps the name that it has in the story.
pub fn item_label(item: Item, count: usize) -> Html {
    let name = &Story::bundled().item(item).name;
    html! {
        <>
            {doodle(&format!("items/{}", item.key()), "item")}
            <bdi lang="en">{t!("qwetht-item", name, count)}</bdi>
        </>
    }
}

fn describe(class: Class, look: u8) -> String {
    match class {
        Class::Knight => t!("qwetht-look-knight", look),
        Class::Thief => t!("qwetht-look-thief", look),
        Class::Merchant => t!("qwetht-look-merchant", look),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_look_has_its_description() {
        let looks: Vec<String> = LOOKS.map(|look| describe(Class::Knight, look)).collect();
        let expected = [
            "Look 1: plumed helmet",
            "Look 2: horns and a mace",
            "Look 3: saucepan helmet",
        ];
        assert_eq!(looks, expected);
    }
}
