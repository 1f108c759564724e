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
)

// allowedFor lists the fields that the formulas allow for, by the struct that
// has them. Any other that is in use defeats theory, so a new field cannot make
// it wrong by being forgotten here.
var allowedFor = map[reflect.Type][]string{
	reflect.TypeFor[model.Model](): {"time_unit", "run", "types", "resources", "nodes", "links"},
	reflect.TypeFor[model.Run]():   {"warmup", "length", "drain", "replications", "seed", "start"},
	reflect.TypeFor[model.Type]():  {"id", "priority"},
	reflect.TypeFor[model.Node](): {
		"id", "kind", "every", "first", "rates", "group", "mix", "capacity", "time", "length", "speed",
		"forward_exclusive", "pull", "routing", "discipline", "target", "wakes", "cost",
	},
	reflect.TypeFor[model.Link]():     {"from", "to", "weight", "only", "role", "become"},
	reflect.TypeFor[model.Weight]():   {"all", "by_type"},
	reflect.TypeFor[model.Wakes]():    {"bag", "count"},
	reflect.TypeFor[model.Capacity](): {"count", "unlimited"},
	reflect.TypeFor[model.Schedule](): {"steps", "repeat"},
	reflect.TypeFor[model.Step]():     {"at", "value"},
	reflect.TypeFor[model.Time]():     {"dist", "value", "mean", "sd", "min", "mode", "max", "k", "shape", "scale", "values", "weights"},
}

// reasons words the usual obstacles, by their paths in a node.
var reasons = map[string]string{
	"patience":     "entities give up waiting in %s",
	"needs":        "a shared resource is needed in %s",
	"breakdowns":   "there are breakdowns in %s",
	"hold":         "entities are held in %s until they are woken",
	"capacity":     "there are shifts in %s",
	"time.by_type": "the time in %s depends on the type",
}

// unknownIn says what in a node, or on its links out, the formulas do not allow for.
func (w *network) unknownIn(p *part) string {
	why := unknown(p.Node, p.Name())
	for _, i := range w.Out(p.ID) {
		why = cmp.Or(why, unknown(&w.model.Links[i], "a link out of "+p.Name()))
	}
	switch time := p.Stay(); {
	case why != "" || time == nil || !math.IsNaN(meanSquare(*time)):
		return why
	case time.Dist == model.Sequence:
		return "the times in " + p.Name() + " follow a fixed sequence"
	}
	return "the distribution of the times in " + p.Name() + " has no formula here"
}

// beyondTheory is unknownIn for what concerns every node. A resource concerns only those that need it.
func beyondTheory(m *model.Model) string {
	rest := *m
	rest.Nodes, rest.Links, rest.Resources = nil, nil, nil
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
	return fmt.Sprintf("the formulas leave out a setting of %s (%s)", name, strings.ToLower(found.Label))
}
