package diagram

import (
	"cmp"
	"image/color"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/palette"
	"sluice/internal/phrase"
)

func (d *drawing) watch() {
	for _, i := range d.Snapshot.WaitedOn {
		d.pickOut(i, d.Palette.Blocked)
	}
	if d.detail < names {
		d.farNodes()
	}
	d.eachShown(func(s *shape) {
		state, known := d.Snapshot.Nodes[s.node.ID]
		switch {
		case d.detail < names:
			return
		case s.fold != nil:
			d.watchFolded(s)
			return
		case !known:
			return
		}
		if s.form == card && (state.Down || state.OffShift) {
			d.veil(s.body.Grow(-1), s.radius()-1)
		}
		d.entities(s, &state)
		if d.detail == everything {
			d.status(s, &state)
		}
	})
	for i := range d.Layout.frames {
		d.groupFigures(&d.Layout.frames[i], d.groupContents)
	}
	if d.Story != nil {
		d.story()
	}
}

func (d *drawing) entities(s *shape, state *result.NodeState) {
	g := seatingOf(s, state)
	seated := g.seated(state)
	if s.form == card && d.detail == everything && !s.isBelt() {
		d.emptySeats(s, state, g, len(seated))
	}
	for i, e := range seated {
		centre, colour, count := g.seat(i, e.Progress), d.typeColour(e.Type), e.count(state)
		switch halo, stuck := d.haloOf(s, e.Activity); {
		case s.isBelt() && g.radius < 4 && stuck:
			d.rider(g, centre, halo)
		case s.isBelt() && g.radius < 4:
			d.rider(g, centre, colour)
		case count != "" && stuck:
			d.crate(count, g, centre, halo)
		case count != "":
			d.crate(count, g, centre, colour)
		case stuck && (g.radius < 4 || d.detail != everything):
			d.dot(centre, g.radius, halo)
		case stuck:
			d.heldUp(e.Type, centre, g.radius, halo)
		default:
			d.entity(e.Type, centre, g.radius)
		}
		if g.count == fewServers && (e.Activity == result.Working || e.Activity == result.ChangingOver) && d.detail == everything {
			track := rectAround(centre.Add(Point{0, 8.5}), 14, 2)
			d.box(track, 0, d.Palette.Idle)
			d.box(rectAt(track.Min.X, track.Min.Y, track.Width()*e.Progress, 2), 0, d.Palette.Busy)
		}
	}
}

func (d *drawing) typeColour(id string) color.NRGBA {
	if c, ok := d.Layout.colours[id]; ok {
		return c
	}
	return palette.Series(0)
}

// haloOf is the colour of the ring round an entity that is held up where it
// should not be. Waiting in line is what a Queue is for.
func (d *drawing) haloOf(s *shape, a result.Activity) (c color.NRGBA, stuck bool) {
	switch a {
	case result.Ready:
		return d.Palette.Blocked, s.node.Kind != model.Queue || s.isBelt()
	case result.Delayed:
		return d.Palette.Blocked, true
	case result.ChangingOver:
		return d.Palette.Changing, true
	case result.Fetching:
		return d.Palette.Reserved, true
	case result.Stranded:
		return d.Palette.Link, true
	case result.Awaiting, result.Interrupted:
		return d.Palette.Waiting, true
	case result.Paused:
		return d.Palette.Down, true
	case result.Held:
		return d.Palette.Holding, true
	}
	return c, false
}

// status says in words what a node holds.
func (d *drawing) status(s *shape, state *result.NodeState) {
	soFar := func(line int) {
		d.write(phrase.Number(float64(state.Entered))+" so far", s.lineBeneath(line), smallStyle, centredAt, d.Palette.Muted)
	}
	switch {
	case s.node.Kind == model.Arrivals:
		soFar(1)
	case s.node.Kind == model.Exit:
		soFar(0)
		d.write(d.caption(s.node).setting, s.lineBeneath(1), smallStyle, centredAt, d.Palette.Muted)
	case s.form == card:
		text := contentsText(s.node, state)
		if state.Inside == 0 && !state.Closed {
			text = cmp.Or(d.fillingText(s.node), d.lackText(s.node), text)
		}
		d.write(text, s.bottomRow(), smallStyle, startingAt, d.Palette.Text)
		if g := seatingOf(s, state); s.node.Kind == model.Queue && !s.isBelt() && state.Inside > g.count {
			row := s.middleRow()
			row.Max.X -= float64(g.count) * seatPitch
			d.write(surplusText(state.Inside-g.count), row, strongStyle, startingAt, d.Palette.Warning)
		}
		switch {
		case state.Down:
			d.flagUnlessTold(s, result.Broken, reasonWords[result.Broken], d.Palette.Down)
		case state.OffShift:
			d.flagUnlessTold(s, result.OffShift, reasonWords[result.OffShift], d.Palette.Muted)
		case isChangingOver(state):
			d.flagUnlessTold(s, result.Changing, reasonWords[result.Changing], d.Palette.Changing)
		}
	}
}

// isChangingOver reports whether that is all that a node is doing.
func isChangingOver(state *result.NodeState) bool {
	return state.Capacity == 1 && slices.ContainsFunc(state.Entities, func(e result.EntityState) bool { return e.Activity == result.ChangingOver })
}

// gate bars the way into a closed node.
func (d *drawing) gate(s *shape) {
	if s.form == card && d.Snapshot.Nodes[s.node.ID].Closed {
		d.box(rectAround(s.inPort(), 9, 12), 0, d.Palette.Surface)
		d.box(rectAround(s.inPort(), 5, 24), 2.5, d.Palette.Down)
	}
}

func surplusText(n int) string {
	if n >= 1000 {
		return "+" + strconv.Itoa(n/1000) + "k"
	}
	return "+" + strconv.Itoa(n)
}

var activityWords = [...]string{
	result.Working: "busy", result.Ready: "blocked", result.Awaiting: "waiting",
	result.Interrupted: "interrupted", result.Paused: "paused", result.Held: "holding",
	result.ChangingOver: "changing", result.Stranded: "off shift", result.Delayed: "stopped",
}

// countedAs joins what a card has no room to tell apart.
var countedAs = map[result.Activity]result.Activity{result.Fetching: result.Awaiting}

func contentsText(node *model.Node, state *result.NodeState) string {
	k := node.Kind
	count := func(n int, word string) string { return phrase.Number(float64(n)) + " " + word }
	full := ""
	if state.Capacity > 0 && state.Inside+state.Reserved >= state.Capacity && (state.Closed || !sharesPlaces(node)) {
		full = "full"
	}
	switch {
	case state.Inside == 0 && (state.Down || state.OffShift):
		return "closed"
	case state.Inside == 0 && stoppagesText(state) != "":
		return stoppagesText(state)
	case state.Inside == 0 && state.Reserved > 0:
		return count(state.Reserved, "on the way")
	case state.Inside == 0 && k == model.Process:
		return "idle"
	case state.Inside == 0:
		return "empty"
	case k == model.Queue && node.Conveyor != nil:
		return beltContents(state)
	case k == model.Queue:
		return joined(count(state.Inside, "in line"), full)
	case state.Inside > len(state.Entities): // too many to tell apart
		return joined(count(state.Inside, "inside"), full)
	}
	var counts [len(activityWords)]int
	parties := partiesIn(state)
	for _, p := range parties {
		counts[cmp.Or(countedAs[p.Activity], p.Activity)]++
	}
	if k == model.Bag && counts[result.Working] == len(parties) {
		return joined(count(state.Inside, "inside"), ridersText(state), full)
	}
	if state.Broken > 0 && !state.Down { // Those in broken places are counted with them.
		counts[result.Paused] = 0
	}
	var parts []string
	for activity, n := range counts {
		if n > 0 {
			parts = append(parts, count(n, activityWords[activity]))
		}
	}
	if len(parties) < state.Inside { // A set counts once, as it takes one place.
		parts = append(parts, count(state.Inside, "inside"))
	}
	return joined(append(parts, stoppagesText(state))...)
}
