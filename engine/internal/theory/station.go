package theory

import (
	"fmt"
	"math"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

const mostPlaces = 1_000_000

// station is the solution of a node with a time, together with its line.
type station struct {
	formula       string
	served        float64 // per time unit
	waiting, busy float64 // entities, on average
	withinTarget  float64 // NaN if unknown
}

func (w *network) station(p *part) station {
	time := *p.Stay()
	load := p.rate * time.Average()
	s := station{served: p.rate, withinTarget: math.NaN()}
	switch servers := p.Places().Count; {
	case p.Places().Unlimited:
		s.formula = "M/G/∞"
	case p.line == nil:
		lost, _ := truncated(load, servers, servers)
		s.formula, s.served = "Erlang B", p.rate*(1-lost)
	case !p.line.Places().Unlimited:
		places := servers + p.line.Places().Count
		lost, waiting := truncated(load, servers, places)
		s.formula, s.served, s.waiting = fmt.Sprintf("M/M/%d/%d", servers, places), p.rate*(1-lost), waiting
	case time.Dist == model.Exponential:
		waits, spare := erlangC(load, servers), float64(servers)-load
		s.formula, s.waiting = fmt.Sprintf("M/M/%d", servers), waits*load/spare
		if p.line.Target != nil && p.line.OrderBy == "" && model.Disciplines.Of(p.line.Discipline).Value == model.FIFO {
			s.withinTarget = 1 - waits*math.Exp(-spare**p.line.Target/time.Mean)
		}
	default: // Pollaczek and Khinchine.
		s.formula, s.waiting = "M/G/1", p.rate*p.rate*meanSquare(time)/(2*(1-load))
	}
	s.busy = s.served * time.Average()
	return s
}

// obstacle says what about a node itself puts it beyond the formulas.
func (w *network) obstacle(p *part) string {
	name, time, unknown := p.Name(), p.Stay(), w.unknownIn(p)
	switch {
	case p.Kind == model.Arrivals && poissonRate(p.Node) == 0:
		return "those from " + name + " are not an endless stream of single arrivals with exponential gaps at a steady rate"
	case unknown != "":
		return unknown
	case p.Kind == model.Queue && p.inLine && time != nil:
		return "it takes time to walk through " + name
	case p.Places().Count > mostPlaces:
		return "there are too many places in " + name + " to compute"
	}
	for _, i := range w.OutWith(p.ID, model.Ordinary) {
		switch next := w.Destination(w.next(i).ID); {
		case next.Collect != nil:
			return fmt.Sprintf("entities wait in %s to go into %s in sets", name, next.Name())
		case !p.inLine && w.Exclusive(next.ID):
			return fmt.Sprintf("entities wait in %s for room in %s, and not in a Queue that serves that node alone", name, next.Name())
		}
	}
	return w.serverObstacle(p)
}

func (w *network) serverObstacle(p *part) string {
	switch {
	case p.Places().Unlimited || p.inLine:
		return ""
	case p.Kind == model.Queue:
		return "the limited Queue " + p.Name() + " has no server of its own"
	case p.line == nil && w.Exclusive(p.ID):
		return "no Queue leads to " + p.Name() + " alone"
	case p.line == nil:
		return ""
	}
	limited, load := !p.line.Places().Unlimited, p.rate*p.Time.Average()/p.Places().Most()
	switch {
	case p.Time.Dist != model.Exponential && (limited || p.Places().Count > 1):
		return "the times in " + p.Name() + " are not exponential, which only one server with an unlimited Queue allows"
	case !limited && load >= 1-1e-9:
		return fmt.Sprintf("the load on %s is %s, so the Queue there grows without end", p.Name(), phrase.Percent(load))
	}
	return ""
}

// spoils says why the flow out of a node that can be solved is not Poisson.
func (w *network) spoils(p *part) string {
	if w.OutWith(p.ID, model.Overflow) != nil {
		return "entities are turned away at " + p.Name() + ", so the flow after that is not Poisson"
	}
	if p.line != nil && p.Time.Dist != model.Exponential {
		return "the times in " + p.Name() + " are not exponential, so the flow after that is not Poisson"
	}
	links := w.OutWith(p.ID, model.Ordinary)
	for _, i := range links {
		if l := &w.model.Links[i]; len(links) > 1 && (l.Only != nil || l.Weight != nil && l.Weight.ByType != nil) {
			return "the routing out of " + p.Name() + " depends on the type"
		}
	}
	if len(links) > 1 && w.Routing(p.ID) != model.ByTable {
		return "the routing out of " + p.Name() + " is not by table"
	}
	return ""
}
