//! Caps how many of something are open at once, for each network and in all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::limiter::Network;
use super::limits::Cap;
use crate::protocol::Refusal;

#[derive(Clone)]
pub struct Permits {
    cap: Cap,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    each: HashMap<Option<Network>, usize>,
    all: usize,
}

/// A permit counts against the cap until it is dropped.
pub struct Permit {
    permits: Permits,
    network: Option<Network>,
}

impl Permits {
    pub fn new(cap: Cap) -> Self {
        let counts = Arc::default();
        Self { cap, counts }
    }

    /// With no network, as for a proxy's connections, only the total is capped.
    pub fn take(&self, network: Option<Network>) -> Result<Permit, Refusal> {
        let mut counts = self.counts();
        if counts.all >= self.cap.all {
            return Err(Refusal::ServerFull);
        }
        let own = counts.each.entry(network).or_default();
        if network.is_some() && *own >= self.cap.each {
            return Err(Refusal::TooManySockets);
        }
        *own += 1;
        counts.all += 1;
        let permits = self.clone();
        Ok(Permit { permits, network })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.permits.counts();
        counts.all -= 1;
        if let Some(own @ 2..) = counts.each.remove(&self.network) {
            counts.each.insert(self.network, own - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use super::*;

    #[test]
    fn a_permit_that_is_dropped_makes_room_and_leaves_nothing_behind() {
        let permits = Permits::new(Cap { each: 2, all: 3 });
        let take = |last: u8| permits.take(Some(IpAddr::from([192, 0, 2, last]).into()));
        let mut held = vec![take(1).unwrap(), take(1).unwrap()];
        assert_eq!(take(1).err(), Some(Refusal::TooManySockets));
        held.push(take(2).unwrap());
        assert_eq!(take(3).err(), Some(Refusal::ServerFull));
        held[0] = held.pop().unwrap();
        assert!(take(1).is_ok());
        held.clear();
        assert!(permits.counts().each.is_empty());
    }
}
