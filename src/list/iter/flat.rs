//! The one element iterator that all the public ones wrap.

use alloc::vec::{self, Vec};
use core::fmt;

/// A source of slices. One that can skip elements overrides these, and says how many it passed.
pub(super) trait Skip: DoubleEndedIterator {
    fn skip_front(&mut self, _most: usize) -> usize {
        0
    }

    fn skip_back(&mut self, _most: usize) -> usize {
        0
    }
}

/// Owned buffers have to be dropped one by one anyway.
impl<T> Skip for vec::IntoIter<Vec<T>> {}

/// Like `Flatten`, but it knows its length without counting each element as it passes.
#[derive(Clone, Default)]
pub(super) struct Flat<Slices, Slice> {
    pub front: Slice,
    pub slices: Slices,
    pub back: Slice,
    /// The number of elements in `slices`.
    pub between: usize,
}

impl<Slices, Slice> Flat<Slices, Slice>
where
    Slices: Skip<Item: IntoIterator<IntoIter = Slice>>,
    Slice: DoubleEndedIterator + ExactSizeIterator + Default,
{
    pub fn new(slices: Slices, len: usize) -> Self {
        Self { front: Slice::default(), slices, back: Slice::default(), between: len }
    }

    pub fn len(&self) -> usize {
        self.front.len() + self.between + self.back.len()
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<Slice::Item> {
        loop {
            if let Some(element) = self.front.next() {
                return Some(element);
            }
            let Some(slice) = self.slices.next() else {
                return self.back.next();
            };
            self.front = slice.into_iter();
            self.between -= self.front.len();
        }
    }

    #[inline(always)]
    pub fn next_back(&mut self) -> Option<Slice::Item> {
        loop {
            if let Some(element) = self.back.next_back() {
                return Some(element);
            }
            let Some(slice) = self.slices.next_back() else {
                return self.front.next_back();
            };
            self.back = slice.into_iter();
            self.between -= self.back.len();
        }
    }

    #[inline]
    pub fn nth(&mut self, mut n: usize) -> Option<Slice::Item> {
        while n >= self.front.len() {
            n -= self.front.len();
            self.front = Slice::default();
            let passed = self.slices.skip_front(n);
            n -= passed;
            self.between -= passed;
            let Some(slice) = self.slices.next() else {
                return self.back.nth(n);
            };
            self.front = slice.into_iter();
            self.between -= self.front.len();
        }
        self.front.nth(n)
    }

    #[inline]
    pub fn nth_back(&mut self, mut n: usize) -> Option<Slice::Item> {
        while n >= self.back.len() {
            n -= self.back.len();
            self.back = Slice::default();
            let passed = self.slices.skip_back(n);
            n -= passed;
            self.between -= passed;
            let Some(slice) = self.slices.next_back() else {
                return self.front.nth_back(n);
            };
            self.back = slice.into_iter();
            self.between -= self.back.len();
        }
        self.back.nth_back(n)
    }

    #[inline]
    pub fn position(&mut self, mut test: impl FnMut(Slice::Item) -> bool) -> Option<usize> {
        let mut passed = 0;
        loop {
            let len = self.front.len();
            // With `any` here, the compiler makes one loop of the two, at a branch more an element.
            if let Some(offset) = self.front.position(&mut test) {
                return Some(passed + offset);
            }
            passed += len;
            let Some(slice) = self.slices.next() else {
                return self.back.position(test).map(|offset| passed + offset);
            };
            self.front = slice.into_iter();
            self.between -= self.front.len();
        }
    }

    /// Lists the elements that are left, given those of `slices`.
    pub fn debug<'a, T: fmt::Debug + 'a>(
        &self,
        between: impl Iterator<Item = &'a T>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result
    where
        Slice: AsRef<[T]>,
    {
        f.debug_list()
            .entries(self.front.as_ref())
            .entries(between)
            .entries(self.back.as_ref())
            .finish()
    }

    #[inline]
    pub fn fold<B>(self, mut so_far: B, mut step: impl FnMut(B, Slice::Item) -> B) -> B {
        so_far = self.front.fold(so_far, &mut step);
        for slice in self.slices {
            so_far = slice.into_iter().fold(so_far, &mut step);
        }
        self.back.fold(so_far, step)
    }

    #[inline]
    pub fn rfold<B>(self, mut so_far: B, mut step: impl FnMut(B, Slice::Item) -> B) -> B {
        so_far = self.back.rfold(so_far, &mut step);
        for slice in self.slices.rev() {
            so_far = slice.into_iter().rfold(so_far, &mut step);
        }
        self.front.rfold(so_far, step)
    }
}

/// Implements the iterator traits for a wrapper whose field `flat` is a [`Flat`].
macro_rules! delegate_to_flat {
    ($wrapper:ident<$($lifetime:lifetime,)? T> => $item:ty $(, and $field:ident)?) => {
        impl<$($lifetime,)? T> Iterator for $wrapper<$($lifetime,)? T> {
            type Item = $item;

            // Left out of line, as when a program has several loops, it doubles their time.
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next(&mut self) -> Option<$item> {
                self.flat.next()
            }

            #[inline]
            fn nth(&mut self, n: usize) -> Option<$item> {
                self.flat.nth(n)
            }

            #[inline]
            fn position<P: FnMut($item) -> bool>(&mut self, test: P) -> Option<usize> {
                self.flat.position(test)
            }

            // These four would go through `next`, since `try_fold` cannot be overridden.
            #[inline]
            fn find_map<B, F: FnMut($item) -> Option<B>>(&mut self, mut map: F) -> Option<B> {
                let mut found = None;
                self.position(|item| match map(item) {
                    Some(mapped) => {
                        found = Some(mapped);
                        true
                    }
                    None => false,
                });
                found
            }

            #[inline]
            fn find<P: FnMut(&$item) -> bool>(&mut self, mut test: P) -> Option<$item> {
                self.find_map(|item| test(&item).then_some(item))
            }

            #[inline]
            fn any<P: FnMut($item) -> bool>(&mut self, test: P) -> bool {
                self.position(test).is_some()
            }

            #[inline]
            fn all<P: FnMut($item) -> bool>(&mut self, mut test: P) -> bool {
                !self.any(|item| !test(item))
            }

            #[inline]
            fn count(self) -> usize {
                self.flat.len()
            }

            #[inline]
            fn last(mut self) -> Option<$item> {
                self.flat.next_back()
            }

            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.flat.len(), Some(self.flat.len()))
            }

            #[inline]
            fn fold<B, F: FnMut(B, $item) -> B>(self, start: B, step: F) -> B {
                self.flat.fold(start, step)
            }
        }

        impl<$($lifetime,)? T> DoubleEndedIterator for $wrapper<$($lifetime,)? T> {
            #[cfg_attr(not(debug_assertions), inline(always))]
            fn next_back(&mut self) -> Option<$item> {
                self.flat.next_back()
            }

            #[inline]
            fn nth_back(&mut self, n: usize) -> Option<$item> {
                self.flat.nth_back(n)
            }

            #[inline]
            fn rfind<P: FnMut(&$item) -> bool>(&mut self, mut test: P) -> Option<$item> {
                loop {
                    if let Some(found) = self.flat.back.rfind(&mut test) {
                        return Some(found);
                    }
                    // This starts on the next slice.
                    let item = self.next_back()?;
                    if test(&item) {
                        return Some(item);
                    }
                }
            }

            #[inline]
            fn rfold<B, F: FnMut(B, $item) -> B>(self, start: B, step: F) -> B {
                self.flat.rfold(start, step)
            }
        }

        impl<$($lifetime,)? T> ExactSizeIterator for $wrapper<$($lifetime,)? T> {}

        impl<$($lifetime,)? T> core::iter::FusedIterator for $wrapper<$($lifetime,)? T> {}

        impl<$($lifetime,)? T> Default for $wrapper<$($lifetime,)? T> {
            fn default() -> Self {
                Self { flat: Flat::default(), $($field: Default::default())? }
            }
        }
    };
}
pub(super) use delegate_to_flat;
