package diagram

import (
	"cmp"
	"fmt"
	"image"

	"sluice/engine/model"
	"sluice/internal/bitmap"
	"sluice/internal/palette"
)

// floorOpacity lets a floor plan be read, and the diagram be read over it.
const floorOpacity = 0.42

// NarrowestFloor is the least width at which a floor plan is drawn.
const NarrowestFloor = 40

// FloorPlan is where a model's floor plan lies, if it has one that can be shown.
func FloorPlan(m *model.Model) (Rect, bool) {
	plan := m.FloorPlan
	if plan == nil {
		return Rect{}, false
	}
	size, err := bitmap.Size(plan.Image)
	if err != nil {
		return Rect{}, false
	}
	at := bounded(Point{plan.X, plan.Y})
	width := max(NarrowestFloor, bounded(Point{X: cmp.Or(plan.Width, float64(size.X))}).X)
	return rectAt(at.X, at.Y, width, min(farthest, width*float64(size.Y)/float64(size.X))), true
}

// UnderDiagram lays a picture of this size as small as will lie under all the nodes.
func UnderDiagram(m *model.Model, address string, size image.Point) *model.FloorPlan {
	const emptyWidth = 1000
	bare := *m
	bare.FloorPlan = nil
	area, aspect := NewLayout(&bare).Bounds().Grow(2*margin), float64(size.X)/float64(size.Y)
	width := max(area.Width(), area.Height()*aspect)
	if len(m.Nodes) == 0 {
		width = emptyWidth
	}
	corner := bounded(rectAround(area.Centre(), width, width/aspect).Min)
	return &model.FloorPlan{Image: address, X: corner.X, Y: corner.Y, Width: float64(int(width))}
}

func (d *drawing) floorPlan() {
	if area, has := FloorPlan(d.Layout.model); has && area.Overlaps(d.view) {
		d.floor(d.Layout.model.FloorPlan.Image, area, d.Palette, d.SharesFloor)
	}
}

const sharedFloor = "floor-plan"

// SharedFloor is the one copy of a floor plan that a page needs for all its scenes
// with SharesFloor, as an svg element. It is nil for a model that has none.
func SharedFloor(m *model.Model) []byte {
	area, has := FloorPlan(m)
	if !has {
		return nil
	}
	return fmt.Appendf(nil, `<svg class="shared" aria-hidden="true"><defs>%s</defs></svg>`, floorImage(m.FloorPlan.Image, area))
}

func floorImage(address string, r Rect) string {
	return fmt.Sprintf(`<image id="%s" x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" href="%s"/>`,
		sharedFloor, decimal(r.Min.X), decimal(r.Min.Y), decimal(r.Width()), decimal(r.Height()), escaped(address))
}

func (v vector) floor(address string, r Rect, p *palette.Palette, shared bool) {
	night, content := "", `<use href="#`+sharedFloor+`"/>`
	if p.IsDark {
		night = ` style="filter:invert(1) hue-rotate(180deg)"`
	}
	if !shared {
		content = floorImage(address, r)
	}
	fmt.Fprintf(v, `<g opacity="%s"%s>%s</g>`+"\n", decimal(floorOpacity), night, content)
}
