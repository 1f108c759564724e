package diagram

import (
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
)

const separator = " · "

// linkTexts is what each link says about who takes it; empty if nothing.
func linkTexts(m *model.Model) []string {
	texts := make([]string, len(m.Links))
	rules := make([]string, len(m.Links))
	graph, types := m.Graph(), m.EntityTypes()
	for i := range m.Nodes {
		id := m.Nodes[i].ID
		switch out := graph.OutWith(id, model.Ordinary); {
		case len(out) < 2:
		case graph.Routing(id) == model.ByTable:
			totals := totalWeights(m, out, types)
			for _, k := range out {
				texts[k] = shareText(&m.Links[k], types, totals)
			}
		default:
			for place, k := range rivals(m, out, types) {
				rules[k] = ruleText(graph.Routing(id), place)
			}
		}
	}
	for i := range m.Links {
		k := &m.Links[i]
		switch {
		case k.Role == model.Overflow:
			texts[i] = "when full"
		case k.Role == model.Renege:
			texts[i] = "on giving up"
		case texts[i] == "" && k.Only != nil:
			texts[i] = onlyText(typeNames(types, k.Only...))
		}
		if texts[i] = joined(texts[i], rules[i]); k.Become != "" {
			texts[i] = joined(texts[i], "becomes "+typeNames(types, k.Become)[0])
		}
	}
	return texts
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
	case model.FirstOpen:
		return "choice " + strconv.Itoa(place+1)
	default:
		return strings.ToLower(model.Routings.Of(rule).Label)
	}
}

func totalWeights(m *model.Model, links []int, types []model.Type) []float64 {
	totals := make([]float64, len(types))
	for i, t := range types {
		for _, k := range links {
			if m.Links[k].Admits(t.ID) {
				totals[i] += m.Links[k].WeightFor(t.ID)
			}
		}
	}
	return totals
}

// shareText gives one percentage if that holds for every type that has a way
// out, and otherwise the types that take the link, each with its own.
func shareText(k *model.Link, types []model.Type, totals []float64) string {
	var names, shares, each []string
	everyType := true
	for i, t := range types {
		switch {
		case totals[i] > 0 && k.Admits(t.ID) && k.WeightFor(t.ID) > 0:
			share := phrase.Percent(k.WeightFor(t.ID) / totals[i])
			names, shares, each = append(names, t.Name()), append(shares, share), append(each, t.Name()+" "+share)
		case totals[i] > 0:
			everyType = false
		}
	}
	shares = slices.Compact(shares)
	switch {
	case len(shares) == 0:
		return phrase.Percent(0)
	case len(shares) == 1 && everyType:
		return shares[0]
	case len(shares) == 1 && shares[0] == phrase.Percent(1):
		return onlyText(names)
	case len(each) > 2:
		return "by type"
	}
	return joined(each...)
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
