package diagram

import (
	"math"
	"strings"

	"sluice/engine/model"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

func settingOf(n *model.Node, unit model.TimeUnit) string {
	stay := ""
	if t := n.Stay(); t != nil {
		stay = phrase.Time(*t, unit)
	}
	switch n.Kind {
	case model.Arrivals:
		return arrivalsSetting(n, unit)
	case model.Exit:
		if n.Lost {
			return "counts as lost"
		}
	case model.Queue:
		if n.Places().Unlimited {
			return joined("no limit", stay)
		}
		return joined("holds "+phrase.Number(n.Places().Most()), stay)
	}
	if n.Hold {
		stay = "until woken"
	}
	if is := trait.Of(n.Kind); is.Serves {
		return joined(placesText(n.Places(), is.Place, is.Places), stay)
	}
	return stay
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

func arrivalsSetting(n *model.Node, unit model.TimeUnit) string {
	switch {
	case n.Every != nil && n.Every.Average() > 0:
		group := 1.0
		if n.Group != nil {
			group = n.Group.Average()
		}
		return phrase.Rate(group/n.Every.Average(), unit)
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
	var needs, parts []string
	for _, need := range n.Needs {
		if r := m.Resource(need.Resource); r != nil {
			needs = append(needs, r.Name())
		}
	}
	if needs != nil {
		parts = append(parts, "needs "+strings.Join(needs, ", "))
	}
	if n.Discipline != "" && n.Discipline != model.FIFO {
		parts = append(parts, strings.ToLower(model.Disciplines.Of(n.Discipline).Label))
	}
	if n.Patience != nil {
		parts = append(parts, "patience "+phrase.Time(*n.Patience, m.TimeUnit))
	}
	if n.Breakdowns != nil && needs == nil {
		parts = append(parts, "breaks down")
	}
	return joined(parts...)
}
