package phrase

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Waiting for a condition or for stock is no shortage of capacity, and has words of its own.

// IsChiefly reports whether most of the waiting for a cause has one reason.
func IsChiefly(c result.Cause, reason result.Reason) bool { return c.Why[reason] > c.Waiting/2 }

// CauseName adds to the name of a cause whatever is needed to read it rightly.
func CauseName(name string, c result.Cause) string {
	switch {
	case IsChiefly(c, result.Unmet):
		return name + " (condition to leave)"
	case IsChiefly(c, result.OutOfStock):
		return name + " (out of stock)"
	case IsStarved(c) && c.Why[result.Filling] > 0:
		return name + " (batch filling)"
	case IsStarved(c):
		return name + " (part missing)"
	}
	return name
}

// Gates lists the links out of a node that entities wait at until a condition holds.
func Gates(m *model.Model, node string) []model.Link {
	return slices.DeleteFunc(slices.Clone(m.Links), func(l model.Link) bool {
		return l.From != node || l.While == "" || l.Role != model.Ordinary
	})
}

// lack names what entities wait for, if that is a condition, stock or the rest of a set.
func lack(m *model.Model, c result.Cause) string {
	if IsChiefly(c, result.OutOfStock) {
		return "the stock of " + m.NameOf(c.ID)
	}
	if IsStarved(c) {
		return setLack(m, c)
	}
	if !IsChiefly(c, result.Unmet) {
		return ""
	}
	if gates := Gates(m, c.ID); len(gates) == 1 {
		return Gate(m, gates[0])
	}
	return "a condition on the links out of " + m.NameOf(c.ID)
}

// Gate names the condition of one of the [Gates].
func Gate(m *model.Model, l model.Link) string {
	return "the condition on the link from " + m.NameOf(l.From) + " to " + m.NameOf(l.To)
}

// lackSentence names a bottleneck that is a condition or stock. It is empty for any other.
func lackSentence(m *model.Model, r *result.Result, c result.Cause) string {
	what := lack(m, c)
	if what == "" || IsStarved(c) {
		return ""
	}
	effect := "causing " + ofAllWaiting(c.Share)
	if short := 1 - r.Resources[c.ID].Mean(result.FilledAtOnce); short > 0 {
		effect = "out of stock for " + Percent(short) + " of requests, and " + effect
	}
	return "The bottleneck is " + what + ": " + effect + "."
}

// chiefLackSentence points to a lack that causes the most waiting, but is no bottleneck.
func chiefLackSentence(m *model.Model, r *result.Result) string {
	if len(r.Causes) > 0 && IsFar(m, r, r.Causes[0]) {
		return " Entities wait for " + m.NameOf(r.Causes[0].ID) + " to come, so shorter trips would do more than extra units."
	}
	if len(r.Causes) == 0 || lack(m, r.Causes[0]) == "" {
		return ""
	}
	return " Entities wait for " + lack(m, r.Causes[0]) + ", which causes " + ofAllWaiting(r.Causes[0].Share) + "."
}

// Balks reports whether a condition sends newcomers away from a node.
func Balks(m *model.Model, node string) bool {
	return slices.ContainsFunc(m.Links, func(l model.Link) bool { return l.From == node && l.Role == model.Overflow && l.If != "" })
}
