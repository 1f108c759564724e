package diagram

import (
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/itinerary"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

const separator = " · "

// linkTexts is what each link says about who takes it; empty if nothing.
func linkTexts(m *model.Model) []string {
	w := linkWords{model: m, graph: m.Graph(), types: m.EntityTypes(), stations: itinerary.Stations(m), parts: make([]linkParts, len(m.Links))}
	for i := range m.Nodes {
		w.waysOut(m.Nodes[i].ID)
	}
	texts := make([]string, len(m.Links))
	for i, p := range w.parts {
		k := &m.Links[i]
		if k.Role != model.Ordinary {
			p.who = roleText(k, w.graph.Node(k.From))
		} else if p.who == "" && k.Only != nil {
			p.who = onlyText(typeNames(w.types, k.Only...))
		}
		if texts[i] = joined(p.otherwise, condition.OfLink(m, k), p.who, p.rule); k.Become != "" {
			texts[i] = joined(texts[i], "becomes "+typeNames(w.types, k.Become)[0])
		}
		texts[i] = joined(takeText(m, k, w.graph.Node(k.To)), texts[i], setsText(m, k.Set))
	}
	return texts
}

// linkParts is what a link says because of the others out of its node.
type linkParts struct{ otherwise, who, rule string }

type linkWords struct {
	model    *model.Model
	graph    *model.Graph
	types    []model.Type
	stations map[string]bool
	parts    []linkParts
}

func (w linkWords) waysOut(id string) {
	var bare, conditional []int
	conditions, rule := map[model.Formula]bool{}, w.graph.Routing(id)
	for _, i := range w.graph.OutWith(id, model.Ordinary) {
		if holds := w.model.Links[i].If; holds == "" {
			bare = append(bare, i)
		} else {
			conditional, conditions[holds] = append(conditional, i), true
		}
	}
	for _, i := range bare {
		if conditional != nil && rule != model.ByRoute {
			w.parts[i].otherwise = "otherwise"
		}
	}
	if rule == model.ByRoute {
		w.byRoute(w.graph.OutWith(id, model.Ordinary))
		return
	}
	// Different conditions may hold together, and then only a run knows the shares.
	if w.choice(bare, rule); len(conditions) == 1 {
		w.choice(conditional, rule)
	}
}

// byRoute marks a way out that is not plainly one. A route narrows the links before any condition does.
func (w linkWords) byRoute(out []int) {
	towards := func(i int) string {
		if to := w.graph.Destination(w.model.Links[i].To).ID; w.stations[to] {
			return to
		}
		return ""
	}
	decided := map[string]bool{}
	for _, i := range out {
		decided[towards(i)] = decided[towards(i)] || w.model.Links[i].If != ""
	}
	for _, i := range out {
		if decided[towards(i)] && w.model.Links[i].If == "" {
			w.parts[i].otherwise = "otherwise"
		}
		if towards(i) == "" && len(out) > 1 && w.graph.Node(w.model.Links[i].To).Kind != model.Exit {
			w.parts[i].rule = "when done"
		}
	}
}

// choice words how one of some links is chosen.
func (w linkWords) choice(links []int, rule model.Routing) {
	m := w.model
	isLive := func(i int) bool {
		return slices.ContainsFunc(w.types, func(t model.Type) bool { return trait.LiveWeight(&m.Links[i], t.ID) != "" })
	}
	switch {
	case len(links) < 2:
	case rule != model.ByTable:
		for place, i := range rivals(m, links, w.types) {
			w.parts[i].rule = ruleText(rule, place)
		}
	case slices.ContainsFunc(links, isLive):
		for _, i := range links {
			w.parts[i].rule = weightText(m, &m.Links[i])
		}
	default:
		totals := totalWeights(m, links, w.types)
		for _, i := range links {
			w.parts[i].who = shareText(&m.Links[i], w.types, totals)
		}
	}
}

// roleText leaves out what cannot happen, where a link is there only for its condition.
func roleText(k *model.Link, from *model.Node) string {
	switch {
	case k.Role == model.Overflow && k.If == "":
		return "when full"
	case k.Role == model.Renege && k.While == "":
		return "on giving up"
	case k.Role == model.Interrupted:
		return "when interrupted"
	case from == nil:
	case k.Role == model.Overflow && !from.Places().Unlimited:
		return "or when full"
	case k.Role == model.Renege && from.Patience != nil:
		return "or on giving up"
	}
	return ""
}

// rivals lists the links among which some type has a choice.
func rivals(m *model.Model, links []int, types []model.Type) []int {
	var chosenAmong []int
	for _, t := range types {
		if open := slices.DeleteFunc(slices.Clone(links), func(k int) bool { return !m.Links[k].Admits(t.ID) }); len(open) > 1 {
			chosenAmong = append(chosenAmong, open...)
		}
	}
	slices.Sort(chosenAmong)
	return slices.Compact(chosenAmong)
}

// ruleText says when a rule of routing chooses the link at a place in link order.
func ruleText(rule model.Routing, place int) string {
	switch rule {
	case model.Rotate:
		return "in turn"
	case model.ToAll:
		return "a piece"
	case model.FirstOpen:
		return "choice " + strconv.Itoa(place+1)
	default:
		return strings.ToLower(model.Routings.Of(rule).Label)
	}
}

func onlyText(names []string) string {
	switch {
	case len(names) == 0:
		return "no type"
	case len(names) > 2:
		return phrase.Count(len(names), "type", "types") + " only"
	}
	return strings.Join(names, ", ") + " only"
}

func typeNames(types []model.Type, ids ...string) []string {
	names := slices.Clone(ids)
	for _, t := range types {
		if i := slices.Index(ids, t.ID); i >= 0 {
			names[i] = t.Name()
		}
	}
	return names
}

// joined puts the parts that are not empty on one line.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}
