use std::rc::Rc;

use yew::prelude::*;

use super::Deal;
use super::sitting::Sitting;
use crate::profile::{Case, Cases, DailyCases};
use crate::ui::platform::{IN_BROWSER, clock, random};
use crate::ui::route::use_go;
use crate::ui::store::{Store, use_store};
use crate::ui::widgets::waiting;

/// `/daily`. A case that is open at midnight may be finished; the next visit brings the new one.
#[component]
pub fn Daily() -> Html {
    let (store, go) = (use_store(), use_go());
    let case = use_memo((), |()| IN_BROWSER.then(|| Rc::new(todays_case(&store))));
    let on_replay = go.reform(move |case: Case| {
        let address = Deal::of(&case).address();
        store.edit(|cases: &mut Cases| cases.keep(case));
        address
    });
    match &*case {
        Some(case) => html! { <Sitting case={case.clone()} {on_replay} /> },
        None => waiting(),
    }
}

fn todays_case(store: &Store) -> Case {
    let today = clock::today();
    let mut saved = store.load::<DailyCases>().0.0.into_iter();
    saved
        .find(|case| case.day == Some(today))
        .unwrap_or_else(|| {
            let case = Case::new(random(), &store.site.deck, today.setup());
            Case {
                day: Some(today),
                ..case
            }
            .minding(&store.records)
        })
}
