package diagram

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/dispatch"
	"sluice/internal/fields"
	"sluice/internal/formula"
	"sluice/internal/phrase"
	"sluice/internal/trait"
	"sluice/internal/typeface"
)

func settingOf(m *model.Model, n *model.Node) string {
	stay := ""
	if t := n.Stay(); t != nil {
		stay = timeText(m, t)
	}
	switch n.Kind {
	case model.Arrivals:
		return arrivalsSetting(m, n)
	case model.Exit:
		if n.Lost {
			return "counts as lost"
		}
	case model.Queue:
		if n.Conveyor != nil {
			return beltSetting(m, n)
		}
		return joined(queueSetting(m, n), stay)
	}
	if n.Hold {
		stay = "until woken"
	}
	is := trait.Of(n.Kind)
	if !is.Serves {
		return stay
	}
	places, set := placesText(n.Places(), is.Place, is.Places), setText(m, n)
	if set == "" {
		return joined(places, stay)
	}
	// What goes without saying makes way for the set.
	if n.Places().Unlimited || n.Places().Count == 1 {
		places = ""
	}
	if !n.Hold && n.Time != nil && n.Time.Average() == 0 {
		stay = ""
	}
	return joined(set, stay, places)
}

// queueSetting has an order by formula, which says more of a Queue than that it has no limit.
func queueSetting(m *model.Model, n *model.Node) string {
	rule := ""
	if n.OrderBy != "" {
		rule = orderText(m, n)
	}
	if n.Places().Unlimited {
		return cmp.Or(rule, "no limit")
	}
	return joined("holds "+phrase.Number(n.Places().Most()), rule)
}

func placesText(c model.Capacity, one, many string) string {
	switch {
	case c.Unlimited:
		return "no limit"
	case math.IsInf(c.Most(), 1):
		return "no limit at times"
	case c.Schedule != nil:
		return "in shifts"
	}
	return phrase.Count(c.Count, one, many)
}

// timeText shows the formula of a time that has no known mean.
func timeText(m *model.Model, t *model.Time) string {
	switch {
	case fields.IsStep(string(t.Formula)):
		return "by route"
	case t.Formula != "":
		return condition.Words(m, t.Formula)
	}
	return phrase.Time(*t, m.TimeUnit)
}

func arrivalsSetting(m *model.Model, n *model.Node) string {
	switch {
	case n.Every != nil && n.Every.Formula != "":
		return "every " + timeText(m, n.Every)
	case n.Every != nil && n.Every.Average() > 0:
		group := 1.0
		if n.Group != nil {
			group = n.Group.Average()
		}
		if math.IsNaN(group) {
			return "groups, " + phrase.Rate(1/n.Every.Average(), m.TimeUnit)
		}
		return phrase.Rate(group/n.Every.Average(), m.TimeUnit)
	case n.Every != nil:
		return "all at once"
	case n.Times != nil:
		return phrase.Count(len(n.Times), "set time", "set times")
	case n.Rates != nil, n.Counts != nil:
		return "by schedule"
	}
	return ""
}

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
