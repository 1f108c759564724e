package diagram

import (
	"cmp"
	"math"

	"sluice/engine/model"
	"sluice/internal/condition"
	"sluice/internal/fields"
	"sluice/internal/phrase"
	"sluice/internal/trait"
)

// Setting is the line under a node's name: its chief settings, in a few words.
func Setting(m *model.Model, n *model.Node) string {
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
