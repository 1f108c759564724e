package modeltest

import (
	"testing"

	"sluice/engine/model"
)

// Decode reads a model that a test has written as JSON.
func Decode(t testing.TB, text string) *model.Model {
	t.Helper()
	m, err := model.Decode([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// Exponential is an exponential time.
func Exponential(mean float64) *model.Time { return &model.Time{Dist: model.Exponential, Mean: mean} }

// Places is a fixed capacity.
func Places(count int) *model.Capacity { return &model.Capacity{Count: count} }

// Line is a model of one replication in which random arrivals pass through the
// nodes "source", "door", these in turn, and "out".
func Line(meanGap, length float64, stations ...model.Node) *model.Model {
	m := model.New()
	m.Run.Length, m.Run.Replications = &length, 1
	m.Nodes = append(m.Nodes, model.Node{ID: "source", Kind: model.Arrivals, Every: Exponential(meanGap)}, model.Node{ID: "door", Kind: model.Entry})
	m.Nodes = append(append(m.Nodes, stations...), model.Node{ID: "out", Kind: model.Exit})
	for i, n := range m.Nodes[1:] {
		m.Links = append(m.Links, model.Link{From: m.Nodes[i].ID, To: n.ID})
	}
	return m
}
