//! Whole programs, as users would write them, each beside a plain model.

use std::collections::VecDeque;

use chunk_list::{ChunkList, Error, Mark};

use crate::lru::Lru;
use crate::support::{CHUNK_SIZES, at, list_of, seeded};

struct Scheduler {
    tasks: ChunkList<usize>,
    current: Option<Mark>,
}

impl Scheduler {
    fn join(&mut self, task: usize) -> Result<(), Error> {
        match self.current {
            Some(current) => _ = self.tasks.insert(self.tasks.locate(current)?, task)?,
            None => {
                self.tasks.push_back(task);
                self.current = Some(self.tasks.mark(self.tasks.begin())?);
            }
        }
        Ok(())
    }

    fn leave(&mut self, task: usize) -> Result<(), Error> {
        let Some(cursor) = self.tasks.find(|&other| other == task) else { return Ok(()) };
        let (_, next) = self.tasks.erase(cursor)?;
        if self.current.is_some_and(|current| self.tasks.locate(current).is_err()) {
            self.current = self.tasks.mark(next).ok();
        }
        Ok(())
    }

    fn run(&mut self) -> Result<Option<usize>, Error> {
        let Some(current) = self.current else { return Ok(None) };
        let cursor = self.tasks.locate(current)?;
        self.tasks.unmark(current)?;
        self.current = Some(self.tasks.mark(self.tasks.next(cursor)?)?);
        Ok(Some(*self.tasks.get(cursor)?))
    }
}

#[test]
fn a_scheduler_keeps_its_current_task_while_tasks_come_and_go() -> Result<(), Error> {
    for chunk_size in CHUNK_SIZES {
        let mut scheduler = Scheduler { tasks: list_of(chunk_size, []), current: None };
        // The model keeps the current task at the front.
        let (mut queue, mut below) = (VecDeque::new(), seeded(1));
        for task in 0..2000 {
            match below(3) {
                0 => {
                    scheduler.join(task)?;
                    queue.push_back(task);
                }
                1 if !queue.is_empty() => {
                    let which = if below(2) == 0 { 0 } else { below(queue.len()) };
                    scheduler.leave(queue.remove(which).unwrap())?;
                }
                _ => {
                    assert_eq!(scheduler.run()?, queue.front().copied());
                    queue.rotate_left(queue.len().min(1));
                }
            }
        }
    }
    Ok(())
}

#[test]
fn an_lru_cache_evicts_the_least_recently_used() -> Result<(), Error> {
    for chunk_size in CHUNK_SIZES {
        let mut cache = Lru::new(20, chunk_size)?;
        let (mut model, mut below) = (Vec::new(), seeded(2));
        let mut key = 0;
        for value in 0..2000 {
            // One request in four is for the newest entry again.
            if below(4) > 0 {
                key = below(30);
            }
            let found = model.iter().position(|&(other, _)| other == key);
            let entry = found.map_or((key, value), |index| model.remove(index));
            model.push(entry);
            model.drain(..model.len().saturating_sub(20));
            assert_eq!(cache.get_or_insert(key, value)?, entry.1);
            assert!(cache.entries.iter().eq(&model));
        }
    }
    Ok(())
}

#[test]
fn three_carets_stay_on_their_characters() -> Result<(), Error> {
    for chunk_size in CHUNK_SIZES {
        let mut model = String::from("one A two B three C four");
        let (mut text, mut below) = (list_of(chunk_size, model.chars()), seeded(3));
        let mut carets = Vec::new();
        for letter in ['A', 'B', 'C'] {
            carets.push((letter, text.mark(text.find(|&c| c == letter).unwrap())?));
        }
        for _ in 0..500 {
            let from = below(model.len() + 1);
            if below(3) == 0 {
                let paste = &"some pasted words"[below(17)..];
                text.insert_many(at(&text, from), paste.chars())?;
                model.insert_str(from, paste);
            } else {
                let deletable = model[from..].chars().take_while(|c| !c.is_uppercase());
                let to = from + deletable.take(below(10)).count();
                text.erase_range(at(&text, from), at(&text, to))?;
                model.drain(from..to);
            }
            for &(letter, caret) in &carets {
                assert_eq!(text.index_of(text.locate(caret)?).ok(), model.find(letter));
            }
        }
        assert_eq!(String::from_iter(text), model);
    }
    Ok(())
}
