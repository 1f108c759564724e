package model

import (
	"math"
	"slices"

	"sluice/internal/limit"
)

// timeToClear is in seconds. Staff who stay longer after the last arrival were meant to finish.
const timeToClear = 3600

func (r reporter) clears(on bool, c Capacity) {
	if on && (c.Unlimited || c.Schedule == nil) {
		r.warn("%s does nothing without shifts; add some, or turn that off", setting[Node]("clears"))
	}
}

// checkClosings warns where a run that drains is meant to finish with those
// inside, but the staff go home with people still in line.
func (c *checker) checkClosings() {
	if !c.model.Run.Drains() {
		return
	}
	latest := c.lastArrival() + timeToClear/c.model.TimeUnit.Seconds()
	nights, needed := map[string]night{}, map[string]bool{}
	note := func(id string, clears bool, capacity Capacity) {
		if n, found := capacity.firstNight(limit.ShortestNight / c.model.TimeUnit.Seconds()); found && !clears && n.from <= latest {
			nights[id] = n
		}
	}
	for _, v := range c.vertices {
		note(v.node.ID, v.node.Clears, v.node.Places())
		for _, need := range v.node.Needs {
			needed[need.Resource] = true // One of several may leave the line to the others.
		}
	}
	stranding := c.strandingNodes(nights)
	for _, v := range c.vertices {
		if stranding[v.node.ID] {
			c.atNode(v.node).warnOf(nights[v.node.ID])
		}
	}
	for i, resource := range c.model.Resources {
		note(resource.ID, resource.Clears, resource.Units)
		if n, closes := nights[resource.ID]; closes && needed[resource.ID] {
			reporter{checker: c, subject: c.model.Resources[i].subject}.warnOf(n)
		}
	}
}

// strandingNodes finds, among the nodes that close for the night, those that
// leave a line with nowhere else to go.
func (c *checker) strandingNodes(nights map[string]night) map[string]bool {
	stranding := map[string]bool{}
	destination := func(link int) string { return c.Destination(c.model.Links[link].To).ID }
	staysOpen := func(link int) bool {
		_, closes := nights[destination(link)]
		return !closes || !c.Exclusive(destination(link))
	}
	for _, v := range c.vertices {
		someStay := slices.ContainsFunc(c.types, func(t Type) bool { return !v.node.givesUp(t.ID) })
		if v.node.Kind == Path || !someStay {
			continue
		}
		hasOtherWay := c.Routing(v.node.ID) != ByTable && slices.ContainsFunc(v.ordinary, func(link int) bool {
			return staysOpen(link) && c.model.Links[link].Only == nil
		})
		for _, link := range v.ordinary {
			if !hasOtherWay && !staysOpen(link) {
				stranding[destination(link)] = true
			}
		}
	}
	return stranding
}

func (r reporter) warnOf(n night) {
	fate := "waits overnight, and the night counts in the wait"
	if math.IsInf(n.until, 1) {
		fate = "is never served"
	}
	r.mend(ClearTheLine).warn("anyone still in line when the last shift ends %s; turn on %s", fate, setting[Node]("clears"))
}

// lastArrival is the latest that anyone can arrive: +Inf if that is not known.
func (c *checker) lastArrival() (last float64) {
	for _, v := range c.vertices {
		switch n := v.node; {
		case len(n.Times) > 0:
			last = max(last, slices.Max(n.Times))
		case n.Kind == Arrivals && n.Times == nil:
			last = math.Inf(1)
		}
	}
	if horizon := c.model.Run.horizon(); horizon != nil {
		return min(last, *horizon)
	}
	return last
}

// night is a long time with nobody on shift, after a time with some.
type night struct{ from, until float64 }

func (c Capacity) firstNight(shortest float64) (night, bool) {
	s := c.asSchedule()
	opens := slices.IndexFunc(s.Steps, func(step Step) bool { return step.Value > 0 })
	if opens < 0 {
		return night{}, false
	}
	reopens := math.Inf(1)
	if s.Repeat != nil {
		reopens = *s.Repeat + s.Steps[opens].At
		if s.Steps[len(s.Steps)-1].Value > 0 && opens > 0 { // The last shift ends as the schedule begins again.
			s.Steps = append(s.Steps, Step{At: *s.Repeat})
		}
	}
	for i := opens + 1; i < len(s.Steps); i++ {
		n := night{s.Steps[i].At, reopens}
		if i+1 < len(s.Steps) {
			n.until = s.Steps[i+1].At
		}
		if s.Steps[i].Value == 0 && n.until-n.from >= shortest {
			return n, true
		}
	}
	return night{}, false
}
