// Package choice lists what a study can vary and measure in a model, and reads
// the values for it as people type them, so that nobody has to know a path.
package choice

import (
	"cmp"
	"encoding/json"
	"math"
	"slices"
	"strconv"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/notation"
)

// Group is a heading under which settings are offered. Its value is what a field's tag "vary" says.
type Group string

// The groups.
const (
	Staff    Group = "staff"
	Shifts   Group = "shifts"
	Room     Group = "room"
	Times    Group = "times"
	Sets     Group = "sets"
	Arrivals Group = "arrivals"
	Routing  Group = "routing"
	Terms    Group = "terms"
	Others   Group = "others"
	never    Group = "never"
)

// Groups lists the groups, the most often varied first. It is read-only.
var Groups = model.Choices[Group]{
	{Value: Staff, Label: "Servers and resources"},
	{Value: Shifts, Label: "Shifts"},
	{Value: Room, Label: "Room to wait"},
	{Value: Times, Label: "Times"},
	{Value: Sets, Label: "Batches, parts and pieces"},
	{Value: Arrivals, Label: "Arrivals"},
	{Value: Routing, Label: "Routing weights"},
	{Value: Terms, Label: "Costs and targets"},
	{Value: Others, Label: "Other settings"},
}

// Setting is a number in a model that a study can vary.
type Setting struct {
	notation.Setting
	Group Group
	Now   json.RawMessage // its value in the model; of a roster, the peak

	IsRoster bool // it is a capacity with all its shifts, and takes only relative changes

	isQuantity bool // of a set, which like a capacity may be unlimited
}

// IsPlaces reports whether the setting is a number of places or units.
func (s Setting) IsPlaces() bool { return s.Group == Staff || s.Group == Shifts || s.Group == Room }

// Settings is a model's settings, in the order of the model.
type Settings []Setting

// At finds the setting with a path.
func (all Settings) At(path string) (Setting, bool) {
	if i := slices.IndexFunc(all, func(s Setting) bool { return s.Path == path }); i >= 0 {
		return all[i], true
	}
	return Setting{}, false
}

// SettingsOf lists what can be varied in a model: every number, unless its field says never.
func SettingsOf(m *model.Model) Settings {
	l := &lister{writer: notation.For(m)}
	for i, r := range m.Resources {
		fields.Walk(&m.Resources[i], l.numbersOf(r.ID, Staff))
	}
	for _, n := range m.Nodes {
		places := Room
		if n.Kind == model.Process {
			places = Staff
		}
		if n.Kind.Has("capacity") {
			n.Capacity = new(n.Places())
		}
		fields.Walk(&n, l.numbersOf(n.ID, places))
	}
	graph := m.Graph()
	for _, link := range m.Links {
		if to := graph.Node(link.To); link.Take == nil && to != nil && to.Collect != nil && to.Collect.Rule == model.Assemble {
			link.Take = &model.Quantity{Count: 1}
		}
		fields.Walk(&link, l.numbersOf(link.From+".to."+link.To, Staff))
	}
	return l.found
}

type lister struct {
	writer *notation.Writer
	found  Settings
}

// numbersOf lists the numbers of what a path begins with. Its capacity goes under places.
func (l *lister) numbersOf(owner string, places Group) fields.Visitor {
	const mostItems = 48 // Nobody varies one step of a longer schedule.
	return func(s *fields.Spot) bool {
		group := groupOf(s)
		if position, _ := strconv.Atoi(s.Step); s.Looks || group == never || s.IsItem && s.Refers == "" && position >= mostItems {
			return false
		}
		if group == Staff {
			group = places
		}
		if c, isCapacity := s.Pointer().(*model.Capacity); isCapacity && c.Unlimited {
			l.add(owner+"."+s.Path(), group, json.RawMessage(unlimited))
		} else if isCapacity && c.Schedule != nil {
			l.add(owner+"."+s.Path(), group, peakOf(c))
			l.found[len(l.found)-1].IsRoster = true
		}
		if q, isQuantity := s.Pointer().(*model.Quantity); isQuantity {
			l.addQuantity(owner+"."+s.Path(), group, q)
			return false
		}
		// A plain 0 cannot be told from a field that is not in use, unless something needs it.
		if now, isNumber := s.Number(); isNumber && (s.IsSet() || s.Outer != nil) {
			l.add(owner+"."+s.Path(), group, notation.JSON(now))
		}
		return true
	}
}

func peakOf(c *model.Capacity) json.RawMessage {
	if math.IsInf(c.Most(), 0) {
		return json.RawMessage(unlimited)
	}
	return notation.JSON(c.Most())
}

func (l *lister) add(path string, group Group, now json.RawMessage) {
	s := Setting{Setting: l.writer.Setting(path), Group: group, Now: now}
	if s.IsPlaces() {
		s.Range = fields.WholeFromZero // A shift may have nobody.
	}
	l.found = append(l.found, s)
}

// addQuantity leaves out one that only a run can work out.
func (l *lister) addQuantity(path string, group Group, q *model.Quantity) {
	if q == nil || q.Formula() != "" {
		return
	}
	now := notation.JSON(float64(q.Count))
	if q.Unlimited {
		now = json.RawMessage(unlimited)
	}
	l.add(path, group, now)
	added := &l.found[len(l.found)-1]
	added.isQuantity, added.Range = true, fields.WholeFromOne
}

// groupOf is what the nearest field says, going outwards.
func groupOf(s *fields.Spot) (group Group) {
	for ; s != nil && group == ""; s = s.Outer {
		group = Group(s.Vary)
	}
	return cmp.Or(group, Others)
}
