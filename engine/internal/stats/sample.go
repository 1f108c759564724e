package stats

import (
	"math"
	"slices"
)

// Sample sums up observations of any sign and size, in memory that depends only
// on their range. The zero value is empty.
type Sample struct {
	Count           int64
	Sum             float64
	Lowest, Highest float64
	Fractions       bool   // some values are not whole
	below, above    spread // of 0
}

// tiny is the least size that is not taken for 0.
const tiny = 1e-9

// spread counts sizes in the bins of a [Histogram], from any doubling on.
type spread struct {
	first int // doubling
	pages []*[pageBins]int64
}

// Add takes a finite value.
func (s *Sample) Add(v float64) {
	s.include(1, v, v, v)
	s.Fractions = s.Fractions || v != math.Trunc(v)
	if bin := int(math.Float64bits(math.Abs(v)) >> binShift); v >= tiny {
		s.above.add(bin, 1)
	} else if v <= -tiny {
		s.below.add(bin, 1)
	}
}

// Merge adds all of another sample.
func (s *Sample) Merge(other *Sample) {
	if other.Count > 0 {
		s.include(other.Count, other.Sum, other.Lowest, other.Highest)
		s.Fractions = s.Fractions || other.Fractions
		other.below.each(s.below.add)
		other.above.each(s.above.add)
	}
}

func (s *Sample) include(count int64, sum, lowest, highest float64) {
	if s.Count == 0 {
		s.Lowest, s.Highest = lowest, highest
	}
	s.Count, s.Sum, s.Lowest, s.Highest = s.Count+count, s.Sum+sum, min(s.Lowest, lowest), max(s.Highest, highest)
}

func (p *spread) add(bin int, count int64) {
	doubling := bin / pageBins
	if p.pages == nil {
		p.first = doubling
	}
	if doubling < p.first {
		p.first, p.pages = doubling, append(make([]*[pageBins]int64, p.first-doubling), p.pages...)
	}
	for doubling-p.first >= len(p.pages) {
		p.pages = append(p.pages, nil)
	}
	page := &p.pages[doubling-p.first]
	if *page == nil {
		*page = new([pageBins]int64)
	}
	(*page)[bin%pageBins] += count
}

func (p *spread) each(visit func(bin int, count int64)) {
	for at, page := range p.pages {
		for i := 0; page != nil && i < pageBins; i++ {
			if page[i] > 0 {
				visit((p.first+at)*pageBins+i, page[i])
			}
		}
	}
}

// Band counts the values from Low to High.
type Band struct {
	Low, High float64
	Count     int64
}

// Bands is a compact copy of a Sample: the bins that are not empty, rising. The
// values of 0 are a band of no width.
type Bands []Band

// Bands copies the sample.
func (s *Sample) Bands() (all Bands) {
	edge, zeros := func(bin int) float64 { return math.Float64frombits(uint64(bin) << binShift) }, s.Count
	s.below.each(func(bin int, count int64) {
		all, zeros = append(all, Band{-edge(bin + 1), -edge(bin), count}), zeros-count
	})
	slices.Reverse(all)
	negative := len(all)
	s.above.each(func(bin int, count int64) {
		all, zeros = append(all, Band{edge(bin), edge(bin + 1), count}), zeros-count
	})
	if zeros > 0 {
		all = slices.Insert(all, negative, Band{Count: zeros})
	}
	return all
}

// Percentile is the value of nearest rank, or NaN if there are none.
func (bs Bands) Percentile(percent int64) float64 {
	var total int64
	for _, b := range bs {
		total += b.Count
	}
	rank := (percent*total + 99) / 100
	for _, b := range bs {
		if rank -= b.Count; rank <= 0 {
			return b.Low/2 + b.High/2
		}
	}
	return math.NaN()
}
