package modeltest

import (
	"fmt"
	"slices"

	"sluice/engine/model"
)

// addFormulas gives some finished models values, and all that reads them. No
// formula can fail in a run. Like addRefinements, it leaves a seed's network as it was.
func (b *builder) addFormulas() {
	if !b.chance(2) {
		return
	}
	b.addValues()
	b.addStock()
	for i := range b.m.Nodes {
		b.addNodeFormulas(&b.m.Nodes[i])
	}
	b.addRoutes()
	b.addConditions()
	b.addMeasures()
	if b.chance(6) {
		b.m.Run.Exits = new(int64(b.between(5, 40)))
	}
}

func (b *builder) set(path, value string) {
	if err := b.m.Set(path, value); err != nil {
		b.t.Fatalf("%s=%s: %v", path, value, err)
	}
}

func (b *builder) addValues() {
	m := b.m
	m.Parameters = []model.Parameter{{ID: "pace", Label: b.label(), Value: b.number(1)}, {ID: "crew", Value: float64(b.between(1, 3))}}
	m.Variables = []model.Variable{
		{ID: "tally", Label: b.label(), Value: model.Level{Start: pick(b, 0.0, -2)}},
		{ID: "open", Value: model.Level{Schedule: b.schedule(1)}},
	}
	m.Attributes = []model.Attribute{{ID: "items", Label: b.label()}, {ID: "due"}, {ID: "mark"}}
	b.set("items", pick(b, "2", "crew", "integer(1, 4)", "sequence(3, 1, 2)", `{"dist": "discrete", "values": [1, "crew"], "weights": [2, 1]}`))
	b.set("due", pick(b, "items + 3", "integer(-2, 6)", `{"dist": "uniform", "min": -1, "max": 9}`))
}

// liveTime reads an entity if it may.
func (b *builder) liveTime(ofEntity bool) string {
	texts := []string{
		"pace + 0.25", "exponential(pace)", "uniform(0.5, 1 + pace)", "if(open, 0.75, 1.5)", "sequence(1, pace)",
		"0.5 + count(" + pick(b, b.stations...).ID + ") / 16", `{"dist": "triangular", "min": 0, "mode": "pace", "max": "3 * pace"}`,
	}
	if ofEntity {
		texts = append(texts, "0.5 * items", "max(0.25, normal(items, 1))", "if(type = "+pick(b, b.m.EntityTypes()...).ID+", 0.5, 2)")
	}
	return pick(b, texts...)
}

func (b *builder) assignments() []model.Formula {
	all := []model.Formula{"tally = tally + 1", "tally = mod(tally + items, 5)", "mark = not mark", "priority = items", "priority = integer(0, 2)"}
	return []model.Formula{pick(b, all...), pick(b, all...)}[:b.between(1, 2)]
}

func (b *builder) addNodeFormulas(n *model.Node) {
	sometimes := func(applies bool, field, value string) {
		if applies && b.chance(4) {
			b.set(n.ID+"."+field, value)
		}
	}
	sometimes(n.Every != nil, "every", b.liveTime(false))
	sometimes(n.Group != nil, "group", pick(b, "crew", "integer(0, 2)"))
	sometimes(n.Time != nil, "time", b.liveTime(true))
	sometimes(n.Patience != nil, "patience", b.liveTime(true))
	sometimes(n.Breakdowns != nil, "breakdowns.repair", b.liveTime(false))
	sometimes(n.Places().Count > 0, "capacity", pick(b, "crew", "crew + 1"))
	sometimes(len(n.Needs) > 0, "needs.0.units", pick(b, "min(crew, 1)", "items > 1"))
	if n.Kind == model.Queue && b.chance(3) {
		n.Discipline, n.OrderBy = "", pick[model.Formula](b, "items", "due", "-number", "uniform(0, 1)", "tally")
	}
	if b.chance(5) {
		n.Set = b.assignments()
	}
	if n.Times != nil && b.chance(2) {
		n.With = &model.Table{Values: map[string][]float64{"due": b.numbers(6, len(n.Times))}}
		for i := 0; i < len(n.Times) && b.m.Types != nil; i++ {
			n.Mix, n.With.Types = nil, append(n.With.Types, pick(b, b.m.Types...).ID)
		}
	}
}

func (b *builder) addStock() {
	if !b.chance(2) {
		return
	}
	s := &model.Stock{OwingCost: b.cost(), OrderCost: b.cost(), UnitCost: b.cost()}
	if !b.chance(4) {
		s.ReorderAt, s.Review, s.Lead = new(b.number(3)-2), pick(b, nil, new(4.0)), pick(b, nil, b.plainTime(4))
		if b.chance(2) {
			s.UpTo = new(*s.ReorderAt + b.number(6))
		} else {
			s.Amount = new(b.number(6))
		}
	}
	b.m.Resources = append(b.m.Resources, model.Resource{ID: "parts", Label: b.label(), Cost: b.cost(), Stock: s})
	b.set("parts.units", pick(b, "0", "7.5", "20", "4 * crew"))
	for i := range b.m.Nodes {
		n := &b.m.Nodes[i]
		if n.Kind == model.Process && b.chance(2) {
			n.Needs = append(slices.Clone(n.Needs), model.Need{Resource: "parts", Units: 1})
			b.set(fmt.Sprintf("%s.needs.%d.units", n.ID, len(n.Needs)-1), pick(b, "1", "0.5", "items", "integer(0, 2)"))
		}
		if b.chance(8) {
			n.Adds = map[string]model.Formula{"parts": pick[model.Formula](b, "1", "items / 2")}
		}
	}
}

func (b *builder) addMeasures() {
	m := b.m
	for k := range b.between(0, 2) {
		m.Measures = append(m.Measures, model.Measure{
			ID: fmt.Sprint("watch", k+1), Label: b.label(), From: pick(b, "", pick(b, b.stations...).ID),
			To:     []string{pick(b, slices.Concat(b.stations, b.exits)...).ID},
			Target: pick(b, nil, new(3.1)), Value: pick[model.Formula](b, "", "", "due - items"),
		})
	}
	if b.chance(3) {
		m.Groups = []model.Group{
			{ID: "front", Label: b.label(), Nodes: []string{b.layers[0][0].ID}, Folded: b.chance(2)},
			{ID: "hall", Nodes: []string{"front", b.layers[1][0].ID}},
		}[:b.between(1, 2)]
	}
	m.Scores = []model.Score{
		{ID: "gain", Label: b.label(), Value: "pace * system.exited - variables.tally.average"},
		{ID: "net", Value: "scores.gain - system.wait"},
	}[:b.between(1, 2)]
}
