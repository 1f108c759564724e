package phrase

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/lists"
	"sluice/internal/words"
)

// noticeable is the least share of time or of entities that a headline mentions.
const noticeable = 0.05

// Headline says what most holds the model up: a deadlock, a bottleneck or nothing.
// A label may be singular or plural, so none is the subject of a verb or is called "it".
func Headline(m *model.Model, r *result.Result) string {
	switch {
	case len(r.Deadlocks) > 0:
		return deadlockSentence(m, r)
	case len(r.Lanes) > 0:
		return lanesSentence(m, r) + harmSentences(m, r)
	case r.Bottleneck != "":
		return bottleneckSentence(m, r) + harmSentences(m, r) + runnerUpSentence(m, r)
	case slices.ContainsFunc(r.WarningDetails, func(w result.Warning) bool { return w.Sort == result.WarnAllInWarmup }):
		return "All arrive during the warm-up, which the figures leave out."
	case r.System.Mean(result.Created) == 0 && r.System.Mean(result.Population) == 0:
		return "Nothing arrives during the run."
	}
	sentence := "There is no bottleneck: little time is spent waiting"
	if share := waitingShare(r); share >= noticeable {
		sentence = "No one place is the bottleneck, and " + Percent(share) + " of the time in the system is spent waiting"
	}
	if loss := lossClause(m, r); loss != "" {
		sentence += ", but " + loss
	}
	if waitingShare(r) < noticeable {
		return sentence + "."
	}
	return sentence + "." + chiefLackSentence(m, r)
}

func waitingShare(r *result.Result) float64 {
	waiting := 0.0
	for _, c := range r.Causes {
		waiting += c.Waiting
	}
	return waiting / r.System.Mean(result.Population)
}

func bottleneckSentence(m *model.Model, r *result.Result) string {
	cause := result.Cause{ID: r.Bottleneck}
	if i := slices.IndexFunc(r.Causes, func(c result.Cause) bool { return c.ID == cause.ID }); i >= 0 {
		cause = r.Causes[i]
	}
	if sentence := lackSentence(m, r, cause); sentence != "" {
		return sentence
	}
	clauses := slices.DeleteFunc([]string{stateClause(m, r, cause), effectClause(m, r, cause)},
		func(clause string) bool { return clause == "" })
	if len(clauses) == 0 {
		return "The bottleneck is " + m.NameOf(cause.ID) + "."
	}
	return "The bottleneck is " + m.NameOf(cause.ID) + ": " + strings.Join(clauses, ", and ") + "." +
		lossSentences(m, r, cause) + spaced(StarvingSentence(m, r, cause))
}

// spaced lets a sentence, if there is one, follow another.
func spaced(sentence string) string { return strings.TrimRight(" "+sentence, " ") }

func lanesSentence(m *model.Model, r *result.Result) string {
	average := func(measure result.Measure) (mean float64) {
		for _, id := range r.Lanes {
			mean += r.Nodes[id].Mean(measure) / float64(len(r.Lanes))
		}
		return mean
	}
	share := 0.0
	for _, c := range r.Causes {
		if slices.Contains(r.Lanes, c.ID) {
			share += c.Share
		}
	}
	sentence := list(m, r.Lanes) + " together are the bottleneck: "
	if average(result.Utilization) > 0 {
		sentence += "they are " + timeShares(average) + " on average, and "
	}
	return sentence + "they cause " + ofAllWaiting(share) + "." + lossSentences(m, r, result.Cause{ID: r.Bottleneck})
}

func ofAllWaiting(share float64) string {
	if isAll(share) {
		return "all the waiting"
	}
	return Percent(share) + " of all waiting"
}

// runnerUpSentence explains why the cause of the most waiting is not the one named.
func runnerUpSentence(m *model.Model, r *result.Result) string {
	if len(r.Causes) == 0 || r.Causes[0].ID == r.Bottleneck {
		return ""
	}
	if sentence := chiefLackSentence(m, r); sentence != "" {
		return sentence
	}
	top := r.Causes[0]
	why := "capacity there would save less time overall"
	switch {
	case standsIn(m, r.Bottleneck, top.ID):
		why = "one more of " + m.NameOf(r.Bottleneck) + " could take that work too"
	case r.Harm == result.MissedTargets:
		why = "capacity there would do less for the target"
	case r.Harm == result.Unserved:
		why = "capacity there would get fewer through"
	case top.Why[result.Broken] > top.Waiting/4 && !slices.ContainsFunc(m.Nodes, func(n model.Node) bool { return n.ID == top.ID && FailsAlone(&n) }):
		why = "much of that is for repairs, which capacity would not shorten"
	}
	return " More waiting is for " + m.NameOf(top.ID) + ", but " + why + "."
}

// stateClause says what the cause is doing while others wait for it.
func stateClause(m *model.Model, r *result.Result, cause result.Cause) string {
	figures, isNode := r.Nodes[cause.ID]
	if !isNode {
		figures = r.Resources[cause.ID]
	}
	if n := m.Node(cause.ID); n != nil && n.Conveyor != nil {
		return "carrying " + Percent(BeltLoad(n.Conveyor, figures)) + " of what the speed and spacing allow"
	}
	chief, most := result.Busy, cause.Why[result.Busy]+cause.Why[result.Changing]+cause.Why[result.Cleaning]+cause.Why[result.OnItsWay]
	for _, reason := range []result.Reason{result.OffShift, result.Broken, result.Unwoken} {
		if cause.Why[reason] > most {
			chief, most = reason, cause.Why[reason]
		}
	}
	busy, down := figures.Mean(result.Utilization), figures.Mean(result.Down)
	switch {
	case chief == result.OffShift:
		return "off shift while entities wait"
	case chief == result.Unwoken:
		return "holding entities until they are woken"
	case chief == result.Broken && down > 0:
		return "broken down for " + Percent(down) + " of the time"
	case lostShares(figures.Mean) != nil:
		return timeShares(figures.Mean)
	case busy > 0 && busy < 0.6: // so low a figure alone would not explain the waiting
		return Percent(busy) + " busy on average, but full at times"
	case busy > 0:
		return Percent(busy) + " busy"
	}
	return ""
}

// effectClause names the server that the cause stalls most, or else gives its
// share of all waiting.
func effectClause(m *model.Model, r *result.Result, cause result.Cause) string {
	clause, most := "", noticeable
	for i := range m.Nodes {
		n := &m.Nodes[i]
		if isOwnStop(n, cause) || cause.In[n.ID] == 0 {
			continue
		}
		measure, state := result.Blocked, "blocked"
		if isNeeded(cause.ID, n.Needs) {
			measure, state = result.AwaitingResource, "waiting"
		}
		if share := stalledShare(r, n, measure, cause); share > most {
			clause, most = fmt.Sprintf("keeping %s %s for %s of the time", n.Name(), state, Percent(share)), share
			// The diagram shows the whole figure, which must not seem to disagree.
			if whole := Percent(r.Nodes[n.ID].Mean(measure)); whole != Percent(share) {
				clause += " (other causes bring that to " + whole + ")"
			}
		}
	}
	if clause == "" && cause.Share > 0 {
		return "causing " + ofAllWaiting(cause.Share)
	}
	return clause
}

// stalledShare is the part of a node's time in one state that is charged to the cause.
func stalledShare(r *result.Result, n *model.Node, state result.Measure, cause result.Cause) float64 {
	node, waiting := n.ID, 0.0
	for _, c := range r.Causes {
		if !isOwnStop(n, c) {
			waiting += c.In[node]
		}
	}
	stalled := 0.0
	for _, measure := range []result.Measure{result.Blocked, result.AwaitingResource} {
		if share := r.Nodes[node].Mean(measure); share > 0 {
			stalled += share
		}
	}
	return min(r.Nodes[node].Mean(state), stalled*cause.In[node]/waiting)
}

// isOwnStop reports whether those in a node wait for a cause because the node itself has stopped.
func isOwnStop(n *model.Node, c result.Cause) bool {
	return c.ID == n.ID || Repairs(c.ID, n) && !isNeeded(c.ID, n.Needs)
}

// timeShares words a station's busy share, with any that it loses.
func timeShares(share func(result.Measure) float64) string {
	parts := append([]string{Percent(share(result.Utilization)) + " busy"}, lostShares(share)...)
	return words.List(parts, len(parts))
}

// list names some nodes, and counts the rest.
func list(m *model.Model, ids []string) string {
	const most = 6
	return words.List(lists.Map(ids, m.NameOf), most)
}
