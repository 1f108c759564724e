package theory

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/internal/fields"
	"sluice/internal/trait"
)

// allowedFor lists the fields that theory allows for, by the struct that
// has them. Any other that is in use defeats theory, so a new field cannot make
// it wrong by being forgotten here.
var allowedFor = map[reflect.Type][]string{
	reflect.TypeFor[model.Model](): {"time_unit", "run", "types"},
	reflect.TypeFor[model.Run]():   {"warmup", "length", "drain", "replications", "seed", "start", "exits"},
	reflect.TypeFor[model.Type]():  {"id", "priority"},
	reflect.TypeFor[model.Node](): {
		"id", "kind", "every", "first", "rates", "group", "mix", "capacity", "time", "length", "speed",
		"forward_exclusive", "pull", "routing", "discipline", "order_by", "target", "wakes", "cost", "set", "adds",
	},
	reflect.TypeFor[model.Link]():     {"from", "to", "weight", "only", "role", "become", "set"},
	reflect.TypeFor[model.Weight]():   {"all", "by_type"},
	reflect.TypeFor[model.Wakes]():    {"bag", "count"},
	reflect.TypeFor[model.Capacity](): {"count", "unlimited"},
	reflect.TypeFor[model.Schedule](): {"steps", "repeat"},
	reflect.TypeFor[model.Step]():     {"at", "value"},
	reflect.TypeFor[model.Time]():     {"dist", "value", "mean", "sd", "min", "mode", "max", "k", "shape", "scale", "values", "weights", "formula"},
}

// reasons words the usual obstacles, by their paths in a node or link.
var reasons = map[string]string{
	"patience":     "entities give up waiting in %s",
	"needs":        "a shared resource is needed in %s",
	"if":           "there is a condition on %s",
	"while":        "there is a condition on %s",
	"breakdowns":   "there are breakdowns in %s",
	"changeover":   "there are changeovers in %s",
	"cleanup":      "there are clean-ups in %s",
	"conveyor":     "there is a conveyor, %s",
	"hold":         "entities are held in %s until they are woken",
	"capacity":     "there are shifts in %s",
	"time.by_type": "the time in %s depends on the type",
}

const onlyARun = " is a formula that only a run can work out"

// unknownIn says what in a node, or on its links out, theory does not allow for.
func (w *network) unknownIn(p *part) string {
	why := unknown(p.Node, p.Name())
	for _, i := range w.Out(p.ID) {
		l := &w.model.Links[i]
		why = cmp.Or(why, unknown(l, "a link out of "+p.Name()))
		if slices.ContainsFunc(w.model.EntityTypes(), func(t model.Type) bool { return trait.LiveWeight(l, t.ID) != "" }) {
			why = cmp.Or(why, "a weight out of "+p.Name()+onlyARun)
		}
	}
	switch time := p.Stay(); {
	case why != "" || time == nil || !math.IsNaN(meanSquare(*time)):
		return why
	case time.Dist == model.Live:
		return "the time in " + p.Name() + onlyARun
	case time.Dist == model.Sequence:
		return "the times in " + p.Name() + " follow a fixed sequence"
	}
	return "the distribution of the times in " + p.Name() + " has no formula here"
}

// beyondTheory is unknownIn for what concerns every node. A resource concerns only
// those that need it, and a value only the formulas that read it. Measures and the like only watch.
func beyondTheory(m *model.Model) string {
	rest := *m
	rest.Nodes, rest.Links, rest.Resources = nil, nil, nil
	rest.Parameters, rest.Variables, rest.Attributes = nil, nil, nil
	rest.Measures, rest.Groups, rest.Scores = nil, nil, nil
	return unknown(&rest, "the model")
}

func unknown[T any](item *T, name string) string {
	found := fields.Find(item, func(s *fields.Spot) bool {
		return !s.IsItem && s.IsSet() && !slices.Contains(allowedFor[s.Owner], s.Name)
	})
	if found == nil {
		return ""
	}
	if reason, usual := reasons[found.Path()]; usual {
		return fmt.Sprintf(reason, name)
	}
	return fmt.Sprintf("theory leaves out a setting of %s (%s)", name, strings.ToLower(found.Label))
}
