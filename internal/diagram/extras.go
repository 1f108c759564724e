package diagram

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/dispatch"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/internal/typeface"
)

func extrasOf(m *model.Model, n *model.Node) string {
	var needs, uses []string
	for _, need := range n.Needs {
		if r := m.Resource(need.Resource); r != nil && r.Stock != nil {
			uses = append(uses, r.Name())
		} else if text := needText(m, need); text != "" {
			needs = append(needs, text)
		}
	}
	var adds []string
	for _, id := range slices.Sorted(maps.Keys(n.Adds)) {
		adds = append(adds, m.NameOf(id))
	}
	parts := []string{carryingText(n), listed("needs ", needs), listed("uses ", uses)}
	if n.OrderBy == "" {
		parts = append(parts, orderText(m, n))
	}
	if n.Patience != nil {
		parts = append(parts, "patience "+timeText(m, n.Patience))
	}
	if n.Changeover != nil {
		parts = append(parts, "changeovers")
	}
	if needs == nil {
		parts = append(parts, stoppingText(m, n))
	}
	if n.Cleanup != nil {
		parts = append(parts, "clean-up "+timeText(m, n.Cleanup))
	}
	return asManyAsFit(append(parts, setsText(m, n.Set), listed("adds ", adds)))
}

// asManyAsFit leaves out the last parts rather than cut one short.
func asManyAsFit(parts []string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	for len(parts) > 1 && !fitsOnCard(strings.Join(parts, separator)) {
		parts = parts[:len(parts)-1]
	}
	return joined(parts...)
}

func fitsOnCard(text string) bool {
	return typeface.Width(text, smallest(smallStyle)) <= Body(model.Process, Point{}).Width()-2*cardPadding
}

func needText(m *model.Model, need model.Need) string {
	var names []string
	for _, id := range need.Options() {
		if r := m.Resource(id); r != nil {
			names = append(names, r.Name())
		}
	}
	text := strings.Join(names, " or ")
	if len(names) > 1 && !fitsOnCard("needs "+text) {
		text = names[0] + " +" + strconv.Itoa(len(names)-1)
	}
	if need.Same && names != nil {
		return "the same " + text
	}
	return text
}

func carryingText(n *model.Node) string {
	switch n.CarriesTo {
	case "":
		return ""
	case model.NextSite:
		return "to the next step"
	}
	return "to " + n.CarriesTo
}

// stoppingText says what stops a machine, and who repairs it.
func stoppingText(m *model.Model, n *model.Node) string {
	causes := n.Breakdowns.Causes()
	var crew []string
	for _, cause := range causes {
		for _, need := range cause.Needs {
			if text := needText(m, need); text != "" && !slices.Contains(crew, text) {
				crew = append(crew, text)
			}
		}
	}
	switch {
	case len(causes) > 1:
		return phrase.Count(len(causes), "stoppage", "stoppages")
	case len(causes) == 1:
		return cmp.Or(listed("repair by ", crew), "breaks down")
	}
	return ""
}

func orderText(m *model.Model, n *model.Node) string {
	switch order := dispatch.Of(m, n); order {
	case model.FIFO:
		return ""
	case dispatch.Lowest:
		return "lowest " + condition.Words(m, n.OrderBy) + " first"
	default:
		return strings.ToLower(dispatch.Orders.Of(order).Label)
	}
}

// setsText names the values that some assignments change.
func setsText(m *model.Model, assignments []model.Formula) string {
	var names []string
	for _, text := range assignments {
		if t, err := formula.ParseAssignment(string(text)); err == nil {
			names = append(names, m.NameOf(cmp.Or(t.Args[0].ID, string(t.Args[0].Op))))
		}
	}
	return listed("sets ", slices.Compact(names))
}

func listed(lead string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return lead + strings.Join(names, ", ")
}
