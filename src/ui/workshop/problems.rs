use yew::prelude::*;

/// More would only bury the first, and one mend often cures many.
const MOST: usize = 50;

pub fn problem_list(problems: &[String]) -> Html {
    let (shown, rest) = problems.split_at(problems.len().min(MOST));
    html! {
        if !shown.is_empty() {
            <ul class="problems">
                for problem in shown { <li>{problem}</li> }
                if !rest.is_empty() { <li>{format!("And {} more.", rest.len())}</li> }
            </ul>
        }
    }
}
