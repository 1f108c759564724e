package diagram

import "math"

// tracks records the straight runs of the links routed so far, so that a later
// link or label can keep off them.
type tracks map[track][]run

// track is a narrow strip across the whole diagram.
type track struct {
	vertical bool
	number   int32
}

type run struct {
	Rect
	link *link
}

const (
	trackWidth = 10
	// crowded is the most runs recorded in a track. It bounds the work on a
	// diagram so dense that its links cannot be kept apart anyway.
	crowded = 200
)

func trackAt(vertical bool, p Point) track {
	if vertical {
		return track{true, int32(math.Floor(p.X / trackWidth))}
	}
	return track{false, int32(math.Floor(p.Y / trackWidth))}
}

func (ts tracks) add(k *link) {
	for i, p := range k.route[1:] {
		r := RectOf(k.route[i], p)
		if at := trackAt(r.Width() == 0, p); len(ts[at]) < crowded {
			ts[at] = append(ts[at], run{r, k})
		}
	}
}

// each visits the vertical, or the horizontal, runs that overlap an area.
func (ts tracks) each(vertical bool, area Rect, visit func(run)) {
	for at, last := trackAt(vertical, area.Min), trackAt(vertical, area.Max); at.number <= last.number; at.number++ {
		for _, r := range ts[at] {
			if r.Overlaps(area) {
				visit(r)
			}
		}
	}
}

// confusion is the length over which a stretch of a link could be mistaken for
// another link. Links that fork from one port, or join, may run on one line.
func (ts tracks) confusion(k *link, stretch Rect) float64 {
	total, near := 0.0, stretch.Grow(trackWidth-2)
	ts.each(stretch.Width() == 0, near, func(other run) {
		sameLine := other.Min.X == stretch.Min.X && other.Width() == 0 || other.Min.Y == stretch.Min.Y && other.Height() == 0
		if !k.meets(other.link) || !sameLine {
			total += other.lengthIn(near)
		}
	})
	return total
}

// crossings counts the unrelated links that cross a stretch of a link.
func (ts tracks) crossings(k *link, stretch Rect) int {
	count := 0
	ts.each(stretch.Width() > 0, stretch, func(other run) {
		if !k.meets(other.link) {
			count++
		}
	})
	return count
}

func (k *link) meets(other *link) bool {
	return other.to == k.to || other.from == k.from && other.role == k.role
}

// covered counts the other links that pass under a link's label.
func (ts tracks) covered(k *link, label Rect) int {
	count := 0
	for _, vertical := range []bool{false, true} {
		ts.each(vertical, label, func(other run) {
			if other.link != k {
				count++
			}
		})
	}
	return count
}
