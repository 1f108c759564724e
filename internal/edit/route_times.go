package edit

import (
	"cmp"
	"maps"
	"slices"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/itinerary"
)

// timeBySteps has a station take its time from the steps once one of them has a
// time, and gives it a time of its own again when none has.
func (d *Draft) timeBySteps() {
	g, stations := d.Graph(), itinerary.Stations(d.Model)
	maps.Copy(stations, itinerary.Stations(d.before))
	for _, station := range slices.Sorted(maps.Keys(stations)) {
		had, has := firstStepTime(d.before, station), firstStepTime(d.Model, station)
		for _, n := range itinerary.Workplaces(d.Model, g, station) {
			switch isStep := n.Time != nil && fields.IsStep(string(n.Time.Formula)); {
			case !n.Kind.Has("time"):
			case has != nil && isStep:
				d.fillSteps(station, has)
			case has != nil && had == nil && !readsStep(n):
				d.fillSteps(station, cmp.Or(n.Stay(), &model.Time{}))
				n.Time, n.Length, n.Speed = &model.Time{Dist: model.Live, Formula: "step"}, nil, nil
			case has == nil && had != nil && isStep:
				n.Time = new(fields.Clone(*had))
			}
		}
	}
}

func firstStepTime(m *model.Model, station string) *model.Time {
	for _, t := range m.Types {
		for _, step := range t.Steps() {
			if step.To == station && step.Time != nil {
				return step.Time
			}
		}
	}
	return nil
}

// fillSteps gives a time to each step at a station that has none.
func (d *Draft) fillSteps(station string, time *model.Time) {
	for _, t := range d.Types {
		for i, step := range t.Steps() {
			if step.To != station || step.Time != nil {
				continue
			}
			own, has := time.For(t.ID)
			if !has {
				own = firstValue(time.ByType, d.Types)
			}
			t.Steps()[i].Time = new(fields.Clone(own))
		}
	}
}

// readsStep reports whether the time of a step is, or is part of, a node's own.
func readsStep(n *model.Node) (reads bool) {
	fields.WalkFormulas(fields.Root(n), func(s *fields.Site) {
		t, err := s.Parse()
		reads = reads || err == nil && t.Has("step")
	})
	return reads
}
