package phrase

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
)

// Waiting for the rest of a set is no shortage of capacity in the node that collects it.

// Incomplete is the share of the waiting for a cause that is for the rest of its sets.
func Incomplete(c result.Cause) float64 {
	return (c.Why[result.Filling] + c.Why[result.Missing]) / c.Waiting
}

// IsStarved reports whether most of the waiting for a cause is for the rest of its sets.
func IsStarved(c result.Cause) bool { return Incomplete(c) > 0.5 }

// CollectorOf is the node that takes in sets all who go on from a sender, or nil.
func CollectorOf(m *model.Model, sender string) (collector *model.Node) {
	for _, l := range m.Links {
		if l.From != sender || l.Role != model.Ordinary {
			continue
		}
		if collector != nil {
			return nil
		}
		collector = m.Node(l.To)
	}
	if collector == nil || collector.Collect == nil {
		return nil
	}
	return collector
}

// Starves reports whether a cause keeps those in a sender waiting by holding up the
// rest of their sets, and not the sender or the collector themselves.
func Starves(c result.Cause, sender, collector *model.Node) bool {
	return !isOwnStop(sender, c) && !isNeeded(c.ID, sender.Needs) && !isOwnStop(collector, c) && c.In[collector.ID] == 0
}

// RestOfSet names what those in a sender lack.
func RestOfSet(m *model.Model, sender string, collector *model.Node) string {
	others := slices.DeleteFunc(slices.Clone(m.Links), func(l model.Link) bool { return l.To != collector.ID || l.From == sender })
	if len(others) == 1 {
		return restFrom(m, others[0].From, collector)
	}
	return restFrom(m, "", collector)
}

// restFrom names what a collector lacks, given the sender that is short if that is known.
func restFrom(m *model.Model, short string, collector *model.Node) string {
	switch {
	case collector.Collect.Rule == model.Batch:
		return "the batch for " + collector.Name() + " to fill"
	case collector.Collect.Rule == model.Rejoin:
		return "the other pieces to reach " + collector.Name()
	case short == "":
		return "the other parts to reach " + collector.Name()
	}
	return "parts from " + m.NameOf(short) + " to reach " + collector.Name()
}

// setHoldText words a step of a chain that is the rest of a set. It is empty for any other.
func setHoldText(m *model.Model, hold result.Hold) string {
	collector, short := m.Node(hold.ID), ""
	if hold.Reason != result.Filling && hold.Reason != result.Missing || collector == nil || collector.Collect == nil {
		return ""
	}
	if hold.Link != nil && *hold.Link < len(m.Links) {
		short = m.Links[*hold.Link].From
	}
	return restFrom(m, short, collector)
}

// chiefSender is where a cause keeps most waiting before a collector that passes a test.
func chiefSender(m *model.Model, c result.Cause, passes func(from, to *model.Node) bool) (sender string, collector *model.Node) {
	for i := range m.Nodes {
		if id := m.Nodes[i].ID; c.In[id] > c.In[sender] {
			if to := CollectorOf(m, id); to != nil && passes(&m.Nodes[i], to) {
				sender, collector = id, to
			}
		}
	}
	return sender, collector
}

// setLack names what a starved collector lacks.
func setLack(m *model.Model, c result.Cause) string {
	collector := m.Node(c.ID)
	if collector == nil || collector.Collect == nil { // The result is older than the model.
		return ""
	}
	sender, _ := chiefSender(m, c, func(_, to *model.Node) bool { return to == collector })
	return RestOfSet(m, sender, collector)
}

// StarvingSentence says whom a feeder keeps waiting for the rest of their sets, if that is many.
func StarvingSentence(m *model.Model, r *result.Result, c result.Cause) string {
	sender, collector := chiefSender(m, c, func(from, to *model.Node) bool { return Starves(c, from, to) })
	if collector == nil || c.In[sender] < noticeable*c.Waiting {
		return ""
	}
	waiting := 0.0
	for _, other := range r.Causes {
		waiting += other.In[sender]
	}
	howLong := ""
	if wait := r.Nodes[sender].Mean(result.Wait) * c.In[sender] / waiting; wait > 0 {
		howLong = " " + Duration(Rounded(wait, 2), r.TimeUnit)
	}
	return "Because of " + m.NameOf(c.ID) + ", those in " + m.NameOf(sender) + " wait" + howLong + " for " + RestOfSet(m, sender, collector) + "."
}
