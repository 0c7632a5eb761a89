//! Chunk rules 1 to 3 on their own: what the chunks' lengths must be, and which were edited.
//!
//! Edits that cut and join have a choice of layouts, so `survey.rs` judges the result instead.

#[derive(Clone, Copy)]
struct Chunk {
    len: usize,
    /// Changes on every edit. A cursor is valid exactly while its chunk's version is in the layout.
    version: u64,
}

#[derive(Clone)]
pub struct Layout {
    pub chunk_size: usize,
    chunks: Vec<Chunk>,
    len: usize,
    versions_issued: u64,
    /// The most chunks and elements since the last `clear` or `compact`.
    pub peak_chunks: usize,
    pub peak_len: usize,
}

impl Layout {
    pub fn new(chunk_size: usize) -> Self {
        Self {
            chunk_size,
            chunks: Vec::new(),
            len: 0,
            versions_issued: 0,
            peak_chunks: 0,
            peak_len: 0,
        }
    }

    pub fn lens(&self) -> Vec<usize> {
        self.chunks.iter().map(|chunk| chunk.len).collect()
    }

    pub fn versions(&self) -> impl Iterator<Item = u64> {
        self.chunks.iter().map(|chunk| chunk.version)
    }

    /// The number of the chunk that holds `index`, and whether it is that chunk's first.
    pub fn chunk_of(&self, index: usize) -> (usize, bool) {
        let (number, offset) = self.find(index);
        (number, offset == 0)
    }

    /// The chunks on either side of the position before `index`, and their neighbours.
    pub fn around(&self, index: usize) -> std::ops::RangeInclusive<usize> {
        let (number, is_first) = self.chunk_of(index);
        number.saturating_sub(1 + usize::from(is_first))..=number + 1
    }

    pub fn version_at(&self, index: usize) -> u64 {
        self.chunks[self.find(index).0].version
    }

    pub fn has_version(&self, version: u64) -> bool {
        self.chunks.iter().any(|chunk| chunk.version == version)
    }

    /// The chunk and offset of an index. For `len` that is just past the last chunk.
    fn find(&self, mut index: usize) -> (usize, usize) {
        for (number, chunk) in self.chunks.iter().enumerate() {
            if index < chunk.len {
                return (number, index);
            }
            index -= chunk.len;
        }
        (self.chunks.len(), 0)
    }

    /// Replaces `count` chunks from `first` on with new ones. Empty ones are left out.
    fn replace(&mut self, first: usize, count: usize, lens: &[usize]) {
        let fresh = lens.iter().filter(|&&len| len > 0).map(|&len| {
            self.versions_issued += 1;
            Chunk { len, version: self.versions_issued }
        });
        let removed: usize =
            self.chunks.splice(first..first + count, fresh).map(|chunk| chunk.len).sum();
        self.len = self.len - removed + lens.iter().sum::<usize>();
        self.peak_chunks = self.peak_chunks.max(self.chunks.len());
        self.peak_len = self.peak_len.max(self.len);
    }

    pub fn push_front(&mut self) {
        match self.chunks.first() {
            Some(head) if head.len < self.chunk_size => self.grow(0),
            _ => self.replace(0, 0, &[1]),
        }
    }

    pub fn insert_before(&mut self, index: usize) {
        match self.chunks.last() {
            _ if index < self.len => self.grow(self.find(index).0),
            Some(tail) if tail.len < self.chunk_size => self.grow(self.chunks.len() - 1),
            _ => self.replace(self.chunks.len(), 0, &[1]),
        }
    }

    pub fn insert_after(&mut self, index: usize) {
        let is_new_back = index + 1 >= self.len;
        self.insert_before(if is_new_back { self.len } else { index });
    }

    fn grow(&mut self, number: usize) {
        let len = self.chunks[number].len + 1;
        let first_half = if len > self.chunk_size { len / 2 } else { len };
        self.replace(number, 1, &[first_half, len - first_half]);
    }

    pub fn remove(&mut self, index: usize) {
        let (number, _) = self.find(index);
        self.replace(number, 1, &[self.chunks[number].len - 1]);
    }

    /// Makes the cursors stale in each chunk that holds one of these indices.
    pub fn reorder(&mut self, indices: impl IntoIterator<Item = usize>) {
        for index in indices {
            let (number, _) = self.find(index);
            self.replace(number, 1, &[self.chunks[number].len]);
        }
    }

    pub fn latest_version(&self) -> u64 {
        self.versions_issued
    }

    /// Merges, from the front, any neighbours that were both edited after this version, and that
    /// fit in half a chunk.
    pub fn merge_thinned(&mut self, since: u64) {
        let half = self.chunk_size / 2;
        let merges = |two: &[Chunk]| {
            two.iter().all(|chunk| chunk.version > since) && two[0].len + two[1].len <= half
        };
        while let Some(first) = self.chunks.windows(2).position(merges) {
            self.replace(first, 2, &[self.chunks[first].len + self.chunks[first + 1].len]);
        }
    }

    /// Fills every chunk but the last.
    pub fn pack(&mut self) {
        let mut lens = vec![self.chunk_size; self.len / self.chunk_size];
        lens.push(self.len % self.chunk_size);
        self.replace(0, self.chunks.len(), &lens);
    }

    /// Takes these lengths as they are. A chunk with no version is new or edited.
    pub fn accept(&mut self, chunks: Vec<(usize, Option<u64>)>) {
        let lens: Vec<usize> = chunks.iter().map(|&(len, _)| len).collect();
        self.replace(0, self.chunks.len(), &lens);
        for (chunk, (_, version)) in self.chunks.iter_mut().zip(chunks) {
            chunk.version = version.unwrap_or(chunk.version);
        }
    }

    pub fn forget_peaks(&mut self) {
        (self.peak_chunks, self.peak_len) = (self.chunks.len(), self.len);
    }
}
