package result

import "encoding/json"

// Trial is the run of a model with some changes. It has a Result, or an Error,
// or neither if the work was stopped before its turn. The Result has no Detail.
type Trial struct {
	ID         string                     `json:"id"`
	Label      string                     `json:"label,omitempty"`
	Set        map[string]json.RawMessage `json:"set"` // as in a model.Scenario
	Result     *Result                    `json:"result"`
	Difference *Difference                `json:"difference,omitempty"` // only in a Comparison
	Error      string                     `json:"error,omitempty"`      // why it could not run
}

// Comparison holds a model's trial, with the id "base", and then its scenarios'.
// All use the same random numbers.
type Comparison struct {
	Scenarios []Trial `json:"scenarios"`
}

// Difference is a scenario's figures less the base's, paired by replication.
// It has the figures that both have.
type Difference struct {
	System    Figures            `json:"system"`
	Types     map[string]Figures `json:"types"`
	Nodes     map[string]Figures `json:"nodes"`
	Resources map[string]Figures `json:"resources"`
	Measures  map[string]Figures `json:"measures,omitempty"`
	Variables map[string]Figures `json:"variables,omitempty"`
	Groups    map[string]Figures `json:"groups,omitempty"`
	Scores    map[string]Figure  `json:"scores,omitempty"`
}

// Find returns the difference at a path, as [Result.Find] does.
func (d *Difference) Find(path string) (Figure, bool) {
	return (&Result{
		System: d.System, Types: d.Types, Nodes: d.Nodes, Resources: d.Resources,
		Measures: d.Measures, Variables: d.Variables, Groups: d.Groups, Scores: d.Scores,
	}).Find(path)
}

// Factor is a path of a model, as in model.Set, with the values to try there.
type Factor struct {
	Path   string            `json:"path"`
	Values []json.RawMessage `json:"values"`
}

// Sweep holds a trial for every combination of its factors' values, the last
// factor changing fastest.
type Sweep struct {
	Factors   []Factor `json:"vary"`
	Scenarios []Trial  `json:"scenarios"`
}
