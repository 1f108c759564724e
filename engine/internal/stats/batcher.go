package stats

// Batcher feeds a Histogram in batches. The histograms of a large model do not
// fit in the processor's cache, and the misses of one batch overlap. The zero
// value is empty.
type Batcher struct {
	held      uint
	batch     [batchSize]Bin
	histogram *Histogram // made when first needed
}

const batchSize = 32

// Add counts a value from 1 to the greatest int64.
func (b *Batcher) Add(value float64) {
	held := b.held
	b.batch[held%batchSize], b.held = binOf(value), held+1
	if held == batchSize-1 {
		b.flush()
	}
}

//go:noinline
func (b *Batcher) flush() {
	h := b.histogram
	if h == nil {
		h = new(Histogram)
		b.histogram = h
	}
	for _, bin := range b.batch[:b.held] {
		h.Add(bin, 1)
	}
	b.held = 0
}

// Counts copies all that has been counted.
func (b *Batcher) Counts() Counts {
	if b.held == 0 && b.histogram == nil {
		return nil
	}
	b.flush()
	return b.histogram.Counts()
}

// Emptied returns an empty Batcher that takes over this one's memory.
func (b *Batcher) Emptied() Batcher {
	if b.histogram != nil {
		b.histogram.Empty()
	}
	return Batcher{histogram: b.histogram}
}
