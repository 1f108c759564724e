package reality

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
)

// point is a position in each factor's values.
type point []int

type scored struct {
	at    point
	value float64
}

func byValue(a, b scored) int { return cmp.Compare(a.value, b.value) }

// descend looks for the least value on a grid, and lists the points that it tried, the best first.
// It tries the whole of a small grid. On a larger one it goes downhill, in
// shrinking strides, from the best few of a scatter.
func descend(ctx context.Context, sizes []int, value func(point) float64) []scored {
	const small, starts = 40, 3
	d := descent{sizes: sizes, known: map[string]float64{}, left: 200 + 100*len(sizes)}
	d.value = func(at point) float64 {
		if ctx.Err() != nil {
			d.left = 0
		}
		return value(at)
	}
	all := 1
	for _, size := range sizes {
		all = min(all*size, small+1)
	}
	if all <= small {
		d.everywhere(nil)
	} else {
		d.scatter(8 + 4*len(sizes))
		slices.SortStableFunc(d.tried, byValue)
		for _, start := range slices.Clone(d.tried[:min(starts, len(d.tried))]) {
			d.downhill(start)
		}
	}
	slices.SortStableFunc(d.tried, byValue)
	return d.tried
}

type descent struct {
	sizes []int
	value func(point) float64
	known map[string]float64
	tried []scored
	left  int // tries
}

func (d *descent) try(at point) scored {
	key := fmt.Sprint(at)
	if _, met := d.known[key]; !met {
		d.left--
		d.known[key] = d.value(at)
		d.tried = append(d.tried, scored{at, d.known[key]})
	}
	return scored{at, d.known[key]}
}

func (d *descent) everywhere(first point) {
	if len(first) == len(d.sizes) {
		d.try(first)
		return
	}
	for i := range d.sizes[len(first)] {
		d.everywhere(append(slices.Clone(first), i))
	}
}

// scatter tries a Latin hypercube.
func (d *descent) scatter(count int) {
	random := rand.New(rand.NewPCG(1, 1))
	orders := make([][]int, len(d.sizes))
	for i := range orders {
		orders[i] = random.Perm(count)
	}
	for n := range count {
		at := make(point, len(d.sizes))
		for i, size := range d.sizes {
			at[i] = (2*orders[i][n] + 1) * size / (2 * count)
		}
		d.try(at)
	}
}

// downhill moves along one factor if that helps, and else along two, as when
// more servers make up for a longer time.
func (d *descent) downhill(best scored) {
	for parts := 4; d.left > 0; {
		if next := d.step(best, parts); next.value < best.value {
			best = next
		} else if parts *= 2; parts > 2*slices.Max(d.sizes) {
			return
		}
	}
}

// step gives the first better point at a stride of one of so many parts of each factor's values.
func (d *descent) step(from scored, parts int) scored {
	moved := func(at point, move int) point {
		at, i := slices.Clone(at), move/2
		at[i] = min(max(at[i]+(move%2*2-1)*max(1, d.sizes[i]/parts), 0), d.sizes[i]-1)
		return at
	}
	moves := 2 * len(d.sizes)
	for move := range moves {
		if next := d.try(moved(from.at, move)); next.value < from.value {
			return next
		}
	}
	for move := 0; move < moves && parts >= slices.Max(d.sizes); move++ {
		for other := move/2*2 + 2; other < moves && d.left > 0; other++ {
			if next := d.try(moved(moved(from.at, move), other)); next.value < from.value {
				return next
			}
		}
	}
	return from
}
