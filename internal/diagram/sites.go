package diagram

import (
	"math"
	"slices"

	"sluice/engine/model"
	"sluice/internal/typeface"
)

// signpost names a site: over each node that is there or, if none is, beneath the diagram.
type signpost struct {
	text string
	box  Rect
}

const (
	signHeight = 15
	signLift   = 22 // from the top of a node to the middle of its sign, which clears a flag
	widestSign = 84
	pinWidth   = 12
	yardWidth  = 220 // for a site that has no node, and those who stand there
)

// placeSigns also gives each site a stop: the sign beside which its vehicles stand.
func (l *Layout) placeSigns() {
	l.signs, l.stops = nil, nil
	if !slices.ContainsFunc(l.model.Resources, moves) {
		return
	}
	l.stops = map[string]Rect{}
	// Vehicles stand where they are needed, rather than at a Queue before it.
	for _, needed := range []bool{true, false} {
		for i := range l.shapes {
			if s := &l.shapes[i]; s.node.Site != "" && (s.node.Needs != nil || s.node.Breakdowns != nil) == needed {
				l.signOver(s, s.node.Site)
			}
		}
	}
	for i := range l.model.Nodes { // Those at a site in a folded group stand on its card.
		if n := &l.model.Nodes[i]; l.lacksStop(n.Site) {
			corner := l.shape(n.ID).body.Min.Sub(Point{0, signLift})
			l.stops[n.Site] = Rect{corner, corner}
		}
	}
	signed := map[int]bool{}
	for _, k := range l.links { // A load is set down at the node that it goes on to.
		if k.from == noOwner || k.role != model.Ordinary || signed[k.to] {
			continue
		}
		if site, to := l.shapes[k.from].node.CarriesTo, &l.shapes[k.to]; l.lacksStop(site) && to.node.Site == "" {
			l.signOver(to, site)
			signed[k.to] = true
		}
	}
	l.placeYards()
}

func moves(r model.Resource) bool { return r.Speed != nil }

func (l *Layout) lacksStop(site string) bool {
	_, has := l.stops[site]
	return !has && site != "" && site != model.NextSite
}

// placeYards lines up the sites that are left, such as homes.
func (l *Layout) placeYards() {
	var sites []string
	for i := range l.model.Resources {
		sites = append(sites, l.model.Resources[i].Home)
	}
	for i := range l.shapes {
		sites = append(sites, l.shapes[i].node.CarriesTo)
	}
	bounds, placed := l.Bounds(), 0
	perRow := max(1, int(bounds.Width()/yardWidth))
	for _, site := range sites {
		if l.lacksStop(site) {
			l.addSign(site, Point{bounds.Min.X + float64(placed%perRow)*yardWidth, bounds.Max.Y + float64(1+placed/perRow)*2*signLift})
			placed++
		}
	}
}

func (l *Layout) signOver(s *shape, site string) {
	l.addSign(site, Point{s.body.Min.X, s.body.Min.Y - signLift})
}

func (l *Layout) addSign(site string, left Point) {
	text := typeface.Shorten(site, smallStyle, widestSign)
	box := rectAt(left.X, left.Y-signHeight/2, pinWidth+math.Ceil(typeface.Width(text, smallStyle))+3, signHeight)
	l.signs = append(l.signs, signpost{text, box})
	if _, has := l.stops[site]; !has {
		l.stops[site] = box
	}
}

// sign is a map pin and a name.
func (d *drawing) sign(s signpost) {
	if d.detail != everything || !s.box.Overlaps(d.view) {
		return
	}
	head := Point{s.box.Min.X + 5, s.box.Centre().Y - 2}
	d.box(s.box, 4, d.Palette.Canvas)
	d.arrow(head.Add(Point{0, 8}), downwards, stroke{colour: d.Palette.Link})
	d.dot(head, 4.5, d.Palette.Link)
	d.dot(head, 1.8, d.Palette.Canvas)
	d.text(s.text, Point{s.box.Min.X + pinWidth + 1, baseline(s.box.Centre().Y, smallStyle)}, smallStyle, startingAt, d.Palette.Muted)
}
