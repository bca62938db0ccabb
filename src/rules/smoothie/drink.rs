use super::Produce;

/// The smoothie made from the pairs. It is named after the first and last pairs found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drink {
    pub name: String,
    pub stars: [Produce; 2],
}

impl Drink {
    pub fn of(found: &[Produce]) -> Option<Self> {
        let (first, last) = (*found.first()?, *found.last()?);
        Some(Self {
            name: format!("{} {}", words(first).0, words(last).1),
            stars: [first, last],
        })
    }
}

/// The words for this produce at the start of a drink's name, and at the end.
fn words(produce: Produce) -> (&'static str, &'static str) {
    match produce {
        Produce::Lemon => ("Lemony", "Lemon Lightning"),
        Produce::Apple => ("Appley", "Apple Avalanche"),
        Produce::Carrot => ("Carroty", "Carrot Cartwheel"),
        Produce::Beetroot => ("Beetrooty", "Beetroot Boogie"),
        Produce::Broccoli => ("Leafy", "Broccoli Burp"),
        Produce::Blueberries => ("Blueberry", "Berry Bounce"),
        Produce::Strawberry => ("Strawberry", "Strawberry Swirl"),
        Produce::Banana => ("Banana", "Banana Boing"),
        Produce::Pear => ("Peary", "Pear Pop"),
        Produce::Watermelon => ("Melony", "Melon Monster"),
        Produce::Pineapple => ("Pineappley", "Pineapple Party"),
        Produce::Cherries => ("Cherry", "Cherry Choo-Choo"),
    }
}
