package discover

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/words"
)

// stationNodes is a Process, behind a Queue if its places are limited. Those who
// wait for staff do so inside, which halves the nodes of a large model.
func (d *drawing) stationNodes(s *station) []model.Node {
	service, own := s.service(), s.teams[0]
	n := model.Node{Kind: model.Process, Label: s.name, Time: new(service.times[0]), Capacity: &model.Capacity{Unlimited: true}}
	if len(service.times) > 1 {
		n.Time = &model.Time{ByType: map[string]model.Time{}}
		for t, time := range service.times {
			n.Time.ByType[d.model.Types[t].ID] = time
		}
	}
	basis := []string{service.basis}
	switch {
	case !d.isTimed():
		basis = append(basis, "No limit on servers: the log cannot show how many were at work.")
	case own.isPool():
		n.Needs = []model.Need{d.need(s)}
		if s.batch != nil { // so that a batch forms only when someone can take it
			n.Capacity = &model.Capacity{}
			for _, t := range s.teams {
				n.Capacity.Count += int(slices.Max(t.units[:]))
			}
		}
	default:
		n.Capacity, n.Overtime, n.Cleanup = new(d.capacity(own)), own.overtime(), d.cleanup(own)
		basis = append(basis, own.basis())
	}
	if s.batch != nil {
		collect, why := s.batch.collect(d.record)
		n.Collect, basis = collect, append(basis, why)
	}
	if n.Basis = strings.Join(basis, " "); n.Capacity.Unlimited {
		return []model.Node{n}
	}
	return []model.Node{{Kind: model.Queue, Label: "Queue for " + s.name, Basis: "First come, first served is assumed."}, n}
}

func (d *drawing) need(s *station) model.Need {
	var ids []string
	for _, t := range s.teams {
		if d.pools[t] == "" {
			d.addPool(t)
		}
		ids = append(ids, d.pools[t])
	}
	if len(ids) == 1 {
		return model.Need{Resource: ids[0], Units: 1, Cleanup: d.cleanup(s.teams[0])}
	}
	return model.Need{Any: &ids, Units: 1, Cleanup: d.cleanup(s.teams[0])}
}

// addPool names a pool after the commonest of its activities that names no other.
func (d *drawing) addPool(t *team) {
	var does, names []string
	for _, a := range commonestFirst(t.does) {
		does = append(does, d.stations[a].name)
	}
	label := "Staff for " + does[0]
	for i := 1; slices.ContainsFunc(d.model.Resources, func(r model.Resource) bool { return r.Label == label }); i++ {
		if label = fmt.Sprintf("Staff %d for %s", i-len(does)+2, does[0]); i < len(does) {
			label = "Staff for " + does[i]
		}
	}
	who := phrase.Count(len(t.members), "person or machine", "people or machines")
	if d.Names {
		for _, w := range t.members {
			names = append(names, d.log.Resources[w.id])
		}
		label, who = words.List(names, 3), words.List(names, 50)
	}
	d.pools[t] = d.model.FreeID(label)
	d.model.Resources = append(d.model.Resources, model.Resource{
		ID: d.pools[t], Label: label, Units: d.capacity(t), Overtime: t.overtime(),
		Basis: fmt.Sprintf("In the log, %s did %s. %s", who, words.List(does, 4), t.basis()),
	})
}

func (d *drawing) capacity(t *team) model.Capacity {
	if t.units.isFlat() {
		return model.Capacity{Count: int(t.units[0])}
	}
	return model.Capacity{Schedule: t.units.schedule(d.unit)}
}

func (d *drawing) cleanup(t *team) *model.Time {
	if t.turnaround == 0 {
		return nil
	}
	return &model.Time{Value: rounded(d.inUnit(t.turnaround))}
}

func (t *team) overtime() *bool {
	if t.pauses {
		return new(false)
	}
	return nil
}

// basis says why a team has its units and shifts.
func (t *team) basis() string {
	most, seen := int(slices.Max(t.units[:])), visits(len(t.steps))
	text := phrase.Count(most, "server", "servers")
	if !t.units.isFlat() {
		text += " at most"
	}
	switch {
	case t.added > 0:
		text += fmt.Sprintf(": %d were seen at once in %s, but with so few the model waits far longer than the log.", t.peak, seen)
	case t.queues:
		text += fmt.Sprintf(": others had to wait with %d at work, in %s.", t.peak, seen)
	case most > t.peak:
		text += fmt.Sprintf(": that many were on the staff, though never more than %d at work at once in %s.", t.peak, seen)
	default:
		text += fmt.Sprintf(": never more than %d at once in %s. Few had to wait for them, so there may be more.", t.peak, seen)
	}
	if t.turnaround > 0 {
		text += fmt.Sprintf(" With others waiting, %s passed between one piece of work and the next.", spoken(t.turnaround))
	}
	if t.open.everCloses() {
		text += fmt.Sprintf(" Off for %s hours a week, in which work was left standing.", phrase.Number(t.open[weekSlots]*slotLength/hour))
	}
	if t.pauses {
		text += " Work in hand pauses until the next shift."
	}
	return text
}
