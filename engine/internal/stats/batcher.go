package stats

// Batcher feeds a Histogram in batches. The histograms of a large model do not
// fit in the processor's cache, and the misses of one batch overlap. The zero
// value is empty.
type Batcher struct {
	held      uint8
	batch     [31]Bin
	histogram *Histogram // made when first needed
}

// Add counts a value from 1 to the greatest int64.
func (b *Batcher) Add(value float64) {
	b.batch[b.held] = binOf(value)
	if b.held++; int(b.held) == len(b.batch) {
		b.flush()
	}
}

func (b *Batcher) flush() {
	if b.histogram == nil {
		b.histogram = new(Histogram)
	}
	for _, bin := range b.batch[:b.held] {
		b.histogram.Add(bin, 1)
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
