package persist

import (
	"fmt"
	"path/filepath"
	"testing"

	"sluice/engine/model"
	"sluice/engine/study"
)

// line is a model of so many stations, each a Queue and a Process.
func line(stations int) *model.Model {
	m := model.New()
	add := func(n model.Node) {
		if len(m.Nodes) > 0 {
			m.Links = append(m.Links, model.Link{From: m.Nodes[len(m.Nodes)-1].ID, To: n.ID})
		}
		m.Nodes = append(m.Nodes, n)
	}
	add(model.Node{ID: "parts", Kind: model.Arrivals, Every: &model.Time{Dist: model.Exponential, Mean: 4}})
	add(model.Node{ID: "door", Kind: model.Entry})
	for i := range stations {
		add(model.Node{ID: fmt.Sprint("buffer", i), Kind: model.Queue})
		add(model.Node{ID: fmt.Sprint("machine", i), Kind: model.Process, Time: &model.Time{Dist: model.Exponential, Mean: 0.2}})
	}
	add(model.Node{ID: "done", Kind: model.Exit})
	return m
}

// BenchmarkProject saves and opens models with the results of 30 replications.
func BenchmarkProject(b *testing.B) {
	for _, nodes := range []int{200, 2000} {
		path, p := filepath.Join(b.TempDir(), "line.sluice"), &Project{Model: line(nodes / 2)}
		var err error
		p.Result, err = study.Run(b.Context(), p.Model, study.Options{})
		must(b, err)
		must(b, Save(path, p))
		b.Run(fmt.Sprint("save/", nodes), func(b *testing.B) {
			for b.Loop() {
				must(b, Save(path, p))
			}
		})
		b.Run(fmt.Sprint("open/", nodes), func(b *testing.B) {
			for b.Loop() {
				open(b, path)
			}
			b.ReportMetric(float64(len(read(b, path)))/1e6, "MB")
		})
	}
}
