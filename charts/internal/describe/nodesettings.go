package describe

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"sluice/engine/model"
)

// node lists a node's settings under their labels in [model.NodeFields]. A
// default is listed too wherever it makes a difference.
func (w wording) node(n *model.Node) settings {
	values := map[string]string{
		"every":      ifSet(n.Every, w.time),
		"first":      ifSet(n.First, w.duration),
		"times":      listed(n.Times, w.duration),
		"rates":      ifSet(n.Rates, func(s model.Schedule) string { return fmt.Sprintf("per %s, %s", w.model.TimeUnit, w.schedule(s)) }),
		"counts":     ifSet(n.Counts, w.counts),
		"group":      ifSet(n.Group, func(t model.Time) string { return w.distribution(t, exact) }),
		"limit":      ifSet(n.Limit, func(limit int64) string { return strconv.FormatInt(limit, 10) }),
		"mix":        perType(w, n.Mix, exact),
		"capacity":   w.capacity(n.Places()),
		"time":       ifSet(n.Time, w.time),
		"length":     ifSet(n.Length, exact),
		"speed":      ifSet(n.Speed, exact),
		"discipline": model.Disciplines.Of(n.Discipline).Label,
		"patience":   ifSet(n.Patience, w.time),
		"target":     ifSet(n.Target, w.duration),
		"needs":      listed(n.Needs, w.need),
		"breakdowns": ifSet(n.Breakdowns, w.breakdowns),
		"wakes":      ifSet(n.Wakes, w.wakes),
		"cost":       ifSet(n.Cost, w.cost),
	}
	if n.Hold {
		values["hold"] = "until woken"
	}
	if len(w.graph.OutWith(n.ID, model.Ordinary)) > 1 {
		values["routing"] = model.Routings.Of(w.graph.Routing(n.ID)).Label
	}
	if values["routing"] != "" || n.ForwardExclusive != nil {
		values["forward_exclusive"] = map[bool]string{true: "yes", false: "no"}[n.IsForwardExclusive()]
	}
	if len(w.graph.In(n.ID)) > 1 && w.graph.Exclusive(n.ID) {
		values["pull"] = model.Pulls.Of(n.Pull).Label
	}
	var s settings
	for _, field := range model.NodeFields {
		if n.Kind.Has(field.Name) {
			s.add(field.Label, values[field.Name])
		}
	}
	return s
}

func (w wording) counts(c model.Counts) string {
	text := listed(c.Values, exact) + " in blocks of " + w.duration(c.Block)
	if c.Even {
		text += ", evenly spaced"
	}
	if c.Repeat {
		text += "; repeats"
	}
	return text
}

func (w wording) need(n model.Need) string {
	text := fmt.Sprintf("%d × %s", n.Units, w.names.of(n.Resource))
	if n.Until != "" {
		text += " until leaving " + w.names.of(n.Until)
	}
	return text
}

func (w wording) breakdowns(b model.Breakdowns) string {
	return fmt.Sprintf("up for %s of %s; repair %s", w.time(b.Up), strings.ToLower(model.Clocks.Of(b.Clock).Label), w.time(b.Repair))
}

func (w wording) wakes(wakes model.Wakes) string {
	return cmp.Or(ifSet(wakes.Count, strconv.Itoa), "all") + " in " + w.names.of(wakes.Bag)
}
