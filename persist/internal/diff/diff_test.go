package diff

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"

	"sluice/engine/model"
)

func bank() *model.Model {
	m := model.New()
	m.Nodes = []model.Node{
		{ID: "line", Kind: model.Queue, Capacity: &model.Capacity{Count: 12}},
		{ID: "tellers", Kind: model.Process, Label: "Tellers", Capacity: &model.Capacity{Count: 3}, Time: &model.Time{Value: 4}},
		{ID: "out", Kind: model.Exit},
	}
	m.Links = []model.Link{{From: "line", To: "tellers"}, {From: "tellers", To: "out"}}
	m.Scenarios = []model.Scenario{{ID: "more", Set: map[string]json.RawMessage{"tellers.capacity": []byte("4")}}}
	return m
}

func TestModels(t *testing.T) {
	for want, edit := range map[string]func(*model.Model){
		"":                        func(*model.Model) {},
		"Tellers: capacity 3 → 4": func(m *model.Model) { m.Nodes[1].Capacity.Count = 4 },
		"Tellers: time 4 min → Uniform (min 2 min, max 9 min)": func(m *model.Model) {
			m.Nodes[1].Time = &model.Time{Dist: model.Uniform, Min: 2, Max: 9}
		},
		"Tellers: time changed": func(m *model.Model) {
			m.Nodes[1].Time = &model.Time{Dist: model.Empirical, Values: make([]float64, 500)}
		},
		"line: capacity cleared (was 12)":      func(m *model.Model) { m.Nodes[0].Capacity = nil },
		"line: forward exclusive set to no":    func(m *model.Model) { m.Nodes[0].ForwardExclusive = new(false) },
		"Renamed Queue line to Lobby":          func(m *model.Model) { m.Nodes[0].Label = "Lobby" },
		"Moved 2 items on the diagram":         func(m *model.Model) { m.Nodes[0].X, m.Nodes[2].Y = new(1.0), new(2.0) },
		"Run: length 480 min → 600 min":        func(m *model.Model) { m.Run.Length = new(600.0) },
		"Model: name set to “Bank”":            func(m *model.Model) { m.Name = "Bank" },
		"Tellers: cost set to 30 / hour":       func(m *model.Model) { m.Nodes[1].Cost = new(0.5) },
		"Run: seed 1 → 18446744073709551615":   func(m *model.Model) { m.Run.Seed = math.MaxUint64 },
		"Changed the order of the links":       func(m *model.Model) { slices.Reverse(m.Links) },
		"Link Tellers to out: weight set to 2": func(m *model.Model) { m.Links[1].Weight = &model.Weight{All: 2} },
		"Added note “Ask Finance”":             func(m *model.Model) { m.Notes = []model.Note{{Text: "Ask Finance\nabout this"}} },
		"Added Queue 2": func(m *model.Model) {
			m.Nodes = append(m.Nodes, model.Node{ID: "q", Kind: model.Queue, Label: "Queue 2"})
		},
		"Added distance Dock to Press": func(m *model.Model) { m.Distances = []model.Distance{{From: "Dock", To: "Press", Length: 40}} },
		"Tellers: changeover set to 5 min when the type changes": func(m *model.Model) {
			m.Nodes[1].Changeover = &model.Changeover{Time: &model.Time{Value: 5}}
		},
		"Added resource nurse":       func(m *model.Model) { m.Resources = []model.Resource{{ID: "nurse"}} },
		"Added link line to Tellers": func(m *model.Model) { m.Links = append(m.Links, m.Links[0]) },
		"Scenario more: Tellers capacity 4 → 5": func(m *model.Model) {
			m.Scenarios[0].Set["tellers.capacity"] = []byte("5")
		},
		"Removed Exit out; Removed link Tellers to out": func(m *model.Model) { m.Nodes, m.Links = m.Nodes[:2], m.Links[:1] },
	} {
		after := bank()
		edit(after)
		if got := strings.Join(Models(bank(), after), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestValuesAndFormulasAreListed(t *testing.T) {
	before := bank()
	before.Parameters = []model.Parameter{{ID: "wage", Label: "Wage", Value: 30}}
	if err := before.Set("tellers.cost", "wage / 60"); err != nil {
		t.Fatal(err)
	}
	for change, want := range map[model.Change]string{
		{Path: "wage", Value: "45"}:                   "Parameter Wage: value 30 → 45",
		{Path: "tellers.cost", Value: "0.5"}:          "Tellers: cost wage = 30 / hour → 30 / hour",
		{Path: "run.warmup", Value: "wage - 30"}:      "Run: warm-up set to wage - 30 = 0 min",
		{Path: "line.order_by", Value: `"-priority"`}: "line: lowest first set to -priority",
	} {
		after := before.Clone()
		if err := after.Apply(change); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(Models(before, after), "; "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
