package table

import (
	"slices"

	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/internal/phrase"
)

// visitWords gives the further columns of a log that is for people to read.
type visitWords struct {
	model        *model.Model
	types, nodes map[string]string // the names, by id
}

func newVisitWords(m *model.Model) visitWords {
	w := visitWords{m, map[string]string{}, map[string]string{}}
	for _, t := range m.EntityTypes() {
		w.types[t.ID] = t.Name()
	}
	for i := range m.Nodes {
		w.nodes[m.Nodes[i].ID] = m.Nodes[i].Name()
	}
	return w
}

// header includes the plain log's.
func (w visitWords) header() []string {
	return slices.Concat(visitHeader, []string{
		"type_name", "node_name", "entered_clock", "started_clock", "ready_clock", "left_clock", "wait_" + phrase.UnitName(w.model.TimeUnit),
	})
}

func (w visitWords) cells(v result.Visit) []cell {
	words := []string{w.types[v.Type], w.nodes[v.Node]}
	times := visitTimes(v)
	for i, t := range times {
		switch {
		case t == result.NotReached:
			words = append(words, "")
		case i > 0 && t == times[i-1]:
			words = append(words, words[len(words)-1])
		default:
			words = append(words, phrase.Clock(w.model, t.Units()))
		}
	}
	return append(texts(words...), numbers(waitIn(v).Units())...)
}

// waitIn is the time before the timed stay began, and after it ended.
func waitIn(v result.Visit) result.Instant {
	switch {
	case v.Started == result.NotReached:
		return v.Left - v.Entered
	case v.Ready == result.NotReached:
		return v.Started - v.Entered
	}
	return v.Started - v.Entered + v.Left - v.Ready
}
