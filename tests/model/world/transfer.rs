//! The operations that involve a second list.

use std::collections::{HashMap, HashSet, VecDeque};
use std::mem;

use chunk_list::{ChunkList, Mark};

use super::{CROWDED, World};
use crate::model::fuse::{Fuse, survive};
use crate::model::handles::{Handles, agree};
use crate::model::op::{At, ChunkSize, Marks};
use crate::model::reading;
use crate::model::shadowed::{Census, Item, Shadow, Shadowed, Value};
use crate::model::survey::Survey;

/// The calls that `on_mark` got.
#[derive(Default)]
struct Renames(Vec<(Mark, Mark)>);

impl Renames {
    fn on_mark(&mut self, mut fuse: Fuse) -> impl FnMut(Mark, Mark) {
        move |old, new| {
            fuse.burn();
            self.0.push((old, new));
        }
    }

    /// Checks that each of `old_marks` on the `moved` values was reported once, in their order.
    /// Then expects the new marks in `target`.
    fn settle(
        self,
        old_marks: &HashMap<Mark, u32>,
        moved: &[Value],
        target: &mut Shadow,
        handles: &mut Handles,
    ) {
        assert!(self.0.iter().map(|(old, _)| old_marks[old]).eq(marked_ids(old_marks, moved)));
        assert_eq!(self.0.iter().map(|(old, _)| old).collect::<HashSet<_>>().len(), self.0.len());
        self.0.iter().for_each(|(old, new)| handles.keep_mark(*new, old_marks[old], target));
    }
}

/// The id of each of `values` in order, once for each of `marks` that is on it.
fn marked_ids(marks: &HashMap<Mark, u32>, values: &[Value]) -> Vec<u32> {
    values.iter().flat_map(|value| marks.values().copied().filter(|&id| id == value.id)).collect()
}

impl<C: Census> World<C> {
    /// Surveys the list before a split at `index`. `toward` leads from the chunk that is cut to the
    /// neighbour that stays.
    fn survey_split(&self, index: usize, toward: isize) -> Survey {
        let (number, is_first) = self.main.shadow.layout.chunk_of(index);
        let near = [number, number.saturating_add_signed(toward)];
        Survey::new(&self.main, near.into_iter().filter(|_| !is_first))
    }

    fn adopt_split(&mut self, list: ChunkList<Item<C>>, values: Vec<Value>, survey: &Survey) {
        let mut shadow = Shadow::new(self.main.list.chunk_size(), &mut self.factory);
        shadow.values = values;
        self.other = Shadowed { list, shadow };
        survey.judge(&mut self.main, &[]);
        survey.judge(&mut self.other, &[]);
        // An end chunk's buffer goes along as it is.
        self.other.shadow.layout.peak_len = self.main.shadow.layout.peak_len;
    }

    pub(super) fn split_off(&mut self, at: At, marks: Marks) -> Option<()> {
        let (cursor, expected) = self.cursor(at);
        let (survey, mut renames) =
            (self.survey_split(expected.unwrap_or(0), -1), Renames::default());
        let result = survive(|| match marks {
            Marks::Drop => self.main.list.split_off(cursor),
            Marks::Keep(fuse) => self.main.list.split_off_with_marks(cursor, renames.on_mark(fuse)),
        });
        let (back, index) = agree(result?, expected)?;
        let moved = self.main.shadow.values.split_off(index);
        self.adopt_split(back, moved.clone(), &survey);
        if let Marks::Keep(_) = marks {
            renames.settle(
                &self.main.shadow.marks,
                &moved,
                &mut self.other.shadow,
                &mut self.handles,
            );
        }
        Some(())
    }

    pub(super) fn split_to(&mut self, at: At) -> Option<()> {
        let (cursor, expected) = self.cursor(at);
        let survey = self.survey_split(expected.unwrap_or(0), 1);
        let (front, index) = agree(self.main.list.split_to(cursor), expected)?;
        let moved = self.main.shadow.values.drain(..index).collect();
        self.adopt_split(front, moved, &survey);
        Some(())
    }

    pub(super) fn append(&mut self) {
        let len = self.main.shadow.len();
        let last_chunk = self.main.shadow.layout.chunk_of(len.saturating_sub(1)).0;
        let survey = Survey::new(&self.main, [last_chunk]);
        self.main.list.append(&mut self.other.list);
        self.expect_spliced(len, &survey);
    }

    pub(super) fn splice(&mut self, at: At, marks: Marks) -> Option<()> {
        let (cursor, expected) = self.cursor(at);
        let survey = Survey::new(&self.main, self.main.shadow.layout.around(expected.unwrap_or(0)));
        let (list, other, mut renames) =
            (&mut self.main.list, &mut self.other.list, Renames::default());
        let result = survive(|| match marks {
            Marks::Drop => list.splice_before(cursor, other),
            Marks::Keep(fuse) => {
                list.splice_before_with_marks(cursor, other, renames.on_mark(fuse))
            }
        });
        let (fresh, index) = agree(result.transpose(), expected)?;
        let Shadow { values: moved, marks: old_marks, .. } = self.other.shadow.clone();
        self.expect_spliced(index, &survey);

        let Shadowed { list, shadow } = &mut self.main;
        let Some(fresh) = fresh else {
            // The marks that were not reported have arrived all the same.
            let [from, to] =
                [index, index + moved.len()].map(|index| list.cursor_at(index).unwrap());
            let arrived: Vec<Mark> = list.marks_in(from, to).unwrap().collect();
            let ids: Vec<u32> = arrived.iter().map(|&mark| list[mark].0.id).collect();
            assert_eq!(ids, marked_ids(&old_marks, &moved));
            // Marks on one element come in no order, so only their elements are compared.
            let mut reported = HashSet::new();
            for ((old, new), id) in renames.0.iter().zip(ids) {
                assert_eq!((old_marks[old], list[*new].0.id), (id, id));
                assert!(reported.insert(new), "{new:?} was reported twice");
            }
            arrived.into_iter().for_each(|mark| shadow.add_mark(mark, list[mark].0.id));
            return None;
        };
        if let Marks::Keep(_) = marks {
            renames.settle(&old_marks, &moved, shadow, &mut self.handles);
        }
        self.keep(fresh, index + moved.len());
        Some(())
    }

    fn expect_spliced(&mut self, index: usize, survey: &Survey) {
        let (shadow, donor) = (&mut self.main.shadow, &mut self.other.shadow);
        let moved = mem::take(&mut donor.values);
        donor.layout.accept(Vec::new());
        if moved.is_empty() || shadow.layout.chunk_size != donor.layout.chunk_size {
            return (index..).zip(moved).for_each(|(index, value)| shadow.insert(index, value));
        }
        shadow.layout.peak_len = shadow.layout.peak_len.max(donor.layout.peak_len);
        let joins = [index, index + moved.len()];
        shadow.values.splice(index..index, moved);
        survey.judge(&mut self.main, &joins);
    }

    /// What a clone of `source` should be, before it has marks or ids of its own.
    fn shadow_of_clone(&mut self, source: &Shadow) -> Shadow {
        let mut shadow = Shadow::new(source.layout.chunk_size, &mut self.factory);
        (shadow.values, shadow.layout) = (source.values.clone(), source.layout.clone());
        shadow.forget_peaks();
        shadow
    }

    pub(super) fn clone_to_other(&mut self, marks: Marks) -> Option<()> {
        let source = Some(self.main.shadow.clone()).filter(|source| source.len() <= CROWDED)?;
        let mut renames = Renames::default();
        let list = survive(|| match marks {
            Marks::Drop => self.main.list.clone(),
            Marks::Keep(fuse) => self.main.list.clone_with_marks(renames.on_mark(fuse)),
        })?;
        self.other = Shadowed { list, shadow: self.shadow_of_clone(&source) };
        if let Marks::Keep(_) = marks {
            renames.settle(
                &source.marks,
                &source.values,
                &mut self.other.shadow,
                &mut self.handles,
            );
        }
        self.other.renumber(&mut self.factory);
        Some(())
    }

    /// The fork becomes the other list, which is put aside.
    pub(super) fn fork(&mut self) -> Option<()> {
        let source = Some(&self.main.shadow).filter(|source| source.len() <= CROWDED)?;
        let mut shadow = source.clone();
        shadow.identity = self.factory.number();
        shadow.inherited = source.marks.keys().copied().collect();
        shadow.dead_at_fork = self.handles.dead_marks(source);
        let mut fork = Shadowed { list: self.main.list.fork(), shadow };
        fork.renumber(&mut self.factory);
        self.relatives.push_front(mem::replace(&mut self.other, fork));
        self.relatives.truncate(2);
        Some(())
    }

    pub(super) fn clone_from_other(&mut self) {
        if self.other.shadow.len() <= CROWDED {
            self.main.list.clone_from(&self.other.list);
            self.main.shadow = self.shadow_of_clone(&self.other.shadow.clone());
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
