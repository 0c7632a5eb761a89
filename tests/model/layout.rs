//! The chunk rules on their own: what the chunks' lengths must be, and which were edited.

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
    versions_issued: u64,
}

impl Layout {
    pub fn new(chunk_size: usize) -> Self {
        Self { chunk_size, chunks: Vec::new(), versions_issued: 0 }
    }

    pub fn lens(&self) -> Vec<usize> {
        self.chunks.iter().map(|chunk| chunk.len).collect()
    }

    pub fn version_at(&self, index: usize) -> u64 {
        self.chunks[self.find(index).0].version
    }

    pub fn has_version(&self, version: u64) -> bool {
        self.chunks.iter().any(|chunk| chunk.version == version)
    }

    fn len(&self) -> usize {
        self.chunks.iter().map(|chunk| chunk.len).sum()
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
        self.chunks.splice(first..first + count, fresh);
    }

    pub fn push_front(&mut self) {
        match self.chunks.first() {
            Some(head) if head.len < self.chunk_size => self.grow(0),
            _ => self.replace(0, 0, &[1]),
        }
    }

    pub fn insert_before(&mut self, index: usize) {
        match self.chunks.last() {
            _ if index < self.len() => self.grow(self.find(index).0),
            Some(tail) if tail.len < self.chunk_size => self.grow(self.chunks.len() - 1),
            _ => self.replace(self.chunks.len(), 0, &[1]),
        }
    }

    pub fn insert_after(&mut self, index: usize) {
        let is_new_back = index + 1 >= self.len();
        self.insert_before(if is_new_back { self.len() } else { index });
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

    pub fn clear(&mut self) {
        self.chunks.clear();
    }

    pub fn compact(&mut self) {
        let len = self.len();
        let mut lens = vec![self.chunk_size; len / self.chunk_size];
        lens.push(len % self.chunk_size);
        self.replace(0, self.chunks.len(), &lens);
    }

    /// Makes `index` start a chunk. Returns that chunk, and whether one had to be cut.
    fn cut(&mut self, index: usize) -> (usize, bool) {
        let (number, offset) = self.find(index);
        if offset == 0 {
            return (number, false);
        }
        self.replace(number, 1, &[offset, self.chunks[number].len - offset]);
        (number + 1, true)
    }

    fn merge_into_prev(&mut self, number: usize) {
        if (1..self.chunks.len()).contains(&number) {
            let len = self.chunks[number - 1].len + self.chunks[number].len;
            if len <= self.chunk_size {
                self.replace(number - 1, 2, &[len]);
            }
        }
    }

    pub fn rotate_to(&mut self, index: usize) {
        let (head, was_cut) = self.cut(index);
        self.chunks.rotate_left(head);
        self.merge_into_prev(self.chunks.len() - head);
        if was_cut {
            self.merge_into_prev(self.chunks.len() - 1);
            self.merge_into_prev(1);
        }
    }

    pub fn split_off(&mut self, index: usize) -> Self {
        let (first, was_cut) = self.cut(index);
        let mut back = Self { chunks: self.chunks.split_off(first), ..*self };
        if was_cut {
            self.merge_into_prev(self.chunks.len() - 1);
            back.merge_into_prev(1);
        }
        back
    }

    pub fn append(&mut self, other: &mut Self) {
        if self.chunk_size == other.chunk_size {
            let joint = self.chunks.len();
            self.replace(joint, 0, &other.lens());
            self.merge_into_prev(joint);
        } else {
            (0..other.len()).for_each(|_| self.insert_before(self.len()));
        }
        other.clear();
    }
}
