//! Enforces the [`limits`] for each IP address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::time::Instant;

use super::limits::{self, Rate};
use crate::protocol::Refusal;

/// A token bucket: an allowance that refills at a steady rate.
pub struct Bucket {
    rate: Rate,
    left: f64,
    at: Instant,
}

impl Bucket {
    pub fn new(rate: Rate) -> Self {
        Self {
            rate,
            left: rate.burst,
            at: Instant::now(),
        }
    }

    /// Takes `amount` from the bucket if it has enough, and returns whether it did.
    pub fn spend(&mut self, amount: f64, now: Instant) -> bool {
        self.left += self.rate.per_second * now.duration_since(self.at).as_secs_f64();
        (self.left, self.at) = (self.left.min(self.rate.burst), now);
        let enough = self.left >= amount;
        if enough {
            self.left -= amount;
        }
        enough
    }
}

/// A resource with a limit on how many an address can have open at once.
#[derive(Clone, Copy)]
pub enum Resource {
    Connection,
    Socket,
}

/// An action that is rate-limited for each address.
#[derive(Clone, Copy)]
pub enum LimitedAction {
    NewSocket,
    NewRoom,
    WrongCode,
}

struct AddressUsage {
    held: [usize; 2],
    allowances: [Bucket; 3],
}

#[derive(Default)]
struct Ledger {
    addresses: HashMap<IpAddr, AddressUsage>,
    held: [usize; 2],
}

impl Ledger {
    fn usage(&mut self, address: IpAddr) -> &mut AddressUsage {
        self.addresses
            .entry(network_of(address))
            .or_insert_with(|| AddressUsage {
                held: [0; 2],
                allowances: [limits::NEW_SOCKETS, limits::NEW_ROOMS, limits::WRONG_CODES]
                    .map(Bucket::new),
            })
    }
}

/// Treats an IPv6 /64 as one address, since one subscriber has all of it.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[derive(Clone, Default)]
pub struct Limiter(Arc<Mutex<Ledger>>);

/// A permit counts against the limits until it is dropped.
pub struct Permit {
    limiter: Limiter,
    what: Resource,
    address: Option<IpAddr>,
}

impl Limiter {
    /// With no address, as for a proxy's connections, only the total is capped.
    pub fn admit(&self, what: Resource, address: Option<IpAddr>) -> Result<Permit, Refusal> {
        let cap = [limits::CONNECTIONS, limits::SOCKETS][what as usize];
        let mut ledger = self.ledger();
        if ledger.held[what as usize] >= cap.all {
            return Err(Refusal::ServerFull);
        }
        if let Some(address) = address {
            let held = &mut ledger.usage(address).held[what as usize];
            if *held >= cap.each {
                return Err(Refusal::TooManySockets);
            }
            *held += 1;
        }
        ledger.held[what as usize] += 1;
        Ok(Permit {
            limiter: self.clone(),
            what,
            address,
        })
    }

    pub fn spend(&self, action: LimitedAction, address: IpAddr) -> Result<(), Refusal> {
        let mut ledger = self.ledger();
        let allowed = ledger.usage(address).allowances[action as usize].spend(1.0, Instant::now());
        allowed.then_some(()).ok_or(match action {
            LimitedAction::NewSocket => Refusal::TooFast,
            LimitedAction::NewRoom => Refusal::TooManyRooms,
            LimitedAction::WrongCode => Refusal::TooManyGuesses,
        })
    }

    pub fn refund(&self, action: LimitedAction, address: IpAddr) {
        self.ledger().usage(address).allowances[action as usize].left += 1.0;
    }

    /// Removes each address that has nothing open and whose buckets are full.
    pub fn prune(&self, now: Instant) {
        self.ledger().addresses.retain(|_, usage| {
            let is_full = |it: &mut Bucket| it.spend(0.0, now) && it.left >= it.rate.burst;
            usage.held != [0; 2] || !usage.allowances.iter_mut().all(is_full)
        });
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut ledger = self.limiter.ledger();
        ledger.held[self.what as usize] -= 1;
        if let Some(address) = self.address {
            ledger.usage(address).held[self.what as usize] -= 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_bucket_refills_at_its_rate_and_no_further() {
        let mut bucket = Bucket::new(Rate {
            burst: 3.0,
            per_second: 1.0,
        });
        let start = bucket.at;
        let mut spend = |amount, after| bucket.spend(amount, start + Duration::from_secs(after));
        assert!(spend(3.0, 0) && !spend(1.0, 0));
        assert!(!spend(2.0, 1) && spend(2.0, 2));
        assert!(!spend(4.0, 100) && spend(3.0, 100));
    }

    #[test]
    fn a_full_server_has_room_again_when_someone_leaves() {
        let limiter = Limiter::default();
        let admit = |at: u32| limiter.admit(Resource::Socket, Some(at.to_be_bytes().into()));
        let mut permits: Vec<Permit> = (0..8000).map(|at| admit(at).unwrap()).collect();
        assert_eq!(admit(9000).err(), Some(Refusal::ServerFull));
        permits.pop();
        assert!(admit(9000).is_ok());

        limiter
            .spend(LimitedAction::NewRoom, [0, 0, 0, 1].into())
            .unwrap();
        permits.truncate(1);
        limiter.prune(Instant::now());
        assert_eq!(limiter.ledger().addresses.len(), 2);
        limiter.prune(Instant::now() + Duration::from_secs(61));
        assert_eq!(limiter.ledger().addresses.len(), 1);
    }

    #[test]
    fn a_subscriber_is_one_address_however_it_is_written() {
        let network = |text: &str| network_of(text.parse().unwrap());
        assert_eq!(network("2001:db8::1"), network("2001:db8::ffff:2"));
        assert_ne!(network("2001:db8::1"), network("2001:db8:0:1::1"));
        assert_eq!(network("::ffff:192.0.2.1"), network("192.0.2.1"));
    }
}
