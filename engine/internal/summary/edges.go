package summary

import (
	"fmt"

	"sluice/engine/internal/flow"
	"sluice/engine/internal/outcome"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
	"sluice/internal/warning"
)

// edges is what happened before and after the windows, where no figure shows it.
type edges struct {
	arrived  bool // at any time, the warm-up included
	cutShort int  // replications
	lacks    []outcome.Lack
	lacking  map[outcome.Lack]int // replications
}

func (e *edges) add(o *outcome.Outcome) {
	if e.arrived = e.arrived || o.Created > 0; o.CutShort {
		e.cutShort++
	}
	for _, lack := range o.Lacks {
		if e.lacking == nil {
			e.lacking = map[outcome.Lack]int{}
		}
		if e.lacking[lack]++; e.lacking[lack] == 1 {
			e.lacks = append(e.lacks, lack)
		}
	}
}

func (e edges) warn(p *flow.Plan, r *result.Result) {
	m := p.Model
	for _, lack := range e.lacks {
		node, of := &m.Nodes[lack.Node], p.Owners.Row(lack.Of).ID
		what, remedy := "the condition on the way out", "See that it can come to hold, or give them another way out."
		switch lack.Reason {
		case result.OutOfStock:
			what, remedy = "stock of "+m.NameOf(of), "Start with more, or reorder it."
		case result.Filling:
			what, remedy = "a full batch in "+m.NameOf(of), "Let fewer do, or limit the wait for one."
		case result.Missing:
			what, remedy = "the other parts for "+m.NameOf(of), "See that enough of each come."
		default:
		}
		warning.Add(r, result.Warning{Sort: result.WarnLacking, Nodes: []string{node.ID}, Limit: of, Text: fmt.Sprintf(
			"In %d of %s, some in %s were still waiting for %s when nothing more could happen. %s",
			e.lacking[lack], phrase.Count(r.Replications, "replication", "replications"), node.Name(), what, remedy)})
	}
	if e.arrived && r.System.Mean(result.Created) == 0 {
		warning.Add(r, result.Warning{Sort: result.WarnAllInWarmup, Text: fmt.Sprintf(
			"All arrive during the warm-up of %s, which the figures leave out. Shorten the warm-up, or let the arrivals go on for longer.",
			phrase.Duration(m.Run.Warmup, m.TimeUnit))})
	}
	if e.cutShort > 0 {
		warning.Add(r, result.Warning{Sort: result.WarnClockLimit, Text: fmt.Sprintf(
			"The clock's limit of %s ended %d of %s, with arrivals or work still to come. Use a larger time unit, or give the run a length.",
			phrase.Duration(model.MaxRunTime, m.TimeUnit), e.cutShort, phrase.Count(r.Replications, "replication", "replications"))})
	}
}
