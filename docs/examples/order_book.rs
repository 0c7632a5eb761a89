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
struct PriceLevel {
    orders: MeasuredList<Order, Quantity>,
}

impl PriceLevel {
    fn place(&mut self, trader: &'static str, quantity: u64) -> Result<Mark, Error> {
        Ok(self.orders.insert_marked(End, Order { trader, quantity })?)
    }

    /// An order that has traded, or was cancelled before, gives `Error::Stale`.
    fn cancel(&mut self, ticket: Mark) -> Result<Order, Error> {
        let (order, _next) = self.orders.erase(ticket)?;
        Ok(order)
    }

    fn quantity_ahead(&self, ticket: Mark) -> Result<u64, Error> {
        self.orders.sum_before(ticket)
    }

    /// Trades up to `wanted` from the front, and returns how much that was.
    fn trade(&mut self, wanted: u64) -> Result<u64, Error> {
        let Some((filled_orders, filled)) = self.orders.seek(|&sum| sum > wanted) else {
            let all = self.orders.total();
            self.orders.clear();
            return Ok(all);
        };
        self.orders.erase_range(0, filled_orders)?;
        self.orders.update(0, |order| order.quantity -= wanted - filled)?;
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
    assert_eq!((level.quantity_ahead(ours), level.orders[broker].quantity), (Ok(15), 15));
    assert_eq!(level.cancel(bank).err(), Some(Error::Stale));

    assert_eq!(level.trade(1000), Ok(85));
    assert_eq!(level.quantity_ahead(ours), Err(Error::Stale));
    Ok(())
}
