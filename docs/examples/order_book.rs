//! The queue of orders at one price. Run it with `cargo run --example order_book`.

use chunk_list::{End, Error, Mark, Measure, MeasuredList};

struct Order {
    trader: &'static str,
    quantity: u64,
}

enum Quantity {}

impl Measure<Order> for Quantity {
    type Sum = u64;

    fn of(order: &Order) -> u64 {
        order.quantity
    }
}

/// Orders in the order in which they will trade. A trader holds a mark as a ticket.
#[derive(Default)]
struct PriceLevel(MeasuredList<Order, Quantity>);

impl PriceLevel {
    fn place(&mut self, trader: &'static str, quantity: u64) -> Result<Mark, Error> {
        Ok(self.0.insert_marked(End, Order { trader, quantity })?)
    }

    /// An order that has traded, or was cancelled before, gives `Error::Stale`.
    fn cancel(&mut self, ticket: Mark) -> Result<Order, Error> {
        Ok(self.0.erase(ticket)?.0)
    }

    fn quantity_ahead(&self, ticket: Mark) -> Result<u64, Error> {
        self.0.sum_before(ticket)
    }

    /// Trades up to `wanted` from the front, and returns how much that was.
    fn trade(&mut self, wanted: u64) -> Result<u64, Error> {
        let Some((filled_orders, filled)) = self.0.seek(|&sum| sum > wanted) else {
            let all = self.0.total();
            self.0.clear();
            return Ok(all);
        };
        self.0.erase_range(0, filled_orders)?;
        self.0.update(0, |order| order.quantity -= wanted - filled)?;
        Ok(wanted)
    }
}

fn main() -> Result<(), Error> {
    let mut level = PriceLevel::default();
    let bank = level.place("bank", 100)?;
    let fund = level.place("fund", 250)?;
    let broker = level.place("broker", 40)?;
    let ours = level.place("us", 70)?;
    assert_eq!(level.quantity_ahead(ours), Ok(390));

    let cancelled = level.cancel(fund)?;
    println!(
        "The {} cancels, which leaves {} ahead of us.",
        cancelled.trader,
        level.quantity_ahead(ours)?
    );
    assert_eq!(level.quantity_ahead(ours), Ok(140));

    assert_eq!(level.trade(125), Ok(125));
    println!("After a trade of 125, {} are ahead of us.", level.quantity_ahead(ours)?);
    assert_eq!((level.quantity_ahead(ours), level.0[broker].quantity), (Ok(15), 15));
    assert_eq!(level.cancel(bank).err(), Some(Error::Stale));

    assert_eq!(level.trade(1000), Ok(85));
    assert_eq!(level.quantity_ahead(ours), Err(Error::Stale));
    Ok(())
}
