package choice

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
)

// Group is a heading under which settings are offered.
type Group string

// The groups.
const (
	Staff    Group = "Servers and resources"
	Shifts   Group = "Shifts"
	Room     Group = "Room to wait"
	Times    Group = "Times"
	Arrivals Group = "Arrivals"
	Routing  Group = "Routing weights"
	Terms    Group = "Costs and targets"
)

// Groups lists the groups, the most often varied first. It is read-only.
var Groups = []Group{Staff, Shifts, Room, Times, Arrivals, Routing, Terms}

// Setting is a number in a model that a study can vary.
type Setting struct {
	Notation
	Path, Name string
	Group      Group
	Now        json.RawMessage // its value in the model
}

// Counts reports whether the setting is a number of places or units.
func (s Setting) Counts() bool { return s.Group == Staff || s.Group == Shifts || s.Group == Room }

// Settings is a model's settings, in the order of the model.
type Settings []Setting

// At finds the setting with a path.
func (all Settings) At(path string) (Setting, bool) {
	if i := slices.IndexFunc(all, func(s Setting) bool { return s.Path == path }); i >= 0 {
		return all[i], true
	}
	return Setting{}, false
}

// SettingsOf lists what can be varied in a model.
func SettingsOf(m *model.Model) Settings {
	l := &lister{unit: m.TimeUnit}
	for _, r := range m.Resources {
		l.capacity(r.ID+".units", Staff, r.Units)
		l.optional(r.ID+".cost", Terms, result.Rate, r.Cost)
	}
	for i := range m.Nodes {
		l.node(&m.Nodes[i])
	}
	for _, link := range m.Links {
		if link.Weight != nil && link.Weight.ByType == nil {
			l.add(link.From+".to."+link.To+".weight", Routing, result.Count, Value(link.Weight.All))
		}
	}
	paths := make([]string, len(l.found))
	for i, s := range l.found {
		paths[i] = s.Path
	}
	for i, name := range charts.SettingNames(m, paths...) {
		l.found[i].Name = name
	}
	return l.found
}

type lister struct {
	unit  model.TimeUnit
	found Settings
}

func (l *lister) add(path string, group Group, quantity result.Quantity, now json.RawMessage) {
	l.found = append(l.found, Setting{Notation: Notation{quantity, l.unit}, Path: path, Group: group, Now: now})
}

func (l *lister) optional(path string, group Group, quantity result.Quantity, now *float64) {
	if now != nil {
		l.add(path, group, quantity, Value(*now))
	}
}

func (l *lister) node(n *model.Node) {
	id := n.ID + "."
	if group, holds := map[model.Kind]Group{model.Process: Staff, model.Queue: Room, model.Bag: Room}[n.Kind]; holds {
		l.capacity(id+"capacity", group, n.Places())
	}
	l.time(id+"every", Arrivals, n.Every)
	l.schedule(id+"rates", Arrivals, result.Rate, n.Rates)
	l.time(id+"time", Times, n.Time)
	l.time(id+"patience", Times, n.Patience)
	l.optional(id+"length", Times, result.Count, n.Length)
	l.optional(id+"speed", Times, result.Count, n.Speed)
	if b := n.Breakdowns; b != nil {
		l.time(id+"breakdowns.up", Times, &b.Up)
		l.time(id+"breakdowns.repair", Times, &b.Repair)
	}
	l.optional(id+"cost", Terms, result.Rate, n.Cost)
	l.optional(id+"target", Terms, result.Duration, n.Target)
}

func (l *lister) capacity(path string, group Group, c model.Capacity) {
	switch {
	case c.Unlimited:
		l.add(path, group, result.Count, json.RawMessage(unlimited))
	case c.Schedule != nil:
		l.schedule(path, Shifts, result.Count, c.Schedule)
	default:
		l.add(path, group, result.Count, Value(float64(c.Count)))
	}
}

func (l *lister) schedule(path string, group Group, quantity result.Quantity, s *model.Schedule) {
	const mostSteps = 48 // Nobody varies one step of a longer schedule.
	for i := 0; s != nil && i < min(len(s.Steps), mostSteps); i++ {
		l.add(fmt.Sprintf("%s.steps.%d.value", path, i), group, quantity, Value(s.Steps[i].Value))
	}
}

func (l *lister) time(path string, group Group, t *model.Time) {
	switch {
	case t == nil:
	case t.ByType != nil:
		for _, id := range slices.Sorted(maps.Keys(t.ByType)) {
			l.time(path+".by_type."+id, group, new(t.ByType[id]))
		}
	case t.Dist == model.Constant:
		l.add(path, group, result.Duration, Value(t.Value))
	default:
		for _, p := range t.Dist.Family().Params {
			if quantity := map[bool]result.Quantity{true: result.Duration}[p.IsTime]; p.Number != nil {
				l.add(path+"."+p.Name, group, quantity, Value(*p.Number(t)))
			}
		}
	}
}
