package eventlog

import (
	"cmp"
	"slices"
	"strings"

	"sluice/internal/table"
)

// transition is what a row says of its activity. At one moment they happen in this order.
type transition uint8

const (
	begins transition = iota
	ends
	stops  // ends the work, if any is under way
	passes // neither starts nor ends work
	unknown
	transitions
)

func transitionOf(text string) transition {
	switch strings.ToLower(text) {
	case "start", "started", "begin", "resume", "resumed":
		return begins
	case "complete", "completed", "end", "ended", "finish", "finished", "done", "stop", "":
		return ends
	case "suspend", "suspended", "ate_abort", "pi_abort", "abort", "aborted":
		return stops
	case "schedule", "scheduled", "assign", "assigned", "reassign", "withdraw", "autoskip", "manualskip":
		return passes
	}
	return unknown
}

// pair joins each end to the earliest open start of its activity in its case,
// by the same resource if there is one.
func (c *cleaner) pair(records []record) []record {
	if !slices.ContainsFunc(records, func(r record) bool { return r.transition == begins }) {
		return records // a column of statuses, or of nothing but ends
	}
	slices.SortFunc(records, func(a, b record) int {
		return cmp.Or(cmp.Compare(a.owner, b.owner), cmp.Compare(a.Activity, b.Activity), cmp.Compare(a.End, b.End),
			cmp.Compare(a.transition, b.transition), cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.row, b.row))
	})
	var p pairing
	from := 0
	for i, r := range records {
		if i+1 == len(records) || records[i+1].owner != r.owner || records[i+1].Activity != r.Activity {
			if !p.add(c.balanced(records[from : i+1])) {
				c.unfinished[r.owner] = true
			}
			from = i + 1
		}
	}
	c.noteRows("Left out as neither a start nor an end", p.others)
	c.noteRows("Left out as a start with no end", p.unended)
	c.noteRows("Taken to last no time, as an end with no start", p.unstarted)
	return p.steps
}

// balanced leaves out repeated rows if an activity's starts and ends differ in
// number. Otherwise two like starts are of two steps.
func (c *cleaner) balanced(rows []record) []record {
	var counts [transitions]int
	for _, r := range rows {
		counts[r.transition]++
	}
	if counts[begins] == counts[ends]+counts[stops] {
		return rows
	}
	return slices.CompactFunc(rows, func(a, b record) bool {
		same := a.Step == b.Step && a.transition == b.transition
		if same {
			c.repeats = append(c.repeats, int(max(a.row, b.row)))
		}
		return same
	})
}

type pairing struct {
	steps                      []record
	unstarted, unended, others []int // rows
}

// add takes the rows of one activity in one case, and reports whether every start has an end.
func (p *pairing) add(rows []record) bool {
	var open []record
	for _, r := range rows {
		switch {
		case r.transition == begins:
			open = append(open, r)
		case r.transition > stops, r.transition == stops && len(open) == 0:
			p.others = append(p.others, int(r.row))
		case len(open) == 0:
			p.steps, p.unstarted = append(p.steps, r), append(p.unstarted, int(r.row))
		default:
			const farthest = 100 // so that a great many open starts cost no more than a few
			at := max(0, slices.IndexFunc(open[:min(len(open), farthest)], func(start record) bool { return start.Resource == r.Resource }))
			if r.Start = open[at].End; r.Resource == None {
				r.Resource = open[at].Resource
			}
			copy(open[1:], open[:at])
			p.steps, open = append(p.steps, r), open[1:]
		}
	}
	for _, start := range open {
		p.unended = append(p.unended, int(start.row))
	}
	return len(open) == 0
}

func (c *cleaner) noteRows(what string, rows []int) {
	if len(rows) > 0 {
		slices.Sort(rows)
		c.note("%s: %s.", what, table.Rows(rows))
	}
}
