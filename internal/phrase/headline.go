package phrase

import (
	"fmt"
	"slices"
	"strings"

	"sluice/engine/model"
	"sluice/engine/result"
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

func deadlockSentence(m *model.Model, r *result.Result) string {
	replications := map[int]bool{}
	for _, d := range r.Deadlocks {
		replications[d.Replication] = true
	}
	often := ""
	if r.Replications > 1 {
		often = fmt.Sprintf(" in %s of %s", Number(float64(len(replications))),
			Count(r.Replications, "replication", "replications"))
	}
	return fmt.Sprintf("The model deadlocks%s: entities in %s wait on each other for ever.", often, list(m, r.Deadlocks[0].Nodes))
}

func bottleneckSentence(m *model.Model, r *result.Result) string {
	cause := result.Cause{ID: r.Bottleneck}
	if i := slices.IndexFunc(r.Causes, func(c result.Cause) bool { return c.ID == cause.ID }); i >= 0 {
		cause = r.Causes[i]
	}
	if sentence := lackSentence(m, r, cause); sentence != "" {
		return sentence
	}
	clauses := slices.DeleteFunc([]string{stateClause(r, cause), effectClause(m, r, cause)},
		func(clause string) bool { return clause == "" })
	if len(clauses) == 0 {
		return "The bottleneck is " + m.NameOf(cause.ID) + "."
	}
	return "The bottleneck is " + m.NameOf(cause.ID) + ": " + strings.Join(clauses, ", and ") + "." + spaced(StarvingSentence(m, r, cause))
}

// spaced lets a sentence, if there is one, follow another.
func spaced(sentence string) string { return strings.TrimRight(" "+sentence, " ") }

func lanesSentence(m *model.Model, r *result.Result) string {
	var busy, share float64
	isLane := map[string]bool{}
	for _, id := range r.Lanes {
		busy, isLane[id] = busy+r.Nodes[id].Mean(result.Utilization)/float64(len(r.Lanes)), true
	}
	for _, c := range r.Causes {
		if isLane[c.ID] {
			share += c.Share
		}
	}
	sentence := list(m, r.Lanes) + " together are the bottleneck: "
	if busy > 0 {
		sentence += "they are " + Percent(busy) + " busy on average, and "
	}
	return sentence + "they cause " + ofAllWaiting(share) + "."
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
	case r.Harm == result.MissedTargets:
		why = "capacity there would do less for the target"
	case r.Harm == result.Unserved:
		why = "capacity there would get fewer through"
	case top.Why[result.Broken] > top.Waiting/4:
		why = "much of that is for repairs, which capacity would not shorten"
	}
	return " More waiting is for " + m.NameOf(top.ID) + ", but " + why + "."
}

// stateClause says what the cause is doing while others wait for it.
func stateClause(r *result.Result, cause result.Cause) string {
	figures, isNode := r.Nodes[cause.ID]
	if !isNode {
		figures = r.Resources[cause.ID]
	}
	chief := result.Busy
	for _, reason := range []result.Reason{result.OffShift, result.Broken, result.Unwoken} {
		if cause.Why[reason] > cause.Why[chief] {
			chief = reason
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
	case down >= noticeable:
		return Percent(busy) + " busy and " + Percent(down) + " broken down"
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
		if n.ID == cause.ID || cause.In[n.ID] == 0 {
			continue
		}
		measure, state := result.Blocked, "blocked"
		if slices.ContainsFunc(n.Needs, func(need model.Need) bool { return need.Resource == cause.ID }) {
			measure, state = result.AwaitingResource, "waiting"
		}
		if share := stalledShare(r, n.ID, measure, cause); share > most {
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
func stalledShare(r *result.Result, node string, state result.Measure, cause result.Cause) float64 {
	waiting := 0.0
	for _, c := range r.Causes {
		waiting += c.In[node]
	}
	stalled := 0.0
	for _, measure := range []result.Measure{result.Blocked, result.AwaitingResource} {
		if share := r.Nodes[node].Mean(measure); share > 0 {
			stalled += share
		}
	}
	return min(r.Nodes[node].Mean(state), stalled*cause.In[node]/waiting)
}

// list names some nodes, and counts the rest.
func list(m *model.Model, ids []string) string {
	const most = 6
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = m.NameOf(id)
	}
	return words.List(names, most)
}
