package model

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"sluice/internal/fields"
)

// Format is the newest version of the model format that this program reads.
const Format = 1

// DefaultType is the id of the only entity type of a model that lists none.
const DefaultType = "entity"

// BaseScenario is the id under which the unchanged model is compared with its scenarios.
const BaseScenario = "base"

// Model is a whole simulation model. Every time and rate is in its TimeUnit.
type Model struct {
	Format      int         `json:"format" is:"looks"`
	Name        string      `json:"name,omitempty" is:"looks"`
	Description string      `json:"description,omitempty" is:"looks"`
	TimeUnit    TimeUnit    `json:"time_unit"`
	Run         Run         `json:"run"`
	Types       []Type      `json:"types,omitempty" defines:"type or entity"`
	Parameters  []Parameter `json:"parameters,omitempty" since:"2" defines:"parameter"`
	Variables   []Variable  `json:"variables,omitempty" since:"2" defines:"variable"`
	Attributes  []Attribute `json:"attributes,omitempty" since:"2" defines:"attribute"`
	Resources   []Resource  `json:"resources,omitempty" defines:"resource"`
	Nodes       []Node      `json:"nodes,omitempty" defines:"node"`
	Links       []Link      `json:"links,omitempty"`
	Distances   []Distance  `json:"distances,omitempty" since:"2"`
	Measures    []Measure   `json:"measures,omitempty" since:"2"`
	Groups      []Group     `json:"groups,omitempty" since:"2"`
	Scores      []Score     `json:"scores,omitempty" since:"2"`
	Notes       []Note      `json:"notes,omitempty" is:"looks"`
	Scenarios   []Scenario  `json:"scenarios,omitempty" is:"looks"`
	FloorPlan   *FloorPlan  `json:"floor_plan,omitempty" is:"looks" since:"2"`
	Report      *Report     `json:"report,omitempty" is:"looks" since:"2"`
}

// Run says how long and how often a model runs.
type Run struct {
	Warmup float64 `json:"warmup,omitempty" unit:"time" label:"Warm-up" help:"The warm-up comes first, and is left out of the figures"`
	// Length is nil for a run that lasts until the arrivals run out.
	Length       *float64 `json:"length,omitempty" unit:"time" range:"above 0"`
	Drain        bool     `json:"drain,omitempty" help:"At the end, close the doors and finish with those inside"`
	Replications int      `json:"replications" range:"any" default:"1"`
	Seed         uint64   `json:"seed" range:"any" default:"1"`
	// Start is the clock at time 0, such as "Mon 06:00".
	Start string `json:"start,omitempty" label:"Clock starts at"`
	Exits *int64 `json:"exits,omitempty" since:"2" range:"above 0" label:"Stop after" help:"The run ends once this many have left since the warm-up, if its length has not ended it"`

	Formulas Formulas `json:"-"`
}

// Type is a sort of entity. A lower Priority is more urgent.
type Type struct {
	ID       string `json:"id" is:"required"`
	Label    string `json:"label,omitempty" is:"looks"`
	Priority int    `json:"priority,omitempty" range:"any" vary:"never" help:"A lower number is more urgent. It counts in Queues and at resources that go by priority."`
	Color    string `json:"color,omitempty" is:"looks" label:"Colour"`
	Picture  string `json:"picture,omitempty" is:"looks" since:"2"`
	// Route is a pointer so that a Type stays comparable. Read it with [Type.Steps].
	Route *[]RouteStep `json:"route,omitempty" since:"2" help:"The stations that this type visits, in order"`

	Formulas Formulas `json:"-"`
}

// RouteStep is one step of a route. Its Time is for a node whose time is "step".
type RouteStep struct {
	To   string `json:"to" is:"required" refers:"node" label:"Station"`
	Time *Time  `json:"time,omitempty" unit:"time" vary:"times"`
}

// Steps is the type's route, which may be empty.
func (t Type) Steps() []RouteStep {
	if t.Route == nil {
		return nil
	}
	return *t.Route
}

// Resource is a set of units that several Processes may share.
type Resource struct {
	ID         string     `json:"id" is:"required"`
	Label      string     `json:"label,omitempty" is:"looks"`
	Basis      string     `json:"basis,omitempty" is:"looks" since:"2"` // as for a Node
	Units      Capacity   `json:"units" is:"required" range:"whole from 1" unit:"number" vary:"staff" help:"How many there are, for all the Processes that need them"`
	Discipline Discipline `json:"discipline,omitempty" only:"fifo priority" label:"Order of requests"`
	Preempt    bool       `json:"preempt,omitempty" label:"Pre-empt" help:"An urgent entity interrupts the service of a less urgent one, which resumes later"`
	Cost       *float64   `json:"cost,omitempty" unit:"rate" vary:"terms" help:"For each unit, busy or not, overtime included"`
	Clears     bool       `json:"clears,omitempty" since:"2" label:"Stay to clear the line" help:"Before a break or closing time, they work on until nobody is waiting"`
	Stock      *Stock     `json:"stock,omitempty" since:"2" vary:"staff" help:"Its units are used up, and more are ordered"`
	Overtime   *bool      `json:"overtime,omitempty" since:"2" label:"Finish the work in hand" help:"When a shift ends, its units work on. Otherwise they hand their work back."`

	// A resource that moves has both of these.
	Speed *Time  `json:"speed,omitempty" since:"2" unit:"speed" is:"untyped" vary:"travel" help:"The distance that it covers per time unit, drawn for each trip"`
	Home  string `json:"home,omitempty" since:"2" label:"Starts at" help:"The site where its units are at time 0"`

	Formulas Formulas `json:"-"`
}

// Note is a text on the diagram. It has no effect on a run.
type Note struct {
	Text string  `json:"text"`
	X    float64 `json:"x" is:"looks"`
	Y    float64 `json:"y" is:"looks"`
}

// Scenario is a named set of changes. Each key of Set is a path for [Model.Set].
type Scenario struct {
	ID    string                     `json:"id" is:"required"`
	Label string                     `json:"label,omitempty" is:"looks"`
	Set   map[string]json.RawMessage `json:"set,omitempty"`
	// AutoLabel says that the window made Label from the one change, and keeps it true.
	AutoLabel bool `json:"auto_label,omitempty" is:"looks" since:"2"`
}

// New returns an empty model that runs for 480 minutes, 30 times.
func New() *Model {
	return &Model{Format: Format, TimeUnit: Minute, Run: Run{Length: new(480.0), Replications: 30, Seed: 1}}
}

// Clone returns a copy that has no memory in common with the model.
func (m *Model) Clone() *Model { return new(fields.Clone(*m)) }

// Name is the label, or else the id.
func (t Type) Name() string { return cmp.Or(t.Label, t.ID) }

// Name is the label, or else the id.
func (r *Resource) Name() string { return cmp.Or(r.Label, r.ID) }

// Name is the label, or else the id.
func (s Scenario) Name() string { return cmp.Or(s.Label, s.ID) }

// Drains reports whether the run goes on until nothing more can happen.
func (r Run) Drains() bool { return r.Drain || r.Length == nil }

// EntityTypes is Types, or the one default type if there are none.
func (m *Model) EntityTypes() []Type {
	if len(m.Types) == 0 {
		return []Type{{ID: DefaultType}}
	}
	return m.Types
}

// Node returns the node with this id, or nil. It searches the whole list.
func (m *Model) Node(id string) *Node {
	for i := range m.Nodes {
		if m.Nodes[i].ID == id {
			return &m.Nodes[i]
		}
	}
	return nil
}

// Resource returns the resource with this id, or nil.
func (m *Model) Resource(id string) *Resource {
	if i := slices.IndexFunc(m.Resources, func(r Resource) bool { return r.ID == id }); i >= 0 {
		return &m.Resources[i]
	}
	return nil
}

// NameOf is the name of the node, resource or value with this id, or else the id.
func (m *Model) NameOf(id string) string {
	if n := m.Node(id); n != nil {
		return n.Name()
	}
	if r := m.Resource(id); r != nil {
		return r.Name()
	}
	return cmp.Or(labelOf(m.Parameters, id), labelOf(m.Variables, id), labelOf(m.Attributes, id), id)
}

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }
