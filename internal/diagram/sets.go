package diagram

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/typeface"
)

// party is those who are drawn as one: a set, or an entity by itself.
type party struct {
	result.EntityState // of the leader
	others             []result.EntityState
}

// partiesIn seats each member of a set with its leader.
func partiesIn(state *result.NodeState) []party {
	parties := make([]party, 0, len(state.Entities))
	var led map[int64][]result.EntityState
	for _, e := range state.Entities {
		if e.Activity != result.Accompanying {
			parties = append(parties, party{EntityState: e})
			continue
		}
		if led == nil {
			led = map[int64][]result.EntityState{}
		}
		led[e.Leader] = append(led[e.Leader], e)
	}
	for i := range parties {
		parties[i].others = led[parties[i].Number]
		delete(led, parties[i].Number)
	}
	for _, e := range state.Entities { // The leader of a very large set may not be listed.
		if others := led[e.Leader]; others != nil {
			delete(led, e.Leader)
			e.Number, e.Activity = e.Leader, result.Working
			parties = append(parties, party{e, others})
		}
	}
	return parties
}

// placesTaken is how many seats those in a node need.
func placesTaken(state *result.NodeState) int {
	if !slices.ContainsFunc(state.Entities, func(e result.EntityState) bool { return e.Activity == result.Accompanying }) {
		return state.Inside
	}
	return len(partiesIn(state))
}

// sharesPlaces reports whether a node can hold more entities than it has places.
func sharesPlaces(n *model.Node) bool { return n.Collect != nil || n.Splits() || n.Unpack != "" }

// hasSets reports whether any entities are split, merged or packed.
func (d *drawing) hasSets() bool {
	return d.Result.System.Mean(result.Copied) > 0 || slices.ContainsFunc(d.Layout.model.Nodes, func(n model.Node) bool {
		return n.Collect != nil && n.Collect.Ending() != model.Apart
	})
}

// count is the size of a set, or else the number that a carrier carries. It is
// empty for one who goes alone.
func (p party) count(state *result.NodeState) string {
	switch {
	case p.others == nil && p.Riders == 0:
		return ""
	case p.others == nil:
		return strconv.Itoa(p.Riders)
	case state.Inside == len(state.Entities):
		return strconv.Itoa(1 + len(p.others))
	case state.Capacity == 1:
		return strconv.Itoa(state.Inside)
	}
	return "…" // Some of its members may not be listed.
}

func (p party) hasPieceOf(family int64) bool {
	return family != 0 && (p.Family == family || slices.ContainsFunc(p.others, func(e result.EntityState) bool { return e.Family == family }))
}

// crate stands in place of a dot for several who go as one.
func (d *drawing) crate(count string, g seating, centre Point, c color.NRGBA) {
	box := rectAround(centre, 2*g.radius, 2*g.radius)
	if g.radius < 4 || d.detail != everything {
		d.box(box, 0, c)
		return
	}
	box, style := rectAround(centre, 17, 12), typeface.Style{Size: 9, Bold: true}
	if g.step.X != 0 && math.Abs(g.step.X) <= seatPitch {
		box, style.Size = rectAround(centre, seatPitch-0.5, 12), 8
	}
	d.box(box, 2, c)
	d.write(count, box, style, centredAt, d.inkOn(c))
}

// fillingText says how far the next set of an empty collector has come, where a count can tell.
func (d *drawing) fillingText(n *model.Node) string {
	if n.Collect == nil || n.Collect.Rule == model.Rejoin || n.Collect.By != "" {
		return ""
	}
	text, anyone := "", false
	for _, l := range d.Layout.model.Links {
		if l.To != n.ID {
			continue
		}
		come, wanted := readyIn(d.Snapshot.Nodes[l.From]), l.Take.Number()
		if l.Min != nil {
			wanted = float64(*l.Min)
		}
		switch anyone = anyone || come > 0; {
		case n.Collect.Rule == model.Batch:
			text = "filling: " + strconv.Itoa(come)
			if size := n.Collect.Size.Number(); size < math.Inf(1) {
				text += " of " + strconv.Itoa(int(size))
			}
		case text == "" && float64(come) < wanted:
			text = "waits for " + d.Layout.model.NameOf(l.From)
		}
	}
	if !anyone {
		return ""
	}
	return text
}

// readyIn counts those who are not listed as ready, since the ready are listed first.
func readyIn(state result.NodeState) int {
	if at := slices.IndexFunc(state.Entities, func(e result.EntityState) bool { return e.Activity != result.Ready }); at >= 0 {
		return at
	}
	return state.Inside
}

// family marks the other pieces of the picked entity: in a Queue with a bar, since rings would run together.
func (d *drawing) family() {
	d.eachShown(func(s *shape) {
		state := d.Snapshot.Nodes[s.node.ID]
		g := seatingOf(s, &state)
		for i, p := range g.seated(&state) {
			switch {
			case !p.hasPieceOf(d.Story.Family):
			case s.node.Kind == model.Queue:
				d.box(rectAround(g.seat(i, p.Progress).Add(Point{0, -9}), 2*g.radius-1, 2), 0, d.Palette.Accent)
			default:
				d.ringParty(g, i, p, 1.2)
			}
		}
	})
}

func (d *drawing) ringParty(g seating, seat int, p party, width float64) {
	radius := g.radius + 3.5
	if p.others != nil || p.Riders > 0 {
		radius += g.radius / 2 // to clear the corners of its crate
	}
	d.ring(g.seat(seat, p.Progress), radius, width, d.Palette.Accent)
}

func ridersText(state *result.NodeState) string {
	riders := 0
	for _, e := range state.Entities {
		riders += e.Riders
	}
	if riders == 0 {
		return ""
	}
	return phrase.Number(float64(riders)) + " riding"
}
