package diagram

import (
	"math"
	"slices"

	"sluice/internal/typeface"
)

// label is a link's text where it is drawn. One that found no free place is
// hidden until its link is picked out.
type label struct {
	text   string
	box    Rect
	hidden bool
}

const (
	pillPadding  = 7
	widestLabel  = 170
	narrowLabel  = 64 // tried when a label does not fit whole
	flagReach    = 13 // above a node, where a label would be hidden while the node has a flag
	coveringCost = 500
)

func pillWidth(text string) float64 {
	return 2 * math.Ceil(typeface.Width(text, smallStyle)/2+pillPadding)
}

// placeLabels puts each label on or beside its link, clear of nodes, notes, signs and
// other labels, and off other links and the tops of nodes if it can.
func (l *Layout) placeLabels(ts tracks) {
	var taken index
	wide, narrow := l.shortLinkTexts(widestLabel), l.shortLinkTexts(narrowLabel)
	for i := range l.links {
		k := &l.links[i]
		if k.route == nil {
			continue
		}
		k.bounds = RectOf(k.route[0], k.route[0])
		for _, p := range k.route {
			k.bounds = k.bounds.Union(Rect{p, p})
		}
	}
	l.placeSigns()
	for _, s := range l.signs {
		taken.add(s.box, noOwner)
	}
	for i := range l.links {
		k := &l.links[i]
		if k.route == nil || k.text == "" {
			continue
		}
		if k.label = l.labelFor(k, ts, &taken, wide[k.text], narrow[k.text]); !k.label.hidden {
			taken.add(k.label.box, i)
			k.bounds = k.bounds.Union(k.label.box)
		}
	}
}

func (l *Layout) shortLinkTexts(width float64) map[string]string {
	var texts []string
	for i := range l.links {
		if text := l.links[i].text; text != "" {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return room{smallStyle, width}.cutAll(slices.Compact(texts))
}

func (l *Layout) labelFor(k *link, ts tracks, taken *index, wide, narrow string) label {
	for _, text := range []string{wide, narrow} {
		best, bestCost := Rect{}, math.Inf(1)
		consider := func(box Rect, cost float64) {
			if cost >= bestCost || !l.obstacles.isFree(box.Grow(2)) || !taken.isFree(box.Grow(2)) {
				return
			}
			if !l.obstacles.isFree(box.moved(Point{0, flagReach})) {
				cost += coveringCost / 2
			}
			if cost += coveringCost * float64(ts.covered(k, box.Grow(4))); cost < bestCost {
				best, bestCost = box, cost
			}
		}
		if labelPlaces(k.route, pillWidth(text), consider); k.conditional && math.IsInf(bestCost, 1) {
			placesAround(k.bounds.Centre(), pillWidth(text), consider)
		}
		if !math.IsInf(bestCost, 1) {
			return label{text: text, box: best}
		}
	}
	return label{wide, rectAround(k.bounds.Centre(), pillWidth(wide), pillHeight), true}
}

// placesAround offers places above and below the cards that a short link joins,
// for a condition, which says too much to be hidden or cut to a word.
func placesAround(middle Point, width float64, offer func(box Rect, cost float64)) {
	for rank, by := range [...]float64{-54, 54, -72, 72} {
		offer(rectAround(bounded(middle.Add(Point{0, by})), width, pillHeight), float64(rank))
	}
}

// labelPlaces offers the places for a label, each with how poor it is. The best
// is on a horizontal stretch, in its middle or, on a long one, near its start.
func labelPlaces(route []Point, width float64, offer func(box Rect, cost float64)) {
	const shown, farthestAlong = 12, 130 // line left bare at each end of a stretch; how far along a label goes
	for i := range len(route) - 1 {
		start, heading, length := route[i], route[i].heading(route[i+1]), route[i].distance(route[i+1])
		size, aside, cost := width, Point{0, pillHeight/2 + 5}, 10*float64(i)
		if heading.X == 0 {
			size, aside, cost = pillHeight, Point{width/2 + 5, 0}, cost+60
		}
		first, last := size/2+shown, length-size/2-shown
		ideal := min(length/2, max(first, farthestAlong))
		for rank, along := range [...]float64{ideal, ideal - 6, ideal + 6, ideal - 14, ideal + 14, length / 2, (ideal + last) / 2, last, first} {
			centre, cost := bounded(start.step(heading, along)), cost+float64(rank)
			if first <= along && along <= last {
				offer(rectAround(centre, width, pillHeight), cost)
			}
			if first <= along && along <= last || rank == 0 {
				offer(rectAround(centre.Sub(aside), width, pillHeight), cost+200)
				offer(rectAround(centre.Add(aside), width, pillHeight), cost+210)
			}
		}
	}
}
