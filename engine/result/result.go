// Package result holds what a run found: plain data.
//
// A [Result] has a [Figure] for each measure of each node, type and resource,
// and marshals to the result file. Its [Detail] is the extra data that charts
// need. A [Snapshot] and a [Story] describe one moment of a watched run.
//
// Everything is keyed by id and nothing holds a label, so a result stays true
// when a node is renamed. A value that does not exist, such as the mean of no
// observations, is NaN in Go and null in JSON.
package result

import "sluice/engine/model"

// Format is the version of the result file.
const Format = 1

// Result is the outcome of all the replications of a model.
type Result struct {
	Format       int                `json:"format"`
	Model        string             `json:"model"`
	TimeUnit     model.TimeUnit     `json:"time_unit"`
	Seed         uint64             `json:"seed"`
	Replications int                `json:"replications"`
	Events       int64              `json:"events"`
	System       Figures            `json:"system"`
	Types        map[string]Figures `json:"types"`
	Nodes        map[string]Figures `json:"nodes"`
	Resources    map[string]Figures `json:"resources"`
	Measures     map[string]Figures `json:"measures,omitempty"`
	Variables    map[string]Figures `json:"variables,omitempty"`
	Groups       map[string]Figures `json:"groups,omitempty"`
	Scores       map[string]Figure  `json:"scores,omitempty"`
	Causes       []Cause            `json:"causes"`          // the greatest first
	Bottleneck   string             `json:"bottleneck"`      // a node or resource; empty if there is none
	Lanes        []string           `json:"lanes,omitempty"` // if the bottleneck is one of several equal lanes, all of them
	Harm         Harm               `json:"harm,omitempty"`  // what the bottleneck was chosen for, if not waiting
	Deadlocks    []Deadlock         `json:"deadlocks"`
	Warnings     []string           `json:"warnings"`

	WarningDetails []Warning `json:"warning_details,omitempty"` // empty in a result that the first release stored

	Detail Detail `json:"-"`
}

// Harm is something worse than waiting that a bottleneck brings about.
type Harm string

// The harms, the weightier first.
const (
	MissedTargets Harm = "missed_targets"
	Unserved      Harm = "unserved" // entities are lost, or still wait at the end
)

// Cause is a node or resource at the end of chains of waiting.
type Cause struct {
	ID      string             `json:"id"`
	Waiting float64            `json:"waiting"` // entities that wait because of it, as a time average
	Share   float64            `json:"share"`   // of all waiting
	In      map[string]float64 `json:"in"`      // Waiting, by the node in which they wait
	Why     map[Reason]float64 `json:"why"`     // Waiting, by the cause's state: one of the reasons that end a chain
}

// Deadlock is a ring of entities, each of which waits on the next for ever.
type Deadlock struct {
	Replication int      `json:"replication"`
	Time        float64  `json:"time"` // when the ring closed
	Nodes       []string `json:"nodes"`
}

// Visit is one ended stay of an entity in a node: a row of the visit log.
// Its times are exact counts of billionths of the time unit.
type Visit struct {
	Replication                   int
	Entity                        int64
	Type, Node                    string
	Entered, Started, Ready, Left Instant

	Original int64 // for a copy, the entity that arrived and was split; otherwise 0
}

// Transition is one change of an entity's process state: a row of the trace.
type Transition struct {
	Replication int
	Time        Instant
	Entity      int64
	Node        string
	From, To    string // non-existent, pending, active, blocked or holding
}
