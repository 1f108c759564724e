package charts_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"sluice/assets"
	"sluice/charts"
	"sluice/engine/model"
	"sluice/engine/result"
	"sluice/engine/study"
)

// outcome is a model with its result and any studies of it.
type outcome struct {
	model   *model.Model
	result  *result.Result
	studies []charts.Section
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func run(t testing.TB, m *model.Model) outcome {
	t.Helper()
	return outcome{model: m, result: must(study.Run(t.Context(), m, study.Options{}))(t)}
}

func (o outcome) report(t testing.TB) string {
	t.Helper()
	var page strings.Builder
	if err := charts.Report(&page, o.model, o.result, o.studies...); err != nil {
		t.Fatal(err)
	}
	return page.String()
}

func (o outcome) sections() []charts.Section {
	sections := o.studies
	for _, topic := range []func(*model.Model, *result.Result) charts.Section{
		charts.Overview, charts.Utilization, charts.Waiting, charts.OverTime, charts.ByTimeOfDay,
	} {
		if o.result != nil {
			sections = append(sections, topic(o.model, o.result))
		}
	}
	return sections
}

// awkward uses most features, under labels that could be taken for markup or code.
func awkward(t testing.TB) *model.Model {
	t.Helper()
	return must(model.Decode(must(os.ReadFile("testdata/awkward.json"))(t)))(t)
}

// line is a row of stations, each a Queue and a Process.
func line(stations int, every, service model.Time) *model.Model {
	m := model.New()
	m.Run.Replications = 3
	m.Nodes = []model.Node{{ID: "come", Kind: model.Arrivals, Every: &every}, {ID: "door", Kind: model.Entry}}
	for i := range stations {
		m.Nodes = append(m.Nodes,
			model.Node{ID: fmt.Sprint("line", i), Kind: model.Queue, Label: "Line"},
			model.Node{ID: fmt.Sprint("desk", i), Kind: model.Process, Label: "Desk", Time: &service})
	}
	m.Nodes = append(m.Nodes, model.Node{ID: "home", Kind: model.Exit})
	for i, n := range m.Nodes[1:] {
		m.Links = append(m.Links, model.Link{From: m.Nodes[i].ID, To: n.ID})
	}
	return m
}

// ring sends work from a desk back into the short line before it, until both are stuck.
func ring() *model.Model {
	m := line(2, random(1), random(2))
	m.Node("line1").Capacity = &model.Capacity{Count: 2}
	m.Node("desk1").Routing = model.ByTable
	m.Links = append(m.Links, model.Link{From: "desk1", To: "line1"})
	return m
}

func random(mean float64) model.Time { return model.Time{Dist: model.Exponential, Mean: mean} }

// cases are the outcomes that every chart and report must cope with.
func cases(t testing.TB) map[string]outcome {
	t.Helper()
	once := awkward(t)
	once.Run.Replications = 1
	all := map[string]outcome{
		"awkward":         run(t, awkward(t)),
		"one replication": run(t, once),
		"formulas":        run(t, must(model.Decode(must(os.ReadFile("testdata/shop.json"))(t)))(t)),
		"no waiting":      run(t, line(1, model.Time{Value: 5}, model.Time{Value: 1})),
		"nobody comes":    run(t, line(1, model.Time{Value: 5000}, random(1))),
		"deadlock":        run(t, ring()),
		"studies":         studies(t),
		"500 nodes":       run(t, line(250, random(2), random(1))),
		"another model":   {model: line(2, random(2), random(1)), result: run(t, once).result},
	}
	for _, example := range assets.Examples() {
		m := example.Model()
		m.Run.Replications = min(m.Run.Replications, 30)
		all[example.ID] = run(t, m)
	}
	return all
}
