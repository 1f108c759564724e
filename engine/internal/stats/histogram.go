package stats

import "math"

const (
	binBits  = 6 // 64 bins to each doubling, so a bin's middle is within 0.8% of all in it
	pageBins = 1 << binBits
	pages    = 64
	binShift = 52 - binBits
	firstBin = 1023 << binBits // that of the value 1
)

// Histogram counts whole numbers above 0 in bins of equal relative width. A
// value's bin is the leading bits of its floating-point form. The zero value
// is empty.
type Histogram struct {
	pages [pages]*[pageBins]int64 // one for each doubling, made when first used
}

// Bin is the position of a bin in a Histogram.
type Bin uint16

// Low is the least value in the bin.
func (b Bin) Low() float64 { return math.Float64frombits((uint64(b) + firstBin) << binShift) }

// High is where the next bin begins.
func (b Bin) High() float64 { return (b + 1).Low() }

// binOf is the bin of a value from 1 to the greatest int64.
func binOf(value float64) Bin { return Bin(math.Float64bits(value)>>binShift - firstBin) }

// Count counts a value from 1 to the greatest int64.
func (h *Histogram) Count(value float64) { h.Add(binOf(value), 1) }

// Add adds to the count of one bin.
func (h *Histogram) Add(b Bin, count int64) {
	page := h.pages[uint(b)/pageBins%pages]
	if page == nil {
		page = new([pageBins]int64)
		h.pages[uint(b)/pageBins%pages] = page
	}
	page[b%pageBins] += count
}

// Counts is a compact copy of a Histogram: the bins that are not empty, rising.
type Counts []BinCount

// BinCount is the count of one bin.
type BinCount struct {
	Bin   Bin
	Count int64
}

// Counts copies the histogram.
func (h *Histogram) Counts() Counts {
	counts := make(Counts, 0, pageBins)
	for p, page := range &h.pages {
		if page == nil {
			continue
		}
		for i, count := range page {
			if count > 0 {
				counts = append(counts, BinCount{Bin(p*pageBins + i), count})
			}
		}
	}
	return counts
}

// Percentile is the value of nearest rank among total values, of which all that
// were not counted are 0. It is NaN if there are none.
func (cs Counts) Percentile(percent, total int64) float64 {
	if total == 0 {
		return math.NaN()
	}
	above := total - (percent*total+99)/100
	for i := len(cs) - 1; i >= 0; i-- {
		if above -= cs[i].Count; above < 0 {
			return (cs[i].Bin.Low() + cs[i].Bin.High()) / 2
		}
	}
	return 0
}

// AddAll adds a copy of another histogram.
func (h *Histogram) AddAll(cs Counts) {
	for _, c := range cs {
		h.Add(c.Bin, c.Count)
	}
}

// Empty forgets the counts, and keeps their memory.
func (h *Histogram) Empty() {
	for _, page := range &h.pages {
		if page != nil {
			clear(page[:])
		}
	}
}
