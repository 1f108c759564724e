package phrase

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/headcount"
)

// harmSentences names the loss, and any other harm without which the choice of
// bottleneck would be a puzzle.
func harmSentences(m *model.Model, r *result.Result) (text string) {
	loss := lossClause(m, r)
	if loss != "" {
		text = " Of those who leave, " + loss + "."
	}
	if len(r.Causes) > 0 && (r.Causes[0].ID == r.Bottleneck || slices.Contains(r.Lanes, r.Causes[0].ID)) {
		return text
	}
	switch served := headcount.Served(r.System); {
	case len(r.Causes) > 0 && standsIn(m, r.Bottleneck, r.Causes[0].ID): // That is reason enough.
	case r.Harm == result.MissedTargets:
		text += missSentence(m, r)
	case r.Harm == result.Unserved && loss == "" && served < headcount.Begun(r.System):
		text += " Of those who arrive, " + Percent(1-served/headcount.Begun(r.System)) + " are not served within the run."
	}
	return text
}

// missSentence names the Queue in which the bottleneck makes most miss a target.
func missSentence(m *model.Model, r *result.Result) (sentence string) {
	most := 0.0
	for _, n := range m.Nodes {
		waits := func(c result.Cause) bool { return c.ID == r.Bottleneck && c.In[n.ID] > 0 }
		if missed := 1 - r.Nodes[n.ID].Mean(result.WithinTarget); missed > most && slices.ContainsFunc(r.Causes, waits) {
			sentence, most = " In "+n.Name()+", "+Percent(missed)+" miss the target.", missed
		}
	}
	return sentence
}

// lossClause says where most are lost, if many are.
func lossClause(m *model.Model, r *result.Result) string {
	clause, most := "", 0.0
	for _, n := range m.Nodes {
		if lost := r.Nodes[n.ID].Mean(result.Overflowed); lost > most {
			clause, most = "turned away from "+n.Name(), lost
			if Balks(m, n.ID) {
				clause = "not joining " + n.Name()
			}
		}
		if lost := r.Nodes[n.ID].Mean(result.Reneged); lost > most {
			clause, most = "giving up in "+n.Name(), lost
		}
	}
	for _, n := range m.Nodes { // These come second, since they may only gather those above.
		if lost := r.Nodes[n.ID].Mean(result.Left); n.Lost && lost > most {
			clause, most = "leaving by "+n.Name(), lost
		}
	}
	lost := r.System.Mean(result.Lost)
	if share := lost / headcount.Ended(r.System); share >= noticeable && clause != "" {
		if most < lost {
			clause = "chiefly " + clause
		}
		return Percent(share) + " are lost, " + clause
	}
	return ""
}
