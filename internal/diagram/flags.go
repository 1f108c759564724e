package diagram

import (
	"image/color"
	"slices"

	"sluice/engine/result"
)

// flag is a word over a node.
type flag struct {
	over   *shape
	text   string
	colour color.NRGBA
}

// flagUnlessTold flags a node's state, unless a step of the story's chain does.
func (d *drawing) flagUnlessTold(s *shape, reason result.Reason, text string, colour color.NRGBA) {
	tells := func(hold result.Hold) bool { return hold.ID == s.node.ID && hold.Reason == reason }
	if d.Snapshot == nil || d.Story == nil || !slices.ContainsFunc(d.Story.Chain, tells) {
		d.flags = append(d.flags, flag{s, text, colour})
	}
}

// raiseFlags stacks the flags of each node.
func (d *drawing) raiseFlags() {
	raised := map[*shape]float64{}
	for _, f := range d.flags {
		lift := 3 + raised[f.over]*(pillHeight+1)
		if f.over.form != card {
			lift += 12
		}
		d.tag(f.text, Point{f.over.body.Centre().X, f.over.body.Min.Y - lift}, f.colour)
		raised[f.over]++
	}
}
