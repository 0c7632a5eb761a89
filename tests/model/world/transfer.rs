//! The operations that involve a second list.

use std::collections::VecDeque;
use std::mem;

use chunk_list::ChunkList;

use super::{CROWDED, World, pair};
use crate::model::fuse::{Fuse, survive};
use crate::model::handles::agree;
use crate::model::op::{At, ChunkSize, To};
use crate::model::position::typed;
use crate::model::reading;
use crate::model::shadowed::{CLONE_FUSE, Census, Item, Shadow, Shadowed, Value};
use crate::model::survey::Survey;

impl<C: Census> World<C> {
    /// Surveys the list before a split at `index`. `toward` leads from the chunk that is cut to the
    /// neighbour that stays.
    fn survey_split(&self, index: usize, toward: isize) -> Survey {
        let (number, is_first) = self.main.shadow.layout.chunk_of(index);
        let near = [number, number.saturating_add_signed(toward)];
        Survey::new(&self.main, near.into_iter().filter(|_| !is_first))
    }

    fn put_other_aside(&mut self, newcomer: Shadowed<C>) {
        self.relatives.push_front(mem::replace(&mut self.other, newcomer));
        self.relatives.truncate(2);
    }

    /// Expects a new list to hold these values of the main one, with their marks.
    fn expect_split(&mut self, list: ChunkList<Item<C>>, values: Vec<Value>) {
        let mut shadow = Shadow::new(self.main.list.chunk_size(), &mut self.factory);
        shadow.values = values;
        shadow.marks = self.main.shadow.marks.clone();
        shadow.bury_marks();
        shadow.forget_peaks();
        self.put_other_aside(Shadowed { list, shadow });
        self.other.check_handed_buffers();
    }

    /// The tables go with the longer side, but without their empty room, so neither recalls their peak.
    fn expect_split_in_two(&mut self, list: ChunkList<Item<C>>, moved: Vec<Value>, survey: Survey) {
        let shorter_stays = self.main.shadow.len() < moved.len();
        let survey = if shorter_stays { survey.with_any_cursor_stale() } else { survey };
        self.expect_split(list, moved);
        survey.judge(&mut self.main, &[]);
        survey.judge(&mut self.other, &[]);
        if shorter_stays {
            self.main.shadow.expect_handed_tables();
            self.other.shadow.expect_handed_tables();
        }
    }

    pub(super) fn split_off(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.position(at);
        let survey = self.survey_split(expected.unwrap_or(0), -1);
        let (back, index) = agree(typed!(at => self.main.list.split_off(at)), expected)?;
        let moved = self.main.shadow.values.split_off(index);
        self.expect_split_in_two(back, moved, survey);
        Some(())
    }

    pub(super) fn split_to(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.position(at);
        let survey = self.survey_split(expected.unwrap_or(0), 1);
        let (front, index) = agree(typed!(at => self.main.list.split_to(at)), expected)?;
        let moved = self.main.shadow.values.drain(..index).collect();
        self.expect_split_in_two(front, moved, survey);
        Some(())
    }

    /// Surveys the list before this range leaves it.
    fn survey_loss(&self, (start, end): (usize, usize)) -> Survey {
        let shadow = &self.main.shadow;
        let near = [start, end].map(|index| shadow.layout.around(index)).into_iter().flatten();
        let is_empty = shadow.indices(start, end).is_empty();
        Survey::new(&self.main, near.filter(|_| !is_empty))
    }

    /// Expects the range to have left. Returns its values, and where the seam stood among them.
    fn expect_loss(
        &mut self,
        (start, end): (usize, usize),
        survey: &Survey,
    ) -> (Vec<Value>, usize) {
        let (indices, len) = (self.main.shadow.indices(start, end), self.main.shadow.len());
        let values = &mut self.main.shadow.values;
        let moved: Vec<Value> = indices.iter().map(|&index| values[index]).collect();
        values.retain(|value| !moved.contains(value));
        survey.judge(&mut self.main, &[if start < end { start } else { 0 }]);
        (moved, indices.len().min(len - start))
    }

    pub(super) fn split_range(&mut self, from: At, to: To) -> Option<()> {
        let (from, to, expected) = self.range(from, to);
        let survey = self.survey_loss(expected.unwrap_or_default());
        let (list, range) =
            agree(typed!(from, ..to => self.main.list.split_range(from, to)), expected)?;
        let (moved, seam) = self.expect_loss(range, &survey);
        self.expect_split(list, moved);
        survey.judge(&mut self.other, &[seam]);
        Some(())
    }

    pub(super) fn move_to(&mut self, at: At, before: At) -> Option<()> {
        let (at, before, expected) =
            pair(self.element(at), self.handles.position(before, &self.other));
        let Self { main, other, handles, .. } = self;
        let (fresh, (old, new)) =
            agree(typed!(at, before => main.list.move_to(at, &mut other.list, before)), expected)?;
        let value = main.shadow.remove(old);
        other.shadow.insert(new, value);
        other.shadow.adopt_marks(&main.shadow, &[value]);
        handles.keep_cursor(fresh, new, &other.shadow);
        Some(())
    }

    pub(super) fn move_range_to(&mut self, from: At, to: To, before: At) -> Option<()> {
        let (from, to, range) = self.range(from, to);
        let (before, index) = self.handles.position(before, &self.other);
        let loss = self.survey_loss(range.unwrap_or_default());
        let mut gain =
            Survey::new(&self.other, self.other.shadow.layout.around(index.unwrap_or(0)));
        let Self { main, other, .. } = self;
        let result = typed!(from, ..to, before => main.list.move_range_to(from, to, &mut other.list, before));
        let (fresh, (range, index)) = agree(result, range.and_then(|range| Ok((range, index?))))?;

        let (moved, seam) = self.expect_loss(range, &loss);
        let Self { main, other, handles, .. } = self;
        if !moved.is_empty() {
            other.shadow.values.splice(index..index, moved.iter().copied());
            other.shadow.adopt_marks(&main.shadow, &moved);
            if main.list.chunk_size() != other.list.chunk_size() {
                gain = gain.without_merging();
            }
            gain.judge(other, &[index, index + seam, index + moved.len()]);
        }
        handles.keep_cursor(fresh, index, &other.shadow);
        Some(())
    }

    pub(super) fn append(&mut self) {
        let len = self.main.shadow.len();
        let last_chunk = self.main.shadow.layout.chunk_of(len.saturating_sub(1)).0;
        let survey = Survey::new(&self.main, [last_chunk]);
        self.main.list.append(&mut self.other.list);
        self.expect_spliced(len, survey);
    }

    pub(super) fn splice(&mut self, at: At) -> Option<()> {
        let (at, expected) = self.position(at);
        let survey = Survey::new(&self.main, self.main.shadow.layout.around(expected.unwrap_or(0)));
        let result = typed!(at => self.main.list.splice_before(at, &mut self.other.list));
        let ((fresh, index), added) = (agree(result, expected)?, self.other.shadow.len());
        self.expect_spliced(index, survey);
        self.keep(fresh, index + added);
        Some(())
    }

    fn expect_spliced(&mut self, index: usize, mut survey: Survey) {
        let (shadow, donor) = (&mut self.main.shadow, &mut self.other.shadow);
        let moved = mem::take(&mut donor.values);
        if moved.is_empty() {
            return;
        }
        let is_handed_tables =
            shadow.layout.chunk_size == donor.layout.chunk_size && shadow.len() < moved.len();
        if shadow.layout.chunk_size != donor.layout.chunk_size {
            survey = survey.without_merging();
        } else if is_handed_tables {
            survey = survey.with_any_cursor_stale();
        }
        donor.marks.drain().for_each(|(mark, id)| shadow.add_mark(mark, id));
        donor.clear();
        let joins = [index, index + moved.len()];
        shadow.values.splice(index..index, moved);
        survey.judge(&mut self.main, &joins);
        if is_handed_tables {
            self.main.shadow.expect_handed_tables();
        }
        if is_handed_tables && joins == [0, self.main.shadow.len()] {
            self.main.check_handed_buffers();
        }
    }

    /// What a clone of `source` should be, before it has ids of its own. It recalls no peak.
    fn shadow_of_clone(&mut self, mut source: Shadow) -> Shadow {
        source.identity = self.factory.number();
        source.forget_peaks();
        source.allow_for_copied_tables();
        source
    }

    pub(super) fn clone_to_other(&mut self, fuse: Fuse) -> Option<()> {
        let source = Some(self.main.shadow.clone()).filter(|source| source.len() <= CROWDED)?;
        CLONE_FUSE.set(fuse);
        let list = survive(|| self.main.list.clone());
        CLONE_FUSE.set(Fuse::Never);
        let mut clone = Shadowed { list: list?, shadow: self.shadow_of_clone(source) };
        clone.renumber(&mut self.factory);
        self.put_other_aside(clone);
        Some(())
    }

    pub(super) fn clone_from_other(&mut self) {
        if self.other.shadow.len() <= CROWDED {
            self.main.list.clone_from(&self.other.list);
            self.main.shadow = self.shadow_of_clone(self.other.shadow.clone());
            self.main.renumber(&mut self.factory);
        }
    }

    pub(super) fn replace_other(&mut self, size: ChunkSize) -> Shadowed<C> {
        mem::replace(&mut self.other, Shadowed::new(size.get::<Item<C>>(), &mut self.factory))
    }

    pub(super) fn convert_other(&mut self, way: u8) {
        let old = self.replace_other(ChunkSize::Default);
        let Shadowed { list, shadow } = &mut self.other;
        old.shadow.values.iter().for_each(|&value| shadow.insert(shadow.len(), value));
        reading::copy_out(&old.shadow.values, old.shadow.layout.chunk_size);
        *list = match <[Item<C>; 2]>::try_from(Vec::from(old.list)) {
            Ok(pair) => pair.into(),
            Err(items) if items.is_empty() => ChunkList::default(),
            Err(items) if way % 3 == 0 => items.into(),
            Err(items) if way % 3 == 1 => VecDeque::from(items).into(),
            Err(items) => items.into_iter().collect(),
        };
    }
}
