use super::Query;

/// The search, order and length of the list of detectives, as kept in the URL.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub search: String,
    /// An index into the list's sort orders.
    pub order: usize,
    /// How many times the player has asked to show more.
    pub more: usize,
}

impl Listing {
    /// An invalid number is read as 0.
    pub fn of(query: &Query) -> Self {
        let number = |text: Option<&str>| text.and_then(|it| it.parse::<u8>().ok()).unwrap_or(0);
        Self {
            search: query.q.clone().unwrap_or_default(),
            order: number(query.sort.as_deref()).into(),
            more: number(query.more.as_deref()).into(),
        }
    }

    pub fn to_query(&self, deck: Option<String>) -> Query {
        let unless_zero = |number: usize| (number > 0).then(|| number.to_string());
        let mut query = Query::for_deck(deck);
        query.q = Some(self.search.clone()).filter(|search| !search.is_empty());
        (query.sort, query.more) = (unless_zero(self.order), unless_zero(self.more));
        query
    }
}
